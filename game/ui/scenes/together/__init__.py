"""The screens for several people."""
