"""The rules, each declared as a record, and the judge that runs them over a deck."""
