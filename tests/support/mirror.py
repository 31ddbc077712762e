"""A loopback stand-in for the live sources. It starts out agreeing with the bundled lists."""

import gzip
import json
import threading
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from kit import BUNDLED, CARDS

from deckcheck.formats.games.table import FEED_SERIES, LIST_SERIES
from deckcheck.sources.second_opinion_update import ADDRESSES
from deckcheck.support.days import shift

FEED = "/dawnbrandbots.github.io/yaml-yugi-limit-regulation"
TREE = "/api.github.com/repos/DawnbrandBots/yaml-yugi-limit-regulation/git/trees/master"
CARDS_PATH = "/dawnbrandbots.github.io/yaml-yugi/cards.json"
SETS_PATH = "/db.ygoprodeck.com/api/v7/cardsets.php"
IGNIS = {game: address.removeprefix("https:/") for game, address in ADDRESSES.items()}
HISTORIES = {game: BUNDLED.bundled_history(game) for game in LIST_SERIES}
_NEWEST = max(max(history.confirmed, history.days[-1]) for history in HISTORIES.values())


def later(days):
    """A day after everything that is bundled."""
    return shift(_NEWEST, days)


def vector(game, day, changes=None):
    """The last bundled list, with `changes` by card name or Konami number."""
    history = HISTORIES[game]
    changed = {key if isinstance(key, int) else CARDS.by_ref[key].key: n for key, n in (changes or {}).items()}
    return json.dumps({"date": day, "regulation": {**history.entries[history.days[-1]], **changed}}).encode()


def ignis_list(game, month, changes=None):
    """The same as Project Ignis writes it."""
    entries = json.loads(vector(game, month, changes))["regulation"]
    cards = ((CARDS.by_key[int(key)], limit) for key, limit in entries.items())
    lines = (f"{card.passcode} {limit} --{card.name}\r\n" for card, limit in cards if card and card.passcode)
    return f"!{month.replace('-', '.')} {game.upper()}\r\n{''.join(lines)}".encode()


def list_path(game, name):
    return f"{FEED}/{game}/{name}.vector.json"


def answering(status, body=b"", **headers):
    """A fault: this very reply, whatever was asked."""

    def reply(handler):
        handler.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return reply


def stalling(handler):
    handler.server.closing.wait(30)


def dripping(handler):
    answering(200, Content_Length=10_000)(handler)
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b" ")


def in_turn(*replies):
    """Each reply once, and then the last for good."""
    waiting = list(replies)
    return lambda handler: handler.reply(waiting.pop(0) if len(waiting) > 1 else waiting[0])


class Mirror(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.today = later(40)
        self.files = {TREE: self._tree}
        """By path, bytes or a function of the request handler."""
        self.folder = None
        """Serves what `files` lacks."""
        self.requests = []
        self.unchanged = []
        self.closing = threading.Event()
        for game in FEED_SERIES:
            self.publish(game, HISTORIES[game].days[-1])
        for game, path in IGNIS.items():
            self.files[path] = ignis_list(game, HISTORIES[game].days[-1][:7])

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def publish(self, game, day, changes=None, name="current"):
        self.files[list_path(game, name)] = self.files[list_path(game, day)] = vector(game, day, changes)

    def asked(self, path):
        return [headers for requested, headers in self.requests if requested == path]

    def _tree(self, handler):
        paths = [{"path": path.replace(FEED, "data")} for path in self.files if path.startswith(FEED)]
        handler.reply(json.dumps({"tree": paths, "truncated": False}).encode())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, server = self.path.partition("?")[0], self.server
        server.requests.append((path, self.headers))
        content = server.files.get(path)
        if content is None and server.folder and (file := server.folder / path[1:]).is_file():
            content = file.read_bytes()
        with suppress(ConnectionError):
            self.reply(answering(404) if content is None else content)

    def reply(self, content):
        if callable(content):
            content(self)
        elif self.headers["If-None-Match"] == (tag := f'"{zlib.crc32(content)}"'):
            self.server.unchanged.append(self.path)
            answering(304)(self)
        elif "gzip" in self.headers.get("Accept-Encoding", ""):
            answering(200, gzip.compress(content, 1), ETag=tag, Content_Encoding="gzip")(self)
        else:
            answering(200, content, ETag=tag)(self)

    def log_message(self, *_):
        pass
