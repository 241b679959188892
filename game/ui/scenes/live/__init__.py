"""The big screen of a room in which phones and tablets play."""
