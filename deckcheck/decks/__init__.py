"""The Deck, and under files/ the file formats that hold one."""
