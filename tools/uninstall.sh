#!/bin/sh
# Usage: tools/uninstall.sh BUILD PREFIX
# Removes what BUILD installs. A staged install gives the list, so no record of the real one is
# needed. Users' data is left alone.
set -eu
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
DESTDIR=$stage meson install -C "$1" --quiet --no-rebuild
rm -f "$1/meson-logs/install-log.txt"

(cd "$stage" && find . ! -type d) | while IFS= read -r file; do
    rm -f "${DESTDIR:-}/${file#./}"
done
# The site's files have other names in each version, so no list holds them all.
rm -rf "${DESTDIR:-}$2/share/tessera/site"
# Only if empty: under ~/.local the last of these is also the user's data folder.
for parent in include lib share; do
    rmdir "${DESTDIR:-}$2/$parent/tessera" 2>/dev/null || true
done
"$(dirname "$0")/refresh-desktop.sh" "$2/share"
