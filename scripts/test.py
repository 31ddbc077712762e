"""Runs the tests: `python3 scripts/test.py`, with any of pytest's arguments."""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

prepare("test")
sys.exit(subprocess.call([PYTHON, "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
