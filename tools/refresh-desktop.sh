#!/bin/sh
# Usage: tools/refresh-desktop.sh DATADIR
# Brings the system's caches up to date after an install or uninstall. A staged install leaves that
# to its package.
set -eu
data=$1
[ -z "${DESTDIR:-}" ] || exit 0

has() {
    command -v "$1" >/dev/null
}

if has update-mime-database && [ -d "$data/mime/packages" ]; then
    XDG_DATA_DIRS=$data update-mime-database "$data/mime"
fi
if has update-desktop-database && [ -d "$data/applications" ]; then
    update-desktop-database -q "$data/applications"
fi
if has gtk-update-icon-cache && [ -f "$data/icons/hicolor/icon-theme.cache" ]; then
    gtk-update-icon-cache -qtf "$data/icons/hicolor"
fi
case $data in
/usr/*) if has ldconfig && [ -w /etc ]; then ldconfig; fi ;;
esac
