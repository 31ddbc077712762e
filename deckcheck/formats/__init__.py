"""Game formats and ban lists: which sizes, list and pool hold on a date."""
