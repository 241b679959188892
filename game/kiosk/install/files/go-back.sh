#!/bin/sh
# Puts back the program, the data and the config as they were before `chess-memory kiosk update`.
# It needs no version of the game, and can be cut off and repeated at any point.
set -eu
copy=$(dirname "$(realpath --no-symlinks "$0")")
root=${copy%/var/backups/chess-memory/before}
[ "$root" != "$copy" ] || { echo "run this as /var/backups/chess-memory/before/go-back" >&2; exit 2; }
program=$root/opt/chess-memory
data=$root/var/lib/chess-memory
config=$root/etc/chess-memory.toml
units=$root/etc/systemd/system
unit=chess-memory-go-back.service

at_next_boot() {
    cp "$copy/$unit" "$units/$unit"
    mkdir -p "$units/multi-user.target.wants"
    ln -sf "../$unit" "$units/multi-user.target.wants/$unit"
    sync
}

not_at_next_boot() {
    sync
    rm -f "$units/multi-user.target.wants/$unit" "$units/$unit"
    sync
}

go_back() {
    [ -e "$copy/whole" ] || { echo "go-back: the copy is over 30 days old, and is being deleted" >&2; exit 2; }
    at_next_boot
    systemctl stop chess-memory.service
    # Only what is in the two folders is replaced, since either may be a link or a mount.
    mkdir -p "$program" "$data"
    left=$(mktemp -d "${copy%/*}/left-$(date +%F-%H%M%S)-XXX")
    if ! diff -rq --no-dereference "$copy/data/" "$data/" >/dev/null; then
        mkdir "$left/data"
        find "$data/" -mindepth 1 -maxdepth 1 -exec mv -t "$left/data" {} +
        cp -a "$copy/data/." "$data/"
    fi
    if [ -e "$config" ] && ! cmp -s "$config" "$copy/chess-memory.toml"; then
        cp "$config" "$left/"
    fi
    rmdir --ignore-fail-on-non-empty "$left"
    find "$program/" -mindepth 1 -delete
    cp -a "$copy/program/." "$program/"
    tar -C "$root/" -xpf "$copy/settings.tar"
    not_at_next_boot
    systemctl daemon-reload
    systemctl start --no-block chess-memory.service
}

case "${1-}" in
    "") go_back ;;
    --at-next-boot) at_next_boot ;;
    --not-at-next-boot) not_at_next_boot ;;
    *) echo "go-back: unknown option $1" >&2; exit 2 ;;
esac
