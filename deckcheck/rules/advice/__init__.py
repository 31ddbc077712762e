"""Advice from the rulebook. Card effects bend every rule here, so each stays silent if any card might."""
