"""Loads a user's own format and list files."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import COLLECTION_LIMITS
from deckcheck.decks.skills import with_skill_placed
from deckcheck.formats.banlist import BanList
from deckcheck.formats.format import Format
from deckcheck.formats.format_file import FormatFile
from deckcheck.formats.games.game import Game
from deckcheck.formats.games.table import GAMES
from deckcheck.formats.house_lists import HouseLists
from deckcheck.formats.lflist import looks_like_lflist, read_lflists
from deckcheck.formats.list_file import read_list
from deckcheck.formats.request import DEFAULT_FORMAT, names_a_file, resolve_format_path
from deckcheck.formats.rule_files import RuleFiles
from deckcheck.intake.incoming import IncomingFile
from deckcheck.intake.reading import read_decks
from deckcheck.support.days import NO_DAY, Day
from deckcheck.support.errors import FormatError, InputError
from deckcheck.support.origin import Origin
from deckcheck.support.wording import listing, quoted, unknown_choice


class Library(Protocol):
    """What loading needs of the catalog."""

    files: RuleFiles

    def built_in(self, name: str) -> Format | None: ...
    def unknown_format(self, name: str) -> str: ...
    def cards_of(self, game: Game) -> CardIndex: ...


def load_format(path: str, library: Library) -> Format:
    """Follows `extends` up to a built-in format, then applies the files from there down."""
    files: dict[str, FormatFile] = {}
    name, naming = path, _Naming(None, None)
    while (format := library.built_in(name)) is None:
        within_reach = library.files.named_by(naming.path)
        if not names_a_file(name) and not within_reach.is_file(name):
            raise FormatError(library.unknown_format(name), naming.line, naming.path)
        if files and not within_reach.exists(name):
            raise FormatError(f"There is no format file {quoted(os.path.basename(name))}.", naming.line, naming.path)
        with _blaming(name):
            if files and not library.files.is_file(name):
                raise InputError("This is not a plain file.")
            file = FormatFile(name, library.files.text(name), library.cards_of(Format().game))
        if files.setdefault(library.files.identity(name), file) is not file:
            raise FormatError("These format files extend each other in a circle.", naming.line, naming.path)
        naming = _Naming(name, file.line_of("extends"))
        name = resolve_format_path(os.path.dirname(name), file.settings.get("extends", DEFAULT_FORMAT))
    for file in reversed(files.values()):
        format = _extended_by(file, format, library)
    _check_sizes(format, list(files.values()))
    return format


def _extended_by(file: FormatFile, format: Format, library: Library) -> Format:
    """The format with one more file applied, and with the collection and the lists that the file names."""
    with _blaming(file.path):
        cards = library.cards_of(GAMES[file.settings.get("game", format.game.name)])
        spec = dict(file.spec(cards))
    read = [*format.files, file.path]
    if "collection" in spec:
        path = _named_file(file, "collection", library.files)
        spec["collection"] = load_collection(path, cards, library)
        read.append(path)
    if spec.get("banlist"):
        path = _named_file(file, "banlist", library.files)
        spec["banlist"] = lists = load_lists(path, spec.get("banlist_name"), cards, library)
        read += lists.files if isinstance(lists, HouseLists) else [path]
    return format.extended(spec)._replace(files=tuple(read))


def load_lists(path: str, name: str | None, cards: CardIndex, library: Library) -> BanList | HouseLists:
    """One list from a file, or the dated lists in a folder."""
    with _blaming(path):
        held = library.files.files_in(path)
    if held is None:
        return load_list(path, name, cards, library)
    if name:
        raise FormatError("This is a folder, whose lists go by their days. Leave `banlist-name` out.", path=path)
    # Whatever its ending, since a list that was saved as week-2.yaml.txt must not be passed over in silence.
    lists = {file: load_list(file, None, cards, library) for file in held if not file.lower().endswith(".md")}
    if not lists:
        raise FormatError("This folder has no list. Each is a YAML file with an `effective` day.", path=path)
    if undated := [file for file, banlist in lists.items() if not banlist.effective]:
        cause = f"A list in a folder needs its day, as in `effective: 2026-06-01`. None is in {listing(undated)}."
        raise FormatError(cause, 1, undated[0])
    files_by_day: defaultdict[Day, list[str]] = defaultdict(list)
    for file, banlist in lists.items():
        files_by_day[banlist.effective or NO_DAY].append(file)
    for day, files in files_by_day.items():
        if files[1:]:
            raise FormatError(f"{listing(files)} take effect on the same day, {day}. Keep one.", 1, files[-1])
    return HouseLists(path, {day: lists[file] for day, (file,) in sorted(files_by_day.items())}, tuple(lists))


def load_list(path: str, name: str | None, cards: CardIndex, library: Library) -> BanList:
    with _blaming(path):
        text, unnamed = library.files.text(path), Path(path).name
        lists = (
            read_lflists(text, cards, unnamed) if looks_like_lflist(text) else [read_list(text, cards, unnamed, path)]
        )
        names = [banlist.name for banlist in lists]
        if name is None and len(lists) > 1:
            how = "Pick one with --banlist-name, or `banlist-name` in a file"
            raise InputError(f"It holds {len(lists)} lists. {how}: {', '.join(names)}.")
        fitting = [banlist for banlist in lists if name is None or banlist.name.lower() == name.lower()]
        if len(fitting) > 1:
            raise InputError(f"It holds {len(fitting)} lists called {name}. Give each a name of its own.")
        if not fitting:
            raise InputError(unknown_choice("list", name or "", names))
    return fitting[0]


def _named_file(file: FormatFile, key: str, files: RuleFiles) -> str:
    path = os.path.join(os.path.dirname(file.path), file.settings[key])
    within_reach = files.named_by(file.path)
    if not (within_reach.is_file(path) or (key == "banlist" and within_reach.files_in(path) is not None)):
        raise FormatError(f"There is no {key} file {quoted(file.settings[key])}.", file.line_of(key), file.path)
    return path


def load_collection(path: str, cards: CardIndex, library: Library) -> Counter[int]:
    """Every entry must be a card, since one that was left out would count as not owned."""
    owned: Counter[int] = Counter()
    with _blaming(path):
        data = library.files.data(path)
        content = data if data.startswith((b"PK", b"%PDF", b"\xd0\xcf")) else library.files.text(path)
        for deck in read_decks(IncomingFile(content, Origin(path), cards, limits=COLLECTION_LIMITS)):
            if isinstance(deck, InputError):
                raise deck
            for ref, _, line in with_skill_placed(deck).placed():
                if (card := cards.by_ref[ref]) is None:
                    raise InputError(str(explain_unknown(ref, cards)), line)
                owned[card.key] += 1
    return owned


class _Naming(NamedTuple):
    """The file and the line that named a format."""

    path: str | None
    line: int | None


def _check_sizes(format: Format, files: list[FormatFile]) -> None:
    """A file can set one bound of a size and inherit another that contradicts it."""
    for section in SECTIONS:
        for size in (sizes[section] for sizes in (format.sizes, *format.before.values())):
            if size.is_impossible:
                file = next((file for file in files if file.line_of(section)), files[0])
                cause = f"`{section}` ends up with min {size.min} and max {size.max}, as one is inherited. Set both."
                raise FormatError(cause, file.line_of(section) or file.line_of("before"), file.path)


@contextmanager
def _blaming(path: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FormatError(error.cause, error.line, path) from error
