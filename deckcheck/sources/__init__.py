"""The network, updating, and building the bundled data."""
