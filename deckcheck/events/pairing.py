"""Pairs the links in a sign-up sheet with the files that were uploaded. What is not clear is said, and not guessed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.names import bare
from deckcheck.decks.deck import ROW, SHEET, UPLOAD_DOUBT
from deckcheck.decks.players import name_key
from deckcheck.events.result import Player
from deckcheck.events.submissions import row_of
from deckcheck.events.uploaders import Uploader, Uploaders
from deckcheck.intake.incoming import EnclosedText
from deckcheck.intake.uploads import UploadName
from deckcheck.support.messages import say, say_count, sentences
from deckcheck.support.origin import Origin
from deckcheck.support.wording import some_of

_OF_ONE_PLAYER = ("player", "surname", "player-id", "email")
_SHORTEST_CUT_TITLE = 30
_MOST_HINTS = 3
_RENAME = say(
    'To settle it, put the player\'s ID in the name of the file, or end that in their name: "deck - Name.ydk".'
)

_Links = dict[int, EnclosedText]
"""By place among the cells. Paths cannot tell entries apart, since two Sources may have one name."""


class Upload(NamedTuple):
    at: int
    origin: Origin
    name: UploadName
    said: Sequence[Mapping[str, str]]
    """The details of each of its entries. Empty if it is no deck, and was passed over."""


class Pairing(NamedTuple):
    rows: dict[int, EnclosedText]
    """By a file's `at`, the cell that it stands in for. One that is in doubt has a cell with only that doubt."""
    cells: dict[int, EnclosedText]
    """By place, the cells that are left: those that hold decks, and the links that have no file."""


def pair(cells: Sequence[EnclosedText], uploads: Sequence[Upload], roster: Sequence[Player]) -> Pairing:
    names_by_row, links = defaultdict(set), {}
    for at, cell in enumerate(cells):
        sheet, row = row_of(cell.origin, {})
        names_by_row[sheet, row].add(cell.details.get("player", ""))
        if cell.question is not None:
            links[at] = _with(cell, {SHEET: sheet, ROW: row})
    pairing = Pairing({}, dict(enumerate(cells)))
    for asked, sent in _by_question(links, uploads):
        _pair_question(asked, sent, Uploaders(asked.values(), names_by_row, roster), pairing)
    return pairing


def _by_question(links: _Links, uploads: Sequence[Upload]) -> Iterator[tuple[_Links, list[Upload]]]:
    """The links and the files of each question of the form.

    Each question has a folder. The questions whose folders are not there share the files of all other folders.
    """
    titles = {at: bare(link.question or "") for at, link in links.items()}
    known, sent = set(titles.values()), defaultdict(list)
    for upload in uploads:
        sent[_title_of(bare(upload.name.question), known)].append(upload)
    asked: defaultdict[str, _Links] = defaultdict(dict)
    for at, title in titles.items():
        asked[title if title in sent else ""][at] = links[at]
    return ((own, sent[title]) for title, own in asked.items())


def _title_of(folder: str, titles: set[str]) -> str:
    """The question that a folder is named after. A long name may have been cut short."""
    longer = [title for title in titles if len(folder) >= _SHORTEST_CUT_TITLE and title.startswith(folder)]
    return folder if folder in titles else longer[0] if len(longer) == 1 else ""


def _pair_question(links: _Links, uploads: list[Upload], uploaders: Uploaders, pairing: Pairing) -> None:
    links_of: defaultdict[Uploader, _Links] = defaultdict(dict)
    for at, link in links.items():
        links_of[Uploader.of(link.details)][at] = link
    accounts, files_of, unclear = {name_key(upload.name.account) for upload in uploads}, defaultdict(list), []
    for upload in uploads:
        if len(fitting := uploaders.fitting(upload.name, upload.said, accounts)) == 1:
            files_of[fitting.pop()].append(upload)
        elif upload.said:
            unclear.append((upload, fitting))
    for who, files in files_of.items():
        _pair_player(links_of[who], files, pairing)
    waiting = {who for who, own in links_of.items() if not pairing.cells.keys().isdisjoint(own)}
    perhaps = defaultdict(list)
    for upload, fitting in unclear:
        hints = uploaders.resembling(upload.name) & waiting or waiting
        likely = fitting or (hints if len(hints) <= _MOST_HINTS else ())
        places = sorted(at for who in likely for at in links_of[who])
        if places or upload.name.question:
            hint = places and say("It may be that of %(rows)s.", rows=some_of(_rows(links[at] for at in places), "or"))
            doubt = sentences(
                say("Nothing shows clearly whose upload this is, so it was paired with no row."), hint, _RENAME
            )
            pairing.rows[upload.at] = EnclosedText(upload.origin, "", {UPLOAD_DOUBT: doubt})
        for at in pairing.cells.keys() & places:
            perhaps[at].append(upload.origin.path)
    for at, paths in perhaps.items():
        guess = say("This row's file may be %(paths)s, but nothing shows that clearly.", paths=some_of(paths, "or"))
        doubt = sentences(guess, _RENAME)
        pairing.cells[at] = _with(pairing.cells[at], {UPLOAD_DOUBT: doubt})


def _pair_player(own: _Links, files: list[Upload], pairing: Pairing) -> None:
    """Pairs one player's files with their links. A download's numbering does not tell which file came first."""
    links = list(own.values())
    cell, rows = _in_common(links), _rows(links)
    if len(rows) > 1 or len(files) > len(links):
        doubt = say(
            "This player has %(links)s in %(rows)s, and %(files)s. Nothing tells which file is behind which link, so "
            "none replaces another. Open the links, and take out the rows and the files that do not count.",
            links=say_count("%(count)s link", "%(count)s links", len(links)),
            rows=some_of(rows),
            files=say_count("%(count)s file", "%(count)s files", len(files)),
        )
        # Without a time it replaces nothing, and nothing replaces it.
        details = {key: value for key, value in cell.details.items() if key != "submitted"}
        cell = cell._replace(details={**details, SHEET: links[0].details[SHEET], UPLOAD_DOUBT: doubt})
    for upload in files:
        has_several = len({(who.number, who.name) for who in map(Uploader.of, upload.said)}) > 1
        pairing.rows[upload.at] = _for_several_players(cell) if has_several else cell
    for at in list(own)[: len(files)]:
        del pairing.cells[at]


def _in_common(links: Sequence[EnclosedText]) -> EnclosedText:
    """What holds of a file whichever of these links it is behind, with all that was not read on their rows."""
    first = links[0]
    details = {
        key: value
        for key, value in first.details.items()
        if key in _OF_ONE_PLAYER or all(link.details.get(key) == value for link in links)
    }
    return first._replace(
        details=details,
        name=first.name if all(link.name == first.name for link in links) else None,
        beside=list(dict.fromkeys(text for link in links for text in link.beside)),
        unread=list(dict.fromkeys(text for link in links for text in link.unread)),
        notes=list(dict.fromkeys(note for link in links for note in link.notes)),
    )


def _for_several_players(cell: EnclosedText) -> EnclosedText:
    """The cell without one player's details, so that a file with a whole team's lists keeps their names."""
    details = {key: value for key, value in cell.details.items() if key not in _OF_ONE_PLAYER}
    sender = {"sender": cell.details["email"]} if "email" in cell.details else {}
    return cell._replace(details=sender | details, name=None)


def _with(cell: EnclosedText, details: Mapping[str, str]) -> EnclosedText:
    return cell._replace(details={**cell.details, **details})


def _rows(links: Iterable[EnclosedText]) -> list[str]:
    """Their paths, each once."""
    return list(dict.fromkeys(f"{link.details[SHEET]}#{link.details[ROW]}" for link in links))
