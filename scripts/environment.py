"""Sets up .venv in the checkout, or the folder in DECKCHECK_VENV, with nothing but Python."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / os.environ.get("DECKCHECK_VENV", ".venv")
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(extras: str = "") -> None:
    """Installs the checkout, unless that was done since pyproject.toml last changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("deckcheck needs Python 3.11 or later.")
    stamp, wanted = FOLDER / f"installed-{extras}", (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {FOLDER}, which can take a minute ...", file=sys.stderr)
    if not PYTHON.with_name("pip.exe" if sys.platform == "win32" else "pip").exists():
        venv.create(FOLDER, with_pip=True, symlinks=sys.platform != "win32")
    install = [PYTHON, "-m", "pip", "install", "-qq", "-e", f".[{extras}]" if extras else "."]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        print("The set-up failed; pip's reason is above.", file=sys.stderr)
        sys.exit(2)
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    prepare(*sys.argv[1:])
