"""The deck list to hand in at an event."""
