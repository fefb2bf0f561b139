#!/bin/sh
# Usage: tools/uninstall.sh BUILD PREFIX
# Removes what BUILD installs. A staged install gives the list, so no record of the real one is
# needed. Users' data is left alone.
set -eu
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
DESTDIR=$stage meson install -C "$1" --quiet --no-rebuild

(cd "$stage" && find . ! -type d) | while IFS= read -r file; do
    rm -f "${DESTDIR:-}/${file#./}"
done
rmdir "${DESTDIR:-}$2/include/tessera" 2>/dev/null || true
"$(dirname "$0")/refresh-desktop.sh" "$2/share"
