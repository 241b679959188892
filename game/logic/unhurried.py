"""Timed games for a player with one switch, who needs many seconds to point at anything."""

ANSWER_MS = 1500
"""The clock stands while a question waits, and each answer then costs this much of it."""
