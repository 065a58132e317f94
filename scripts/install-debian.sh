#!/bin/sh
# Install Debian packages, or say what to install where that cannot be done.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "Please install these, and try again: $*" >&2
    exit 1
fi
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing $*."
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
