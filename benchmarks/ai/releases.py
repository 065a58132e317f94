"""An earlier commit's source, for a peer that runs in a process of its own."""

import io
import os
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

FIRST_RELEASE = "ad6cb67"
LAST_RELEASE = "2353f6e"


@contextmanager
def environment_of(commit: str) -> Iterator[dict[str, str]]:
    """Variables under which `import burgundy` gives that commit's."""
    repository = Path(__file__).parents[2]
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=repository)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield os.environ | {"PYTHONPATH": str(Path(folder) / "src")}
