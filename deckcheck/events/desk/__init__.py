"""The event desk: one file that holds an event's history, and what that history comes to."""
