#!/bin/sh
# Make a virtual environment in the given folder, with a Python that numba has a wheel for.
set -eu

oldest=11
newest=15
[ "$(uname -sm)" != "Darwin x86_64" ] || newest=13
fits="import sys; sys.exit(not (3, $oldest) <= sys.version_info[:2] <= (3, $newest))"

for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python3.15; do
    if "$python" -c "$fits" 2>/dev/null; then
        # Debian ships Python without the module that installs pip.
        "$python" -c 'import ensurepip' 2>/dev/null ||
            sh "$(dirname "$0")/install-debian.sh" python3-venv
        exec "$python" -m venv "$1"
    fi
done
echo "On this computer Burgundy needs Python 3.$oldest to 3.$newest." \
    "Install one, or name it: make run PYTHON=..." >&2
exit 1
