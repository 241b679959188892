"""The memory test's reports, for a player and for a group."""
