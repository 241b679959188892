"""The screens that name, add and merge players."""
