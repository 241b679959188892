"""Lines of moves to learn by heart: an opening repertoire, or whole games."""
