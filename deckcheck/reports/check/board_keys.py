"""The keys of the board's rows, which links and marks hold on to."""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b

from deckcheck.events.entrants import Entrant
from deckcheck.reports.paths import short_path


def keys_of(entrants: Sequence[Entrant]) -> list[str]:
    """A key for each, from the ID, the name or the file. One that several claim goes to the first on the roster."""
    keys = [_plain_key(entrant) for entrant in entrants]
    claims = Counter(keys)
    shared = [at for at, key in enumerate(keys) if claims[key] > 1]
    seen: Counter[str] = Counter()
    for at in sorted(shared, key=lambda at: _place_on_roster(entrants[at])):
        entrant = entrants[at]
        key = keys[at] if entrant.registered else f"{keys[at]}_{_digest(entrant)}"
        seen[key] += 1
        keys[at] = key if seen[key] == 1 else f"{key}_{seen[key]}"
    return keys


def file_of(path: str) -> str:
    """The end of a path, which stays when a folder or a zip is renamed."""
    return re.split(r"[/\\]", short_path(path))[-1]


def _plain_key(entrant: Entrant) -> str:
    player = entrant.registered or entrant.player
    known_by = player.player_id or player.name or (file_of(entrant.reports[0].path) if entrant.reports else str(player))
    return "deck-" + re.sub(r"[\W_]+", "-", known_by[-80:].lower()).strip("-")


def _place_on_roster(entrant: Entrant) -> tuple[int, int]:
    return (entrant.registered.line, entrant.registered.namesakes_above) if entrant.registered else (0, 0)


def _digest(entrant: Entrant) -> str:
    first = entrant.reports[0]
    return blake2b(ascii(first.who or first.origin.member or first.path).encode(), digest_size=3).hexdigest()
