"""A kiosk's hours, visits, idle question and wall display."""
