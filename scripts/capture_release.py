"""Keep what a release offers and writes, for tests/promises.

python scripts/capture_release.py COMMIT [FOLDER]

FOLDER holds that commit's files, if they are unpacked already. The release runs on the libraries
that are installed here.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("folder", nargs="?", type=Path)
    arguments = parser.parse_args()
    target = ROOT / "tests" / "promises" / "releases" / arguments.commit
    if target.exists():
        sys.exit(f"{target} is there already, and a release is captured only once.")
    with tempfile.TemporaryDirectory() as scratch:
        release = (arguments.folder or unpack(arguments.commit, Path(scratch))).resolve()
        subprocess.run(
            [sys.executable, "-m", "tests.promises.capture.main", release, target],
            cwd=ROOT,
            env=os.environ | {"PYTHONPATH": str(release / "src")},
            check=True,
        )


def unpack(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


if __name__ == "__main__":
    main()
