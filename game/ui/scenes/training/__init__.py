"""The Train screen and the screens that it leads to."""
