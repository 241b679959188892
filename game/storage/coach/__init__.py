"""What a coach keeps: groups and their tasks."""
