"""What the tests of the API share."""

import base64
import socket
import time
from contextlib import contextmanager
from http.client import HTTPResponse

import httpx
from kit import SAMPLES
from pydantic import TypeAdapter
from serving import serving

from deckcheck.support.documents import Failure

BLUE_EYES = (SAMPLES / "legal/blue-eyes.yaml").read_bytes()
AS_CURL = {"Content-Type": "application/x-www-form-urlencoded"}
PATIENCE = 300
_FAILURE = TypeAdapter(Failure)


def client_at(root, **options):
    return httpx.Client(base_url=f"{root}api/v1", timeout=PATIENCE, trust_env=False, **options)


def client_of(server, **options):
    return client_at(server.local_address, **options)


@contextmanager
def own_api(**settings):
    """A client of a server that is the test's alone."""
    with serving(**settings) as server, client_of(server) as client:
        yield client


def send(api, route, content, **query):
    return api.post(route, content=content, params=query, headers=AS_CURL)


def sent_file(name, content):
    return {"name": name, "base64": base64.b64encode(content).decode()}


def document(reply):
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/json"), reply.text
    return reply.json()


def refusal(reply, status):
    """The error of a reply that must be a failure with that status."""
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/json"), reply.text
    return _FAILURE.validate_json(reply.content, strict=True)["error"]


def verdict(api, deck, **query):
    (report,) = document(send(api, "check", deck, **query))["decks"]
    return report["status"]


@contextmanager
def begun(api, *lines, body=b""):
    """A connection on which just these lines of a request's head have been sent, and then `body`."""
    with socket.create_connection((api.base_url.host, api.base_url.port), PATIENCE) as connection:
        connection.sendall("".join(f"{line}\r\n" for line in (*lines, "")).encode("latin-1") + body)
        yield connection


def reply_on(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return httpx.Response(reply.status, headers=reply.getheaders(), content=reply.read())


def eventually(condition):
    """Its first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value
