"""The text that is open in an editor, judged as it stands. `buffer.py` has what an editor is told."""
