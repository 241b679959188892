"""What a room keeps after it has closed."""
