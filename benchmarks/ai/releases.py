"""An earlier commit's source, for a peer that runs in a process of its own."""

import io
import os
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
FIRST_RELEASE = "ad6cb67"
LAST_RELEASE = "2353f6e"


def files_of(commit: str) -> Path:
    """They stay unpacked in one place, so that what they compile is kept too."""
    folder = CHECKOUT / "build" / f"source-{commit}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", commit, "src", "tests"], cwd=CHECKOUT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder


@contextmanager
def environment_of(commit: str) -> Iterator[dict[str, str]]:
    """Variables under which `import burgundy` gives that commit's."""
    yield os.environ | {"PYTHONPATH": str(files_of(commit) / "src")}
