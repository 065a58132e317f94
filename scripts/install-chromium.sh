#!/bin/sh
# Make sure that the browser tests find a Chromium, and fonts to lay out Chinese with.
set -eu
cd "$(dirname "$0")/.."

has_chromium() {
    # The same names as in tests/browser/chromium.py.
    for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome chrome; do
        command -v "$name" >/dev/null && return
    done
    return 1
}

if ! command -v apt-get >/dev/null; then
    has_chromium || .venv/bin/playwright install chromium
    exit
fi
has_chromium || sh scripts/install-debian.sh chromium
if ! command -v chromium-headless-shell >/dev/null; then
    sh scripts/install-debian.sh chromium-headless-shell || echo "The browser tests will be slower."
fi
fc-list :lang=zh-tw 2>/dev/null | grep -q "Noto Sans CJK" || sh scripts/install-debian.sh fonts-noto-cjk
