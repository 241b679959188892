"""A round: its challenge, its play, its score and what it changes."""
