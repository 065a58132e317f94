#!/bin/sh
# Double-click this. It finds Python, installs the game once, and opens it.
cd "$(dirname "$0")" || exit 1

# Finder's PATH may lack the folders of python.org's installer and of Homebrew.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"
# The plain python3 is left out: on a new Mac it only offers to install Xcode's old one.
for python in python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$python" scripts/start.py --check 2>/dev/null; then
        exec "$python" scripts/start.py
    fi
done
echo "Burgundy needs Python. A page now opens that says how to get it."
open scripts/get-python.html
exit 1
