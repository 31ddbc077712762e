"""The limits on a request's size, on the rate of requests and on costly work."""

import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from string import ascii_lowercase
from types import SimpleNamespace

import anyio
import held_job
import pytest
from api_calls import (
    BLUE_EYES,
    PATIENCE,
    begun,
    client_of,
    document,
    eventually,
    own_api,
    refusal,
    reply_on,
    send,
    verdict,
)
from kit import POT
from serving import serving

from deckcheck.support.files import MIB
from deckcheck.web import jobs
from deckcheck.web.lanes import Lane
from deckcheck.web.rate import RateLimit
from deckcheck.web.rate import client_of as client_in
from deckcheck.web.refusal import Refusal
from deckcheck.web.settings import Limits, Settings

CHECK = ("POST /api/v1/check HTTP/1.1", "Host: localhost")


def chunk(size):
    return b"%x\r\n%s\r\n" % (size, b"#" * size)


def test_a_body_declared_too_large_is_refused_before_it_is_sent(api):
    with begun(api, *CHECK, f"Content-Length: {20 * MIB + 1}", "Expect: 100-continue") as connection:
        assert "20 MiB" in refusal(reply_on(connection), 413)["message"]


def test_a_chunked_body_is_refused_as_it_passes_the_limit(api):
    with begun(api, *CHECK, "Transfer-Encoding: chunked", body=chunk(MIB) * 20 + chunk(1)) as connection:
        assert "20 MiB" in refusal(reply_on(connection), 413)["message"]
    assert verdict(api, iter([BLUE_EYES[:100], BLUE_EYES[100:]])) == "legal"


def test_a_head_without_end_is_cut_off(api):
    with socket.create_connection(("127.0.0.1", api.base_url.port), PATIENCE) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: ")
        with pytest.raises(ConnectionError):
            connection.sendall(b"a" * 32 * MIB)


def test_a_body_that_does_not_arrive_is_given_up():
    with own_api(limits=Limits(body_seconds=0.1)) as api, begun(api, *CHECK, "Content-Length: 9") as connection:
        assert "0.1 seconds" in refusal(reply_on(connection), 408)["message"]


def test_large_bodies_share_a_limit_that_spares_small_ones():
    large, head, unfinished = "#" * 9000, (*CHECK, "Content-Length: 8001"), b"#" * 8000
    with own_api(limits=Limits(bodies_at_once=10_000, body_seconds=600)) as api:
        with begun(api, *head, body=unfinished), begun(api, *head, body=unfinished):
            eventually(lambda: send(api, "nothing", large).status_code == 429)
            assert verdict(api, BLUE_EYES) == "legal"
        eventually(lambda: send(api, "nothing", large).status_code == 404)


@pytest.mark.parametrize("content_type", ["application/json", "APPLICATION/JSON", "application/x+json"])
def test_json_of_too_many_values_is_refused(api, content_type):
    body = '{"deck": [' + "0," * 20_001 + "0]}"
    reply = api.post("edit", content=body, headers={"Content-Type": content_type})
    assert "20,000 values" in refusal(reply, 413)["message"]


def test_the_rate_allows_a_burst_and_then_its_pace():
    clock = SimpleNamespace(now=100.0)
    rate = RateLimit(4, 2, lambda: clock.now)

    def passing(client):
        count = 0
        with suppress(Refusal):
            while count < 100:
                rate.count(client)
                count += 1
        return count

    assert [passing("a"), passing("a"), passing("b")] == [8, 0, 8]
    clock.now += 1
    assert passing("a") == 4
    clock.now += 1000
    assert passing("a") == 8


@pytest.mark.parametrize(
    ("first", "second", "are_one"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_who_counts_as_one_client(first, second, are_one):
    assert (client_in({"client": (first, 1)}) == client_in({"client": (second, 2)})) == are_one


def test_a_public_server_has_the_lower_rate():
    kinds = ({}, {"host": "0.0.0.0"}, {"url": "https://decks.example.org"}, {"host": "0.0.0.0", "rate": 7})
    assert [Settings(**kind).requests_a_second for kind in kinds] == [1000, 50, 50, 7]


def test_a_client_over_the_rate_is_told_when_to_come_back():
    with own_api(rate=1, limits=Limits(burst_seconds=0.5)) as api:
        reply = eventually(lambda: (reply := api.get("nothing")).status_code == 429 and reply)
        assert "1 request" in refusal(reply, 429)["message"]
        assert int(reply.headers["retry-after"]) >= 1
        assert api.get(f"art/{POT}.jpg").status_code == 204
        assert api.get("formats", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200


def test_a_small_deck_that_takes_long_counts_as_many_requests():
    riddles = "".join(f"1 s {letter}\n" for letter in ascii_lowercase)
    with own_api(rate=1, limits=Limits(request_seconds=1e-6)) as api:
        assert verdict(api, riddles) != "legal"
        reply = api.get("formats")
        refusal(reply, 429)
        assert int(reply.headers["retry-after"]) > 1000


@pytest.mark.parametrize("start", [b"%PDF-1.4", b"\n %PDF-1.4", b"PK\3\4", b"a program, and then PK\3\4", b"#" * 9000])
def test_a_file_that_may_unpack_to_much_is_never_read_in_the_server_itself(start):
    assert not jobs.Upload(None, start, None, {}).is_light(Limits().quick_body)


def test_one_client_cannot_take_every_place_in_a_lane():
    async def enter(lane, client):
        async with lane.place(client):
            pass

    async def crowd():
        lane = Lane(places=2, places_each=1, patience=0.2)
        async with lane.place("a"):
            with pytest.raises(Refusal, match="Too much work"):
                await enter(lane, "a")
            async with lane.place("b"):
                with pytest.raises(Refusal, match="Too much work"):
                    await enter(lane, "c")
        await enter(lane, "a")

    anyio.run(crowd)


@pytest.mark.slow
def test_others_are_answered_while_costly_work_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "study", held_job.study)
    with own_api(limits=Limits(work_seconds=600)) as api, ThreadPoolExecutor() as threads:
        held = [threads.submit(send, api, "when", str(tmp_path)) for _ in range(3)]
        try:
            eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 3)
            assert verdict(api, BLUE_EYES) == "legal"
            assert "Too much work" in refusal(send(api, "picture", BLUE_EYES), 429)["message"]
            assert api.post("picture", content=BLUE_EYES, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200
            assert not any(each.done() for each in held)
        finally:
            (tmp_path / "go").touch()
        assert [document(each.result()) for each in held] == [{"done": True}] * 3


@pytest.mark.slow
def test_work_past_its_time_is_stopped_and_the_server_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "study", held_job.study)
    limits = SimpleNamespace(**asdict(Limits(work_seconds=600)))
    with own_api(limits=limits) as api:
        (go := tmp_path / "go").touch()
        document(send(api, "when", str(tmp_path)))
        go.unlink()
        limits.work_seconds = 0.5
        assert "limit of 0.5 seconds" in refusal(send(api, "when", str(tmp_path)), 422)["message"]
        if sys.platform != "win32":
            with pytest.raises(ProcessLookupError):
                os.kill(int(next(tmp_path.glob("*.pid")).stem), 0)
        limits.work_seconds = 600
        go.touch()
        assert document(send(api, "when", str(tmp_path))) == {"done": True}


@pytest.mark.slow
def test_stopping_the_server_stops_its_costly_work(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "study", held_job.study)
    with ThreadPoolExecutor() as threads, serving(limits=Limits(work_seconds=600)) as server, client_of(server) as api:
        held = threads.submit(send, api, "when", str(tmp_path))
        eventually(lambda: list(tmp_path.glob("*.pid")))
        server.stop()
        assert "stopping" in refusal(held.result(), 503)["message"]
