"""Chess Memory: see a chess position, rebuild it, learn what you missed."""

__version__ = "2.0.0"
