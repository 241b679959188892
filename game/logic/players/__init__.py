"""Players: their names, settings, ratings and streaks."""
