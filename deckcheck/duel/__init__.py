"""The playtest table's rules, with no screen. It knows the rulebook, and nothing of what cards do."""
