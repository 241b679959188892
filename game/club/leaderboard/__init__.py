"""Reading and editing the leaderboards."""
