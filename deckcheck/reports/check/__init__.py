"""A module for each output of `check`."""
