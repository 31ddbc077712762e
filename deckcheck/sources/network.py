"""HTTP. No other module opens a connection."""

import io
import os
import time
from collections.abc import Callable, Mapping
from typing import IO, Any, NamedTuple

import requests
import urllib3
from requests.adapters import HTTPAdapter

from deckcheck.support.errors import SourceError
from deckcheck.support.files import MIB
from deckcheck.support.version import __version__

CONNECT_SECONDS = 10
SILENCE_SECONDS = 20
LONGEST_RETRY_AFTER = 30
RETRIES = 3
SMALL_FILE_LIMIT = 8 * MIB
SMALL_FILE_SECONDS = 60
_GITHUB_API = "https://api.github.com/"

Validators = dict[str, str]
Progress = Callable[[int, int | None], None]


class Missing(SourceError):
    """The server answered 404."""


class Unreachable(SourceError):
    """The server gave no answer, so there is no point in asking it for more."""


class Reply(NamedTuple):
    body: bytes | None
    """None if it has not changed."""
    validators: Validators


class _PatientRetry(urllib3.Retry):
    def sleep_for_retry(self, response: Any) -> bool:
        wait = self.get_retry_after(response) or 0
        if wait > LONGEST_RETRY_AFTER:
            raise Unreachable(f"the server answered {response.status} and asks for a wait of {wait:.0f} seconds")
        return super().sleep_for_retry(response)


class Client:
    def __init__(self, deadline: float | None = None) -> None:
        """With a `deadline`, on the monotonic clock, nothing is retried and nothing runs past it."""
        self._deadline = deadline
        self._mirror = os.environ.get("DECKCHECK_MIRROR", "").rstrip("/")
        self._token = os.environ.get("GITHUB_TOKEN", "").strip()
        self._once = _session(0)
        self._retrying = _session(0 if deadline else RETRIES)
        self._dead_hosts: dict[str, Unreachable] = {}

    @property
    def is_mirrored(self) -> bool:
        return bool(self._mirror)

    def address(self, url: str) -> str:
        return f"{self._mirror}/{url.removeprefix('https://')}" if self._mirror else url

    def _credentials(self, url: str) -> dict[str, str]:
        """The token lifts GitHub's limit on requests. requests drops it if a redirect leaves the host."""
        is_github = self.address(url).startswith(_GITHUB_API) and not self._mirror
        return {"Authorization": f"Bearer {self._token}"} if self._token and is_github else {}

    def close(self) -> None:
        self._once.close()
        self._retrying.close()

    def get(self, url: str, validators: Mapping[str, str] | None = None, *, retry: bool = True) -> Reply:
        sink = io.BytesIO()
        fresh = self.download(url, sink, validators or {}, SMALL_FILE_LIMIT, SMALL_FILE_SECONDS, retry=retry)
        return Reply(None, dict(validators or {})) if fresh is None else Reply(sink.getvalue(), fresh)

    def download(
        self,
        url: str,
        sink: IO[bytes],
        validators: Mapping[str, str],
        limit: int,
        seconds: float,
        progress: Progress | None = None,
        retry: bool = True,
    ) -> Validators | None:
        """Writes the body to `sink` and returns its validators; or returns None if it has not changed."""
        host = url.split("/")[2]
        if host in self._dead_hosts:
            raise self._dead_hosts[host]
        end = self._deadline or time.monotonic() + seconds
        left = max(0.01, end - time.monotonic())
        try:
            with (self._retrying if retry else self._once).get(
                self.address(url),
                headers={**validators, **self._credentials(url)},
                stream=True,
                timeout=(min(CONNECT_SECONDS, left), min(SILENCE_SECONDS, left)),
            ) as response:
                if response.status_code == 304 and validators:
                    return None
                if response.status_code == 401 and self._credentials(url):
                    self._token = ""  # It has expired, and the files are public.
                    return self.download(url, sink, validators, limit, seconds, progress, retry)
                if response.status_code != 200:
                    error = Missing if response.status_code == 404 else SourceError
                    raise error(f"the server answered {response.status_code}")
                _copy(response, sink, limit, end, progress)
                pairs = (("If-None-Match", "ETag"), ("If-Modified-Since", "Last-Modified"))
                return {ask: response.headers[told] for ask, told in pairs if told in response.headers}
        except urllib3.exceptions.TimeoutError as error:
            raise Unreachable("the reply stalled and timed out") from error
        except urllib3.exceptions.HTTPError as error:
            raise SourceError("the reply is cut off or damaged") from error
        except (requests.RequestException, ValueError) as error:
            timed_out = isinstance(error, requests.Timeout) or "timed out" in str(error)
            unreachable = Unreachable("it timed out" if timed_out else f"no connection ({type(error).__name__})")
            if "refused" in str(error) or "resolve" in str(error):
                self._dead_hosts[host] = unreachable
            raise unreachable from error


def _session(retries: int) -> requests.Session:
    retry = _PatientRetry(
        total=retries,
        read=min(retries, 1),
        status_forcelist=(429, 500, 502, 503, 504),
        backoff_factor=0.3,
        raise_on_status=False,
    )
    session = requests.Session()
    session.headers.update({"User-Agent": f"deckcheck/{__version__}", "Accept-Encoding": "gzip"})
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session


def _copy(response: requests.Response, sink: IO[bytes], limit: int, end: float, progress: Progress | None) -> None:
    length = response.headers.get("Content-Length", "")
    total = int(length) if length.isdecimal() else None
    size = 0
    # read1 returns what has arrived, so a server that drips cannot hold us past the deadline.
    while (total or 0) <= limit and size <= limit and (chunk := response.raw.read1(1 << 16, decode_content=True)):
        size += len(chunk)
        sink.write(chunk)
        if progress:
            progress(response.raw.tell(), total)
        if time.monotonic() > end:
            raise Unreachable("the reply was too slow and timed out")
    if max(size, total or 0) > limit:
        raise SourceError(oversized(limit))


def oversized(limit: int) -> str:
    return f"the reply is oversized: the limit is {limit // MIB} MiB"
