"""The entry point of the `deckcheck` command."""

import gc
import sys

from deckcheck.cli.crash import CRASHED, report_crash


def main() -> None:
    try:
        _run()
    except Exception as error:
        report_crash(error)
        sys.exit(CRASHED)


def _run() -> None:
    # Importing allocates much and frees little, so collecting meanwhile, or at exit, is wasted time.
    gc.disable()
    from deckcheck.cli.plain_check import plain_check
    from deckcheck.cli.terminal import prepare_streams

    check = plain_check(sys.argv[1:])
    if check is None:
        from deckcheck.cli.app import app

    gc.freeze()
    gc.set_threshold(200_000)
    gc.enable()
    # The threads that feed the helper processes must not wait long for this one, or the helpers stand idle.
    sys.setswitchinterval(0.0005)
    prepare_streams()
    try:
        if check:
            sys.exit(check.run())
        app(prog_name="deckcheck")
    finally:
        gc.freeze()
