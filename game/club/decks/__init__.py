"""Importing decks, and dealing from them."""
