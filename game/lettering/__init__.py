"""Which font draws a character, in what order, and where a line may end: for the window and for paper."""
