"""Archives and compressed files, unpacked within limits."""
