"""A small client of the language server, which speaks the protocol by itself."""

import json
import subprocess
from itertools import count
from pathlib import Path
from threading import Timer


class Editor:
    def __init__(self, command, encoding="utf-16"):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._numbers = count(1)
        self._watchdog = Timer(
            120, self.process.kill
        )  # A server that never answers fails a test, and does not hang it.
        self._watchdog.start()
        self.ask("initialize", capabilities={"general": {"positionEncodings": [encoding]}})
        self.tell("initialized")

    def tell(self, method, id=None, **params):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params} | ({"id": id} if id else {})).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def ask(self, method, **params):
        self.tell(method, id := next(self._numbers), **params)
        return self._next(lambda message: message.get("id") == id)["result"]

    def open(self, path, text):
        """Returns the diagnostics, as `edit` does."""
        self.document = {"uri": Path(path).absolute().as_uri()}
        self.tell("textDocument/didOpen", textDocument=self.document | {"languageId": "", "version": 0, "text": text})
        return self.diagnostics()

    def edit(self, text):
        document = self.document | {"version": next(self._numbers)}
        self.tell("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])
        return self.diagnostics()

    def diagnostics(self):
        return self._next(lambda each: each.get("params", {}).get("uri") == self.document["uri"])["params"][
            "diagnostics"
        ]

    def at(self, method, line, character):
        place = {"line": line, "character": character}
        whole = {"range": {"start": place, "end": place}, "context": {"diagnostics": []}}
        where = whole if method in ("codeAction", "inlayHint") else {"position": place}
        return self.ask(f"textDocument/{method}", textDocument=self.document, **where)

    def close(self):
        with self.process:
            self.ask("shutdown")
            self.tell("exit")
        self._watchdog.cancel()

    def _next(self, is_wanted):
        while True:
            headers = dict(line.split(b":") for line in iter(lambda: self.process.stdout.readline().strip(), b""))
            message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
            assert "error" not in message and message.get("method") != "window/showMessage", message
            if is_wanted(message):
                return message
