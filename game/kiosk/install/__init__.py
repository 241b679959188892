"""Makes a bare Debian boot into the game, and undoes that. `tree` writes files; `machine` runs programs."""
