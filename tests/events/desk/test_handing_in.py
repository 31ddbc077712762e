"""A player's list, from the first try to the deadline."""

import pytest
from event_desk import FILE, ID, ROSTER, hand_in, imported, mark, new_event, opened, rule, signed, standing
from kit import CARDS, run, run_json, write, yaml_deck, ydk_deck

from deckcheck import DeskRefusal, InputError, ListRefused, Source
from deckcheck.events.desk.deadline import read_deadline
from deckcheck.support.days import shift

PAST, FUTURE = "2001-01-01 18:00 Europe/Berlin", "2201-01-01T18:00+02:00"


@pytest.fixture
def event():
    new_event()
    with opened() as made:
        yield made


def refusal_of(work, *arguments, **options):
    with pytest.raises(DeskRefusal) as raised:
        work(*arguments, **options)
    return raised.value


def test_the_receipt_is_that_of_check_in_any_file_format(event):
    entry = hand_in(event, 1, ydk_deck())
    assert entry["receipt"] == run_json("check", write("a.yaml", yaml_deck()))["decks"][0]["receipt"]
    assert (event.own_entry(entry["key"])["deck"], standing()) == (ydk_deck(), [("Player 1", "legal")])


@pytest.mark.parametrize("text", [yaml_deck("Pot of Greed"), yaml_deck(size=39), "main: [", "", "\0\1\2"])
def test_a_list_that_is_refused_leaves_the_one_that_stands(event, text):
    entry = hand_in(event, 1, yaml_deck())
    for work in (lambda: event.replace(entry["key"], Source("deck", text)), lambda: hand_in(event, 2, text)):
        with pytest.raises(ListRefused) as raised:
            work()
        assert raised.value.report.findings
    assert event.own_entry(entry["key"])["revision"] == entry["revision"]
    assert standing() == [("Player 1", "legal")]


@pytest.mark.parametrize("card", ["Zzzzqqqq Dragon", "99999990"])
def test_a_card_that_may_be_new_keeps_nobody_out(card):
    new_event("-d", shift(CARDS.as_of, 1))
    with opened() as event:
        hand_in(event, 1, yaml_deck(card))
    assert standing() == [("Player 1", "needs review", "unknown-card")]


@pytest.mark.parametrize(("name", "number"), [("Other", ID[1]), ("Other", " 000-000-0001"), ("PLAYER  1", None)])
def test_nobody_takes_anothers_entry(event, name, number):
    hand_in(event, 1, yaml_deck())
    refusal = refusal_of(event.hand_in, Source("deck", yaml_deck("Sangan")), name, number)
    assert (refusal.reason, "Player 1" in str(refusal)) == ("taken", False)


def test_an_imported_list_holds_its_players_place(event):
    imported(paper=signed(1, yaml_deck()))
    assert refusal_of(hand_in, event, 1, yaml_deck()).reason == "taken"


def test_namesakes_with_their_own_ids_both_enter_and_a_league_needs_none(event):
    for name, number in (("Player 1", ID[1]), ("Player 1", ID[2]), ("Player 3", None), ("Player 4", "")):
        event.hand_in(Source("deck", yaml_deck()), name, number)
    assert [verdict for _, verdict, *_ in standing()] == ["legal"] * 4


def test_a_roster_of_ids_asks_for_one_and_a_stranger_is_taken_but_reported():
    new_event(roster=ROSTER)
    with opened() as event:
        with pytest.raises(InputError, match="Give the player's ID"):
            event.hand_in(Source("deck", yaml_deck()), "Player 1")
        stranger = hand_in(event, 9, yaml_deck())
    assert stranger["report"]["findings"] == []
    assert standing() == [("Player 9", "legal", "unregistered")]
    assert "3 registered players: 3 missing" in run("event", "report", FILE).stdout


def test_a_request_that_is_sent_twice_makes_one_entry_with_one_key(event):
    first, second = (hand_in(event, 1, yaml_deck(), request="0123456789abcdef") for _ in range(2))
    assert first == second
    assert refusal_of(hand_in, event, 1, yaml_deck(), request="fedcba9876543210").reason == "taken"


def test_a_change_to_a_version_that_has_gone_is_refused(event):
    entry = hand_in(event, 1, yaml_deck())
    newer = event.replace(entry["key"], Source("deck", yaml_deck("Sangan")), revision=entry["revision"])
    stale = refusal_of(event.replace, entry["key"], Source("deck", yaml_deck("Kuriboh")), revision=entry["revision"])
    assert stale.reason == "stale"
    versions = event.own_entry(entry["key"])["lists"][0]["versions"]
    assert [each["receipt"] for each in versions] == [entry["receipt"], newer["receipt"]]


def test_a_list_that_a_deck_check_has_verified_stays(event):
    entry = hand_in(event, 1, yaml_deck())
    assert [event.mark([mark(entry)]) for _ in range(2)] == [1, 0]
    assert "deck check" in str(refusal_of(event.replace, entry["key"], Source("deck", yaml_deck("Sangan"))))


def test_the_deadline_and_the_head_judge_close_the_entries(event):
    entry = hand_in(event, 1, yaml_deck())
    for closing in (["set", FILE, "--deadline", PAST], ["close", FILE], ["publish", FILE]):
        run("event", *closing)
        assert refusal_of(hand_in, event, 2, yaml_deck()).reason == "closed"
        assert refusal_of(event.replace, entry["key"], Source("deck", yaml_deck("Sangan"))).reason == "closed"
        assert event.own_entry(entry["key"])["lists"][0]["locked"]
        assert run_json("event", "open", FILE)["phase"] == "open"
    assert "has passed" in run("event", "open", FILE, "--deadline", PAST).stderr
    run("event", "open", FILE, "--deadline", FUTURE)
    assert hand_in(event, 2, yaml_deck())["event"]["deadline_text"] == "2201-01-01 18:00 UTC+02:00"


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2026-06-05 18:00 Europe/Berlin", "2026-06-05T18:00:00+02:00"),
        ("2026-12-05T18:00 America/New_York", "2026-12-05T18:00:00-05:00"),
        ("2026-06-05T18:00:30Z", "2026-06-05T18:00:30+00:00"),
        (" 2026-06-05 18:00 UTC+5:30", "2026-06-05T18:00:00+05:30"),
        ("2026-06-05T18:00-0800", "2026-06-05T18:00:00-08:00"),
    ],
)
def test_a_deadline_is_a_moment(text, moment):
    assert read_deadline(text).time.isoformat() == moment


@pytest.mark.parametrize(
    "text",
    [
        *("2026-06-05", "2026-06-05 18:00", "2026-06-05 18:00 EST", "2026-06-31 18:00Z", "2026-06-05 18:00+99"),
        *("2026-10-25 02:30 Europe/Berlin", "2026-03-29 02:30 Europe/Berlin", "2026-06-05 18:00 ../etc/passwd"),
    ],
)
def test_a_deadline_is_never_guessed(text):
    with pytest.raises(InputError):
        read_deadline(text)


def test_a_new_ban_list_shows_whose_lists_it_broke(monkeypatch):
    write("list.conf", "!Old\n")
    new_event("--banlist", "list.conf")
    with opened() as event:
        broken, whole = hand_in(event, 1, yaml_deck("Sangan")), hand_in(event, 2, yaml_deck())
        run("event", "set", FILE, "--banlist", write("list.conf", f"!New\n{CARDS.by_ref['Sangan'].passcode} 0\n"))
        assert standing() == [("Player 1", "illegal", "forbidden", "new-list"), ("Player 2", "legal")]
        told = [[each["rule"] for each in event.own_entry(e["key"])["report"]["findings"]] for e in (broken, whole)]
        assert told == [["forbidden", "new-list"], []]
        event.replace(broken["key"], Source("deck", yaml_deck("Kuriboh")))
    assert standing() == [("Player 1", "legal"), ("Player 2", "legal")]


def test_the_event_keeps_its_house_format(tmp_path):
    new_event("-f", write("house.yaml", "extends: tcg\nforbidden: [Sangan]\n"))
    (tmp_path / "house.yaml").unlink()
    write("deckcheck.toml", 'format = "goat"\n')
    with opened() as event, pytest.raises(ListRefused):
        hand_in(event, 1, yaml_deck("Sangan"))


def test_a_players_decks_share_their_limits():
    new_event("-f", write("house.yaml", "main: {min: 1}\nshared-limits: player\ndecks-per-player: 2\n"))
    with opened() as event:
        key = hand_in(event, 1, "main: [2 Fissure]")["key"]
        assert "decks-per-player" in standing()[0]
        over = event.replace(key, Source("deck", "main: [2 Fissure, Sangan]"), number=2)
        assert "Fissure" in over["report"]["findings"][0]["message"]
        event.replace(key, Source("deck", "main: [Fissure, Sangan]"), number=2)
        with pytest.raises(InputError, match="takes 2 decks"):
            event.replace(key, Source("deck", "main: [Kuriboh]"), number=3)
    assert standing() == [("Player 1", "legal")] * 2


@pytest.mark.parametrize("roster", [None, f"Name,ID,Team\nPlayer 1,{ID[1]},Team 1\nPlayer 3,{ID[3]},Team 1"])
def test_naming_a_team_tells_nothing_of_its_cards(roster):
    new_event("-f", write("house.yaml", "main: {min: 1}\nshared-limits: team\n"), roster=roster)
    with opened() as event:
        hand_in(event, 1, "main: [2 Fissure]", team="Team 1")
        spy = hand_in(event, 2, "main: [2 Sangan]", team="Team 1")
        probed = event.replace(spy["key"], Source("deck", "main: [2 Fissure]"))
        teammate = hand_in(event, 3, "main: [2 Fissure]", team="Team 1")
    assert spy["report"]["findings"] == probed["report"]["findings"]
    assert spy["report"]["review"]
    assert ("Fissure" in str(teammate["report"]["findings"])) == bool(roster)


def test_a_dropped_player_is_told_and_one_who_then_hands_in_is_checked():
    new_event(roster=ROSTER)
    with opened() as event:
        key = hand_in(event, 1, yaml_deck())["key"]
        for player in ("Player 1", "Player 2"):
            rule("drop", player)
        assert not event.own_entry(key)["lists"][0]["counts"]
        assert "dropped" in str(refusal_of(event.replace, key, Source("deck", yaml_deck("Sangan"))))
        assert hand_in(event, 2, yaml_deck())["lists"][0]["counts"]
    assert standing() == [("Player 2", "legal")]
    rule("drop", "Player 2")
    assert standing() == []


def test_a_new_link_ends_the_old_one(event):
    old = hand_in(event, 1, yaml_deck())["key"]
    new = rule("link", "Player 1").stdout.split("#key=")[1].strip()
    assert (refusal_of(event.own_entry, old).reason, event.own_entry(new)["name"]) == ("unknown-key", "Player 1")


@pytest.mark.parametrize(
    "name", ["Ünal 山田", "=cmd|' /C'!A0", "a\x1b[31m\u202eb", "x\ud83d y", "'; DROP TABLE history"]
)
def test_any_name_is_stored_reported_and_exported(event, name):
    key = event.hand_in(Source("deck", yaml_deck()), name)["key"]
    assert opened().own_entry(key)["name"] == name
    for command in ("report", "history"):
        assert "\x1b" not in run("event", command, FILE).stdout
    assert b"\n=cmd" not in event.export()["roster.csv"]
