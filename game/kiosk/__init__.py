"""An unattended machine: its policy for visitors, its coins, its wall display and its installer."""
