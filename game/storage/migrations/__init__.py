"""The steps that bring each stored format up to date."""
