"""Builds the archive that runs without Python. See docs/builds.md."""
