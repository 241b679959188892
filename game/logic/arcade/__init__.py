"""The rules of the Arcade's games that deal no rounds."""
