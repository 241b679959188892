"""Writing a backup, and merging one in."""
