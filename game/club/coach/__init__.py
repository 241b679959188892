"""What a coach does with a class."""
