"""One importer for each source of data."""
