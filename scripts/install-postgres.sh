#!/bin/sh
# Make sure that the tests can find PostgreSQL's server programs. They start a throw-away one.
set -eu
cd "$(dirname "$0")/.."

# The same places as in tests/tables/postgres.py.
own=.venv/postgresql
for initdb in "$(command -v initdb || true)" "$own/bin/initdb" /usr/lib/postgresql/*/bin/initdb \
    /usr/pgsql-*/bin/initdb /opt/homebrew/opt/postgresql*/bin/initdb \
    /usr/local/opt/postgresql*/bin/initdb; do
    if [ -x "$initdb" ]; then
        exit 0
    fi
done

from_debian() {
    command -v apt-get >/dev/null && sh scripts/install-debian.sh postgresql
}

from_conda_forge() {
    for conda in micromamba mamba conda; do
        if command -v "$conda" >/dev/null; then
            "$conda" create -y -q -p "$PWD/$own" --override-channels -c conda-forge postgresql
            return
        fi
    done
    return 1
}

echo "Installing PostgreSQL for the tests."
# Debian's asks anyone but root for a password, so for them it comes second.
if [ "$(id -u)" = 0 ]; then
    from_debian || from_conda_forge
else
    from_conda_forge || from_debian
fi || {
    echo "Could not install PostgreSQL. Install it yourself, and put its initdb on PATH." >&2
    exit 1
}
