"""Runs deckcheck from a checkout: `python3 scripts/run.py check DECK`."""

import os
import subprocess
import sys

from environment import PYTHON, prepare

prepare()
command = [PYTHON, "-P", "-m", "deckcheck", *sys.argv[1:]]
if sys.platform != "win32":  # In this process's place, so that a signal stops the command itself.
    os.execv(PYTHON, command)
sys.exit(subprocess.call(command))
