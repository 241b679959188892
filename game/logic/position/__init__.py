"""Positions: reading, making and describing them."""
