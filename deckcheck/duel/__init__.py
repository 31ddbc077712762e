"""The playtest table's rules, with no screen. It knows the rulebook and some common phrases, but no card's effect."""
