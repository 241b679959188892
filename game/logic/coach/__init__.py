"""A coach's class and show."""
