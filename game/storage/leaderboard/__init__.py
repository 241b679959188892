"""The leaderboard file, and the changes on their way to it."""
