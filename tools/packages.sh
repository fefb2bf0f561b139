#!/bin/sh
# Usage: tools/packages.sh GROUP...
# On Debian, names and installs the packages that those groups lack. Elsewhere, lists what they need.
set -eu

packages() {
    case $1 in
    library) echo build-essential meson ninja-build pkgconf python3 libglib2.0-dev libutf8proc-dev \
        libssl-dev libjansson-dev libcsv-dev libexpat1-dev libzip-dev libgmp-dev libsqlite3-dev \
        zlib1g-dev ;;
    postgresql) echo libpq-dev ;;
    service) echo libmicrohttpd-dev ;;
    cards) echo libcairo2-dev libpango1.0-dev libqrencode-dev fonts-dejavu-core ;;
    app) echo libgtk-4-dev libadwaita-1-dev libpulse-dev libxml2-utils adwaita-icon-theme \
        librsvg2-common desktop-file-utils shared-mime-info ;;
    test) echo python3-pytest python3-pytest-xdist \
        python3-pyatspi gir1.2-gtk-4.0 python3-pil python3-cryptography python3-openpyxl \
        xvfb xdotool xclip openbox at-spi2-core dbus-daemon libglib2.0-bin appstream man-db git \
        locales libgtk-4-common openssl procps time pulseaudio pulseaudio-utils \
        poppler-utils zbar-tools curl python3-jsonschema openapi-specification systemd \
        fonts-cantarell fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji ;;
    web) echo build-essential meson ninja-build pkgconf python3 emscripten nodejs npm dpkg-dev \
        debian-archive-keyring librsvg2-bin ;;
    web-test) echo chromium firefox-esr webkit2gtk-driver xvfb xauth dbus-daemon zbar-tools \
        poppler-utils python3-jsonschema python3-openpyxl python3-pil \
        fonts-cantarell fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji ;;
    postgresql-test) echo postgresql pgbouncer ;;
    lint) echo clang-format clang-tidy flake8 mypy ;;
    fuzz) echo clang libclang-rt-dev ;;
    bench) echo uuid-dev time wrk ;;
    ci) echo ccache ;;
    deb) echo debhelper dpkg-dev ;;
    *)
        echo "packages.sh: there is no group '$1'" >&2
        exit 2
        ;;
    esac
}

wanted=$(for group in "$@"; do packages "$group"; done)

if ! grep -qsE '^ID="?debian' /etc/os-release; then
    echo "Tessera needs your system's equivalents of these Debian 12 packages:" >&2
    echo $wanted | fold -s -w 76 | sed 's/^/  /' >&2
    exit 0
fi

# A package may stand in for another: some builds of nodejs provide npm, and conflict with Debian's.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
    sed -n 's/^installed //p' | tr -s ', ' '\n')
missing=
for package in $wanted; do
    echo "$installed" | grep -qxF "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing missing packages:$missing" >&2
as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi
$as_root apt-get update -q >&2 || true # one broken source need not stop the install
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends $missing >&2
