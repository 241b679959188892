"""The rules of an unattended machine: its policy for visitors, and its name filter."""
