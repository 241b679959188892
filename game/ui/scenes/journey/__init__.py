"""The Journey: its map, a level's first and last screen, and its prizes."""
