"""The parts of screens that several features use."""
