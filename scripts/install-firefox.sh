#!/bin/sh
# Make sure that Firefox and its driver are there. Debian has the browser, and conda-forge the driver.
set -eu
cd "$(dirname "$0")/.."

command -v firefox >/dev/null || command -v firefox-esr >/dev/null ||
    sh scripts/install-debian.sh firefox-esr

# The same place as in tests/pocket/webdriver.py.
own=.venv/geckodriver
if command -v geckodriver >/dev/null || [ -x "$own/bin/geckodriver" ]; then
    exit 0
fi
for conda in micromamba mamba conda; do
    if command -v "$conda" >/dev/null; then
        exec "$conda" create -y -q -p "$PWD/$own" --override-channels -c conda-forge geckodriver
    fi
done
echo "Please install geckodriver, put it on PATH, and try again." >&2
exit 1
