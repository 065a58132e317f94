#!/bin/sh
# Make a virtual environment in the given folder, with Python 3.11 or later.
set -eu

for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        # Debian ships Python without the module that installs pip.
        "$python" -c 'import ensurepip' 2>/dev/null ||
            sh "$(dirname "$0")/install-debian.sh" python3-venv
        exec "$python" -m venv "$1"
    fi
done
echo "Burgundy needs Python 3.11 or later. Install it, or name it: make run PYTHON=..." >&2
exit 1
