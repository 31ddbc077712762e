"""The jobs of an event's desk. `event.py` is the way in."""
