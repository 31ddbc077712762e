"""An entrant's ID, email address and timestamp, which a deck that is passed on should be without."""

import re

from deckcheck.decks.deck import Deck
from deckcheck.support.messages import say

_NAMES = {"player-id": say("ID"), "email": say("email address"), "submitted": say("timestamp")}
# YAML has no key for the last two, so they are written into `notes` and come back there.
_IN_NOTES = r"(?i)(?:^|; )(email|submitted): [^;\n]*"
_IN_TITLES = {"player-id": r"\b\d{10}\b", "email": r"\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"}


def private_details(deck: Deck) -> list[str]:
    """Which of them there are, in words."""
    details = deck.details
    noted = {key.lower() for key in re.findall(_IN_NOTES, details.get("notes", ""))}
    titles = f"{deck.name} {details.get('player')}"
    noted |= {key for key, pattern in _IN_TITLES.items() if re.search(pattern, titles)}
    return [name for key, name in _NAMES.items() if details.get(key) or key in noted]


def without_private_details(deck: Deck) -> Deck:
    notes = re.sub(_IN_NOTES, "", deck.details.get("notes", "")).removeprefix("; ")
    details = {**deck.details, "notes": notes, "player": _without_them(deck.details.get("player", ""))}
    kept = {key: value for key, value in details.items() if value and key not in _NAMES}
    return deck._replace(details=kept, name=_without_them(deck.name or "") or None)


def _without_them(title: str) -> str:
    return re.sub(rf"[\s,(<–-]{{0,5}}(?:{'|'.join(_IN_TITLES.values())})[)>]?", "", title).strip()
