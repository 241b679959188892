"""The leaderboards and visits of joined machines."""
