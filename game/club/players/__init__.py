"""The stored players, and the one at each seat."""
