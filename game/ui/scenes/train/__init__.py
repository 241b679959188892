"""Train, and its screens for reviews and progress."""
