"""The screens, with one folder or file for each feature. No feature imports another."""
