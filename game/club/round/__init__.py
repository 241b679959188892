"""Playing rounds, and storing them."""
