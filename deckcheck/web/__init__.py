"""The app and the HTTP API, over a Workspace."""
