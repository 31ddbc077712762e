"""The commands: read options, call the library, choose the exit status."""
