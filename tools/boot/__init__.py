"""Boots an installed kiosk in QEMU, plays on it and cuts its power."""
