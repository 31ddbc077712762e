"""Runs a parser on a stranger's file in a process of its own, under limits of time and memory.

A crash or a hang there costs only that file. The process is kept for the next one, since starting it is slow.
"""

import atexit
import faulthandler
import importlib
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckcheck.support.errors import DeckError
from deckcheck.support.files import MIB
from deckcheck.support.message_data import as_data, from_data
from deckcheck.support.messages import say

MOST_MEMORY = 200 * MIB
MOST_UNPACKED = 50 * MIB
TOO_LARGE_UNPACKED = say("The file is over the limit of %(limit)s MiB unpacked.", limit=MOST_UNPACKED // MIB)
MOST_SECONDS = 60
SECONDS_FOR_A_STEP = 5

Job = Callable[..., Any]
"""A generator function of a module's own. It takes the file's bytes, and yields values that JSON can hold."""

# The path is given, since an isolated Python reads neither the working folder nor PYTHONPATH.
_START = "import json, sys; sys.path[:] = json.loads(sys.argv[1]); import deckcheck.support.contained as c; c.serve()"
_idle: dict[int, list["subprocess.Popen[bytes]"]] = {}
"""By process, so that a program that forks never shares a worker."""


def run_contained(job: Job, data: bytes, *arguments: Any) -> list[Any]:
    """All that `job` yields. Raises DeckError if it does, or if it fails in any other way."""
    idle = _idle.setdefault(os.getpid(), [])
    worker = _take(idle)
    try:
        results, ending = _exchange(worker, [job.__module__, job.__name__, len(data), arguments], data)
    except BaseException:
        _stop(worker)
        raise
    idle.append(worker)
    if ending is not None:
        raise DeckError(from_data(ending))
    return results


def serve() -> None:
    """The worker's loop. It ends when its parent does."""
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # Whatever a library prints must not be taken for a reply.
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))
    threading.Thread(target=_end_with_parent, args=[os.getppid()], daemon=True).start()
    while line := requests.readline():
        # Even if the parent and its watchdog are gone, and a library holds up every thread.
        faulthandler.dump_traceback_later(2 * MOST_SECONDS, exit=True)
        module, name, size, arguments = json.loads(line)
        data, cause = requests.read(size), None
        job = getattr(importlib.import_module(module), name)
        print("{}", file=replies, flush=True)
        try:
            for result in job(data, *arguments):
                print(json.dumps({"result": result}), file=replies, flush=True)
        except DeckError as error:
            cause = as_data(error.cause)
        print(json.dumps({"end": cause}), file=replies, flush=True)
        faulthandler.cancel_dump_traceback_later()


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


def _take(idle: list["subprocess.Popen[bytes]"]) -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        while (worker := idle.pop()).poll() is not None:
            _stop(worker)
        return worker
    path = [str(Path(__file__).parents[2]), *(each for each in sys.path if each and each != os.getcwd())]
    command = [sys.executable, "-I", "-c", _START, json.dumps(path)]
    try:
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    except OSError as error:
        raise DeckError(
            say("Cannot start the process that reads such files: %(cause)s.", cause=error.strerror)
        ) from error


def _exchange(worker: "subprocess.Popen[bytes]", request: list[Any], data: bytes) -> tuple[list[Any], object]:
    assert worker.stdin and worker.stdout
    results: list[Any] = []
    has_started = False
    with _Watchdog(worker) as watchdog, suppress(OSError, ValueError):
        worker.stdin.write(json.dumps(request).encode() + b"\n" + data)
        worker.stdin.flush()
        for reply in map(json.loads, worker.stdout):
            if "end" in reply:
                return results, reply["end"]
            has_started = True
            watchdog.stepped.set()
            results += reply.values()
    if not has_started:
        raise DeckError(say("The process that reads such files did not start. Install deckcheck again."))
    if watchdog.has_fired:
        raise DeckError(say("The file takes too long to read."))
    raise DeckError(
        say("The file is damaged, or needs more than the limit of %(limit)s MiB of memory.", limit=MOST_MEMORY // MIB)
    )


class _Watchdog(threading.Thread):
    """Kills a worker that is slow over one step, such as a page, or over the whole file."""

    def __init__(self, worker: "subprocess.Popen[bytes]") -> None:
        super().__init__(daemon=True)
        self.stepped, self.has_fired = threading.Event(), False
        self._worker, self._is_over = worker, False

    def __enter__(self) -> "_Watchdog":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over = True
        self.stepped.set()
        self.join()

    def run(self) -> None:
        deadline, patience = time.monotonic() + MOST_SECONDS, MOST_SECONDS  # Starting may be slow.
        while self.stepped.wait(patience) and time.monotonic() < deadline:
            self.stepped.clear()
            if self._is_over:
                return
            patience = SECONDS_FOR_A_STEP
        self.has_fired = True
        self._worker.kill()


def _stop(worker: "subprocess.Popen[bytes]") -> None:
    worker.kill()
    with suppress(OSError), worker:
        pass


@atexit.register
def _stop_all() -> None:
    for worker in _idle.pop(os.getpid(), ()):
        _stop(worker)
