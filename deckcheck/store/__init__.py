"""What is on disk: the bundled data, the compiled index and the user's data folder."""
