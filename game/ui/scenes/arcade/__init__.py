"""The screens of Climb."""
