"""Runs deckcheck from a checkout: `python3 scripts/run.py check DECK`."""

import subprocess
import sys

from environment import PYTHON, prepare

prepare()
sys.exit(subprocess.call([PYTHON, "-P", "-m", "deckcheck", *sys.argv[1:]]))
