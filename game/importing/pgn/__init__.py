"""Games in PGN, as positions or as lines."""
