"""Which names a kiosk shows in public."""
