#!/bin/sh
# Usage: tools/as-owner.sh FOLDER COMMAND...
# Runs a command that builds in FOLDER. Under sudo it runs as the user who called sudo, if FOLDER is
# theirs or would be made in their checkout, so that they can still build and clean there later.
set -eu
folder=$1
shift
[ -d "$folder" ] || folder=.

if [ "$(id -u)" -eq 0 ] && [ "$(stat -c %U "$folder")" = "${SUDO_USER:-}" ]; then
    exec runuser -u "$SUDO_USER" -- "$@"
fi
exec "$@"
