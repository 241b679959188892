"""The leaderboards, their order and their resets."""
