"""The screen of Squares."""
