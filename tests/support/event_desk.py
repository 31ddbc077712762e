"""An event to test with."""

from kit import DAY, run, run_json, write

import deckcheck
from deckcheck import Ruling, Source

FILE = "cup.event"
ROSTER = "Name,ID\n" + "".join(f"Player {number},{number:010}\n" for number in (1, 2, 3))
ID = [f"{number:010}" for number in range(10)]


def new_event(*options, roster=None, file=FILE, name="City Cup"):
    """The document of `event new`."""
    given = ["--roster", write("roster.csv", roster)] if roster else []
    return run_json("event", "new", file, "--name", name, "-f", "tcg", "-d", DAY, *given, *options)


def opened(file=FILE):
    return deckcheck.Workspace().open_event(file)


def hand_in(event, number, text, **options):
    return event.hand_in(Source("deck", text), f"Player {number}", ID[number], **options)


def imported(**texts):
    return run_json("event", "import", FILE, *(write(f"pile/{name}.txt", text) for name, text in texts.items()))


def rule(*words, reason="Asked the player"):
    return run("event", "rule", FILE, *words, "--reason", reason)


def ruling(kind, **fields):
    return Ruling(kind=kind, reason="Asked the player", **fields)


def standing(file=FILE):
    """Each list that counts, as its player, its verdict and the rules of its findings."""
    with opened(file) as event:
        reports = event.report().reports
    return [(each.player, each.verdict, *sorted({finding.rule for finding in each.findings})) for each in reports]


def signed(number, text):
    return f'{text}player: Player {number}\nplayer-id: "{ID[number]}"\n'


def mark(entry, id="a", outcome="passed", note="", version=1):
    """A judge's check of what `hand_in` gave."""
    return {
        "id": id, "version": version, "entrant": "any", "player": entry["name"], "player_id": entry["player_id"],
        "path": entry["lists"][0]["path"], "receipt": entry["receipt"], "round": 1, "judge": "Judge 1", "device": "d",
        "outcome": outcome, "note": note, "ticked": [], "time": "2026-06-01T10:00:00Z",
    }  # fmt: skip
