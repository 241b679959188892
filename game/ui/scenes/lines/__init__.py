"""The screens that teach lines."""
