"""The application layer: everything that a command can do, as methods that return plain values."""
