"""The parts that only these screens use."""
