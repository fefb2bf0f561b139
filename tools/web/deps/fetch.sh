#!/bin/sh
# Usage: fetch.sh FOLDER PACKAGE...
# Downloads each Debian source package to FOLDER/PACKAGE/, from the mirror that the system uses. It
# keeps apt's lists in the current folder, so it needs no root and changes nothing of the system's.
set -eu
folder=$1
shift

. /etc/os-release
mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
    awk -v name="$VERSION_CODENAME" \
        '($1 == name || $1 ~ /^(old)*stable$/) && $2 == "main" { print $3; exit }')
if [ -z "$mirror" ]; then
    echo "apt's sources name no mirror of Debian $VERSION_CODENAME main" >&2
    exit 1
fi

state=$PWD/apt
mkdir -p "$state/lists/partial" "$state/cache" "$state/parts"
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
echo "deb-src [signed-by=$keyring] $mirror $VERSION_CODENAME main" >"$state/sources.list"

private_apt() {
    apt-get -q -o Acquire::Retries=3 -o Dir::Etc::SourceList="$state/sources.list" \
        -o Dir::Etc::SourceParts="$state/parts" -o Dir::State::Lists="$state/lists" \
        -o Dir::Cache="$state/cache" "$@"
}

private_apt update --error-on=any
for package; do
    mkdir -p "$folder/$package"
    (cd "$folder/$package" && private_apt source --download-only --only-source "$package")
done
