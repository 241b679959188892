"""The history database: players, rounds and what follows from them."""
