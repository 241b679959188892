"""What the window and paper share: fonts, the order and breaks of a line, and boxes to set it in."""
