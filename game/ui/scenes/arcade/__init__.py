"""The screens of the Arcade: Climb and Rush."""
