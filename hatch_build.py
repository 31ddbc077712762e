"""Compiles the index when the package is built, so that the first check is as quick as any other."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IndexHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from deckcheck.store import bundle
        from deckcheck.store.compiler import write_index

        self.scratch = TemporaryDirectory()
        if version == "editable":
            write_index(bundle.PREBUILT_INDEX, bundle.fingerprints().with_times)
            return
        index = Path(self.scratch.name, "index.sqlite")
        write_index(index, bundle.fingerprints().sizes_only)
        build_data["force_include"][str(index)] = "deckcheck/data/index.sqlite"
        build_data["force_include"][str(bundle.BANLISTS)] = "deckcheck/data/banlists"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
