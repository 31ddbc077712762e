"""Lints the app's scripts, and checks their types against the API's description. Run `npm ci` first."""

import json
import subprocess
import sys
from pathlib import Path

from deckcheck.web.app import create_app
from deckcheck.web.settings import Settings

ROOT = Path(__file__).resolve().parents[1]


def main() -> int:
    description = ROOT / "build/openapi.json"
    description.parent.mkdir(exist_ok=True)
    description.write_text(json.dumps(create_app(Settings()).openapi()), encoding="utf-8")
    return max(subprocess.call(["npm", "run", "--silent", task], cwd=ROOT) for task in ("lint", "types"))


if __name__ == "__main__":
    sys.exit(main())
