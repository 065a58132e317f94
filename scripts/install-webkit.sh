#!/bin/sh
# Make sure that the tests find WebKit's driver, and a screen for it that nobody sees.
set -eu

for program in WebKitWebDriver xvfb-run xauth; do
    command -v "$program" >/dev/null ||
        exec sh "$(dirname "$0")/install-debian.sh" --no-install-recommends webkit2gtk-driver xvfb xauth
done
