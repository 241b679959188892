"""What a kiosk stores about its visitors."""
