"""A room of devices, and its live games."""
