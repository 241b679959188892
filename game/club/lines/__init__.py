"""Lines: what each player has learnt, and the drilling of it."""
