"""The language server. It speaks the protocol, and asks the workspace."""
