"""What touches the system beyond files."""
