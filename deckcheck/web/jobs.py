"""The work behind each route that takes a deck. A helper process imports this, so it loads no web framework."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from deckcheck.decks.deck import Deck
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.rules.finding import document
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.messages import say
from deckcheck.support.source import Source
from deckcheck.support.wording import card_names, some_of
from deckcheck.workspace.editor import DeckEditor
from deckcheck.workspace.options import FormatOptions
from deckcheck.workspace.workspace import Workspace

Document = Mapping[str, object]
_ZIP = b"PK\3\4"
_PACKED = (_ZIP, b"%PDF-", b"\xd0\xcf\x11\xe0")
_OFFICE_PARTS = frozenset({"[Content_Types].xml", "mimetype"})


@dataclass(frozen=True)
class Upload:
    """A file that was sent, which of its decks is meant, the rules to go by, and the language to answer in."""

    name: str | None
    content: bytes
    part: int | None
    rules: FormatOptions
    lang: str = "en"

    @cached_property
    def source(self) -> Source:
        """The file as a Source. An archive is told by its name, so one that was sent without a name is given one."""
        return Source(self.name or ("deck.zip" if _is_archive(self.content) else "deck"), self.content)

    def is_light(self, most_bytes: int) -> bool:
        return len(self.content) <= most_bytes and not any(mark in self.content for mark in _PACKED)

    def deck(self, workspace: Workspace) -> Deck:
        view = workspace.view(self.source, part=self.part or 1, **self.rules)
        if self.part is None and len(view.reports) > 1:
            raise InputError(
                say("The file holds %(number)s decks. Choose one with `part`.", number=len(view.reports)),
                path=self.source.name,
            )
        return view.readable_deck()


def _is_archive(content: bytes) -> bool:
    """Whether it is a zip, but no Word file or workbook. A damaged one counts, so its reader says what is wrong."""
    if not content.startswith(_ZIP):
        return False
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError), zipfile.ZipFile(io.BytesIO(content)) as packed:
        return _OFFICE_PARTS.isdisjoint(packed.namelist())
    return True


def check(workspace: Workspace, upload: Upload, **options: bool) -> Document:
    flags: dict[str, Any] = {**options, **upload.rules}
    return workspace.check_sources([upload.source], with_cards=True, **flags).to_dict(workspace.language(upload.lang))


def view(
    workspace: Workspace,
    upload: Upload,
    change: Callable[[DeckEditor], Sequence[str]] | None = None,
    rewrite: str | None = None,
) -> Document:
    language, part = workspace.language(upload.lang), upload.part or 1
    found = workspace.view(upload.source, part=part, change=change, rewrite=rewrite, language=language, **upload.rules)
    return found.to_dict(language)


def read(workspace: Workspace, upload: Upload) -> Deck | DeckError:
    """The file's one deck, or why it has none."""
    try:
        if upload.source.name.lower().endswith(".zip"):
            return upload.deck(workspace)
        return workspace.load_deck(upload.source, **upload.rules)
    except DeckError as error:
        return error


def study(workspace: Workspace, upload: Upload, method: str, **options: object) -> Document:
    """The document of a Workspace method that takes one deck."""
    result = getattr(workspace, method)(upload.deck(workspace), **options, **upload.rules)
    return cast(Document, result.to_dict(workspace.language(upload.lang)))


def convert(workspace: Workspace, upload: Upload, **options: Any) -> Document:
    return study(workspace, upload, "convert", language=workspace.language(upload.lang), **options)


def meta(workspace: Workspace, upload: Upload, archetype: str | None) -> Document:
    return workspace.meta([upload.source], archetype=archetype, **upload.rules).to_dict(workspace.language(upload.lang))


def collection(workspace: Workspace, upload: Upload) -> Document:
    """A collection in its short form: a line with the passcode for each copy that a deck could use."""
    rules = workspace.ruleset(Deck(), collection=upload.source, **upload.rules)
    owned = [(card, n) for key, n in (rules.format.collection or {}).items() if (card := rules.cards.by_key[key])]
    lacking = [card.name for card, _ in owned if not card.passcode]
    lines = (str(card.passcode) for card, copies in owned if card.passcode for _ in range(min(copies, UNLIMITED)))
    caveats = (
        [say("left out, for want of a passcode: %(lacking)s.", lacking=some_of(card_names(lacking)))] if lacking else []
    )
    return workspace.language(upload.lang).document({**document(caveats=caveats), "passcodes": "\n".join(lines)})


def need(workspace: Workspace, upload: Upload, collection: Source | None) -> Document:
    return workspace.need([upload.deck(workspace)], collection, **upload.rules).to_dict(workspace.language(upload.lang))


def picture(workspace: Workspace, upload: Upload, art: bool) -> bytes:
    return workspace.picture(
        upload.deck(workspace), art=art, fetch=False, language=workspace.language(upload.lang), **upload.rules
    ).png


def sheet(workspace: Workspace, upload: Upload, **options: Any) -> bytes:
    """The deck list as a PDF. A siding plan is no part of it, so a faulty one does not hold it up."""
    deck = upload.deck(workspace)._replace(siding={})
    return workspace.sheet(
        [deck if upload.name else deck._replace(path="")],
        language=workspace.language(upload.lang),
        **options,
        **upload.rules,
    ).pdf
