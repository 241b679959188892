"""Training: reviews, and what the rounds say about a player's memory."""
