#!/bin/sh
# Puts Chess Memory, with its icon, in this user's menu. Run it again after moving the folder.
set -eu
cd "$(dirname "$(readlink -f "$0")")"
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
here=$(pwd | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -Ev '^(#|Exec=|Icon=)' chess-memory.desktop
    printf 'Path=%s\nIcon=%s/chess-memory.svg\nExec=env ./chess-memory\n' "$here" "$here"
} >"$menu/chess-memory.desktop"
echo "Chess Memory is in the menu."
