"""A player's reviews, day of training and progress."""
