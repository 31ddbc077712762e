"""Nothing that the desk has acknowledged is lost."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from api_calls import client_at, eventually, own_api, refusal
from event_desk import FILE, new_event, opened, signed, standing
from kit import command, process, require, write, yaml_deck
from serving import started

ENTRIES = "events/city-cup/entries"


def send(api, number):
    body = {"name": f"Player {number}", "player_id": f"{number:010}", "deck": yaml_deck()}
    return api.post(ENTRIES, json=body, headers={"Idempotency-Key": f"request-{number:010}"})


def names_of(keys):
    with opened() as event:
        return {number: event.own_entry(key)["name"] for number, key in keys.items()}


@pytest.mark.slow
def test_a_server_that_is_killed_in_a_rush_has_lost_nothing():
    new_event()
    numbers, keys, unanswered = iter(range(1, 5000)), {}, []

    def rush(root):
        with client_at(root) as api:
            for number in numbers:
                try:
                    keys[number] = send(api, number).json()["key"]
                except httpx.TransportError:
                    unanswered.append(number)
                    break

    for enough in (20, 50, 90):
        with started("--event", FILE, "--rate", "100000") as (running, root), ThreadPoolExecutor(8) as pool:
            rushing = [pool.submit(rush, root) for _ in range(8)]
            eventually(lambda: len(keys) >= enough or any(each.done() for each in rushing))  # noqa: B023
            running.kill()
            logged = running.stderr.read()
        assert not any(each.result() for each in rushing)
        assert names_of(keys) == {number: f"Player {number}" for number in keys}
        assert not any(key in logged for key in keys.values())
    with own_api(events=(FILE,)) as api:
        assert {send(api, number).status_code for number in unanswered} == {201}
    assert len(standing()) == len(keys) + len(unanswered)


@pytest.mark.slow
def test_a_full_disk_is_said_and_nothing_is_half_stored():
    require(sys.platform == "linux", "limits the size of a running server's files")
    import resource

    new_event()
    with started("--event", FILE) as (running, root), client_at(root) as api:
        keys = {0: send(api, 0).json()["key"]}
        resource.prlimit(running.pid, resource.RLIMIT_FSIZE, (os.path.getsize(FILE) + 8192, resource.RLIM_INFINITY))
        replies = {number: send(api, number) for number in range(1, 12)}
        keys |= {number: reply.json()["key"] for number, reply in replies.items() if reply.status_code == 201}
        assert "disk is full" in refusal(replies[11], 507)["message"]
        assert api.get(f"{ENTRIES}/mine", headers={"Authorization": f"Bearer {keys[0]}"}).status_code == 200
        assert len(standing()) == len(names_of(keys))
        resource.prlimit(running.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert send(api, 11).status_code == 201


def test_of_several_at_once_one_wins_and_the_others_are_told():
    new_event()
    decks = [yaml_deck(card) for card in ("Sangan", "Kuriboh", "Fissure", "Trap Hole")]
    with own_api(events=(FILE,)) as api, ThreadPoolExecutor(4) as pool:
        firsts = list(pool.map(lambda deck: api.post(ENTRIES, json={"name": "Player 1", "deck": deck}), decks))
        assert sorted(reply.status_code for reply in firsts) == [201, 409, 409, 409]
        entry = min(firsts, key=lambda reply: reply.status_code).json()
        api.headers["Authorization"] = f"Bearer {entry['key']}"
        bodies = [{"deck": f"{deck}  - Sparks\n", "revision": entry["revision"]} for deck in decks]
        changes = list(pool.map(lambda body: api.put(f"{ENTRIES}/mine", json=body), bodies))
        assert sorted(reply.status_code for reply in changes) == [200, 409, 409, 409]
        assert api.get(f"{ENTRIES}/mine").json() == min(changes, key=lambda reply: reply.status_code).json()


@pytest.mark.slow
def test_the_command_line_works_on_the_file_of_a_busy_server():
    new_event()
    with own_api(events=(FILE,), rate=100_000) as api, ThreadPoolExecutor(3) as pool:
        lines = [command("event", "import", FILE, write(f"{at}.txt", signed(at, yaml_deck()))) for at in (1, 2, 3)]
        imports, statuses = [pool.submit(process, line) for line in lines], []
        while not all(each.done() for each in imports) and len(statuses) < 500:
            statuses.append(send(api, 10 + len(statuses)).status_code)
        assert ([each.result().returncode for each in imports], set(statuses)) == ([0] * 3, {201})
        assert send(api, 1).status_code == 409
    assert len(standing()) == len(statuses) + 3
