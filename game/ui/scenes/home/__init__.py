"""The menu, and the screens that set the game up or explain it."""
