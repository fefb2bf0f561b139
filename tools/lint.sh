#!/bin/sh
# Usage: tools/lint.sh BUILD [PATH...]
# Checks format, lint and types of all C and Python, or of what lies under the paths.
# The layers are checked whole.
set -eu
build=$1
shift
[ $# -gt 0 ] || set -- app bench cli examples fuzz include src tests tools view
all=$(find "$@" -type f | sort)

matching() {
    printf '%s\n' "$all" | grep -E "$1" || true
}

status=0
matching '\.[ch]$' | xargs -r clang-format --dry-run --Werror || status=1
matching '\.py$' | xargs -r flake8 || status=1
matching '\.py$' | grep -v '^tests/' | xargs -r mypy --cache-dir "$build/mypy" || status=1

python3 tools/layers.py . "$build" || status=1

log=$build/clang-tidy.log
matching '\.c$' | xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy --quiet -p "$build" >"$log" 2>&1 || status=1
grep -Ev '^[0-9]+ warnings? generated\.$' "$log" || true
exit $status
