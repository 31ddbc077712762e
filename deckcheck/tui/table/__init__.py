"""The playtest table's screen."""
