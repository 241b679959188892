"""What all stored files share: safe writing, privacy and the worker thread."""
