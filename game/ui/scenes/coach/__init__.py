"""A coach's screens: the class and the show."""
