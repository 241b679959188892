"""Panels that show one kind of information, for scenes to place."""
