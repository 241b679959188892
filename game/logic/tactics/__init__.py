"""Tactics: a position, and the moves that win it."""
