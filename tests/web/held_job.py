"""Stands in for a costly job. A helper process imports this."""

import os
import time
from pathlib import Path


def study(workspace, upload, method):
    """The upload names a folder. The job signs in there, and ends once the folder has a file called `go`."""
    folder = Path(upload.source.content.decode())
    (folder / f"{os.getpid()}.pid").touch()
    while not (folder / "go").exists():
        time.sleep(0.02)
    return {"done": True}
