"""The parts of a live room's screens."""
