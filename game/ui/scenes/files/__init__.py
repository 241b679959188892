"""The screens that deal with files: the browser, and backup and restore."""
