"""The window, its main loop, and drawing. Nothing here knows about chess."""
