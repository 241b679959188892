"""The parts of the memory test's screens."""
