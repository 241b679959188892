"""The parts of the coach's screens."""
