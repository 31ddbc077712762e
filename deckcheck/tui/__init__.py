"""The full-screen programs. They read keys, call the workspace and show the result."""
