"""A live game, which every device in a room plays at once."""
