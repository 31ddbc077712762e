"""Finds the entry or the player that a head judge names. Nothing is chosen among several."""

from difflib import get_close_matches

from deckcheck.decks.players import id_key
from deckcheck.events.desk.register import Identity
from deckcheck.events.desk.state import Entry
from deckcheck.events.result import Player
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import did_you_mean, quoted, some_of
from deckcheck.workspace.event.desk import Overview

_MOST_NAMED = 8


def find_entry(overview: Overview, text: str) -> Entry:
    """By its path or the end of it, its receipt, or its player. Of a player's entries, those that count come first."""
    entries, wanted = overview.entries, text.strip().replace("\\", "/")
    by_path = [entry for path, entry in entries.items() if f"/{path}".replace("\\", "/").endswith(f"/{wanted}")]
    by_receipt = [entry for entry in entries.values() if entry.latest.list.receipt == wanted.upper()]
    found = [entries[text]] if text in entries else by_path or by_receipt or _by_player(overview, text)
    if not found:
        names = [*entries, *(player.name for player in overview.register.players if player.name)]
        hint = did_you_mean([name for name in get_close_matches(text[:200], names, n=3) if name != text])
        cause = say("No entry is known as %(text)s. Give its path, its receipt or its player.", text=quoted(text))
        raise InputError(sentences(cause, hint))
    return only_one(found, text)


def only_one(found: list[Entry], text: str) -> Entry:
    """The entry that `text` means, of one or more that it fits."""
    if len(found) > 1:
        paths = some_of([entry.origin.path for entry in found], most=_MOST_NAMED)
        raise InputError(
            say("%(text)s fits several entries: %(paths)s. Give the path of one.", text=quoted(text), paths=paths)
        )
    return found[0]


def find_player(overview: Overview, text: str) -> Player:
    """By ID, name or address; or as "NAME, ID …" or "NAME (line N)", where namesakes make that needful."""
    players = overview.register.players
    found = [player for player in players if text in (str(player), _with_line(player))]
    found = found or [player for player in players if _fits(player, text)]
    if len(found) > 1:
        names = some_of([quoted(str(p) if p.player_id else _with_line(p), 200) for p in found], most=_MOST_NAMED)
        raise InputError(say("%(text)s fits several players. Give one of %(names)s.", text=quoted(text), names=names))
    if not found:
        hint = did_you_mean(get_close_matches(text[:200], [player.name for player in players if player.name], n=3))
        cause = say("No player is known as %(text)s.", text=quoted(text))
        raise InputError(sentences(cause, hint, say("The ruling `register` adds one.")))
    return found[0]


def entries_of(overview: Overview, player: Player) -> list[Entry]:
    return [overview.entries[path] for path, owner in overview.owners.items() if owner == player]


def _by_player(overview: Overview, text: str) -> list[Entry]:
    def fits(path: str, entry: Entry) -> bool:
        own = Player(entry.details.get("player"), entry.details.get("player-id"), entry.details.get("email"))
        return any(player and _fits(player, text) for player in (overview.owners.get(path), own))

    found = [entry for path, entry in overview.entries.items() if fits(path, entry)]
    return [entry for entry in found if entry.origin.path in overview.reports] or found


def _fits(player: Player, text: str) -> bool:
    own, (name, both, number) = Identity.of(player.name, player.player_id), text.rpartition(", ID ")
    if both:
        return own == Identity.of(name, number)
    is_id = bool(own.number) and own.number == id_key(text)
    is_name = bool(own.name) and own.name == Identity.of(text, None).name
    is_address = bool(text) and text.lower() == (player.email or "").lower()
    return is_id or is_name or is_address


def _with_line(player: Player) -> str:
    return f"{player} (line {player.line})"
