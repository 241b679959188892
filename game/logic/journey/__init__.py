"""The Journey: its levels, their boards and pictures, and how far a player has come."""
