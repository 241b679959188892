"""What a kiosk keeps in the history."""
