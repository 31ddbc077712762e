"""deckcheck's own deck file."""

from collections.abc import Iterable, Iterator

from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_CARDS, SECTIONS, Collector, Deck, Mention, Plan
from deckcheck.decks.files.detect import DETAIL_KEYS, YAML_KEYS
from deckcheck.decks.files.listing import entry_lines, written_name
from deckcheck.decks.files.yaml_entries import entry_spans
from deckcheck.decks.files.yaml_quoting import quote_names
from deckcheck.support.days import parse_day
from deckcheck.support.errors import DeckError
from deckcheck.support.wording import quoted, unknown_choice
from deckcheck.support.yamltree import Node, as_scalar, parse_yaml


def read(text: str, path: str, cards: CardIndex) -> Deck:
    source = quote_names(text, cards)
    deck = Collector()
    words: dict[str, str] = {}
    groups: dict[str, list[Mention]] = {}
    siding: dict[str, Plan] = {}
    root = parse_yaml(source)
    for key, value in root.fields("A YAML deck") if root else ():
        name = key.text.lower()
        if name not in YAML_KEYS:
            raise DeckError(_unknown_key(key.text), key.line)
        deck.heading_lines.setdefault(name, key.line)
        if name in SECTIONS:
            deck.add_all(name, _counted(value, source, cards))
        elif name == "groups":
            for group, members in value.fields("groups"):
                groups.setdefault(group.text, []).extend(_mentions(members, source, cards))
        elif name == "siding":
            for title, swaps in value.fields("siding"):
                if title.text in siding:
                    raise DeckError(f"There are two siding plans called {quoted(title.text)}.", title.line)
                siding[title.text] = _plan(title, swaps, source, cards)
        elif not value.is_null and words.setdefault(name, _word(name, value)) != _word(name, value):
            raise DeckError(f"The key {quoted(name)} is given twice, with different values.", key.line)
    if deck.heading_lines.keys().isdisjoint(SECTIONS):
        raise DeckError("This is not a deck: it has no `main:` key.", 1)
    return deck.deck(
        path,
        "yaml",
        name=words.get("name"),
        format=words.get("format"),
        date=words.get("date"),
        details={key: words[key] for key in DETAIL_KEYS if key in words},
        groups=groups,
        siding=siding,
    )


def write(deck: Deck, cards: CardIndex) -> str:
    def mentioned(mentions: Iterable[Mention], indent: str, counted: bool = True) -> list[str]:
        entries = ((f"{m.copies} " if counted else "") + written_name(m.ref, cards) for m in mentions)
        return [f"{indent}- {as_scalar(entry)}" for entry in entries]

    words = {"name": deck.name, "format": deck.format, "date": deck.date, **deck.details}
    lines = [f"{key}: {word if key == 'date' else as_scalar(word)}" for key, word in words.items() if word]
    for section in SECTIONS:
        lines += [f"{section}:", *(f"  - {as_scalar(line)}" for line in entry_lines(deck.section(section), cards))]
    if deck.groups:
        lines.append("groups:")
    for group, members in deck.groups.items():
        lines += [f"  {as_scalar(group)}:", *mentioned(members, "    ", counted=False)]
    if deck.siding:
        lines.append("siding:")
    for title, plan in deck.siding.items():
        lines += [f"  {as_scalar(title)}:", "    out:", *mentioned(plan.outgoing, "      ")]
        lines += ["    in:", *mentioned(plan.incoming, "      ")]
    return "\n".join(lines) + "\n"


def _unknown_key(key: str) -> str:
    if key in ("deck", "cards", "conditions"):
        return (
            f"Unknown key {quoted(key)}: this looks like another tool's YAML. Put the cards under main, extra and side."
        )
    return unknown_choice("key", key, YAML_KEYS)


def _word(key: str, value: Node) -> str:
    word = value.scalar(quoted(key)).strip()
    if not value.style and value.end.line > value.start.line and " - " in word:
        raise DeckError(f"The `- ` lines below would be read as part of {quoted(key)}, not as cards.", value.line)
    return parse_day(word, value.line) if key == "date" and word != "upcoming" else word


def _counted(node: Node, source: str, cards: CardIndex) -> Iterator[tuple[CardRef, int, int]]:
    for text, line, times, _ in entry_spans(node, source, cards):
        entry = cards.entries[text]
        yield entry.ref, entry.copies * times, line


def _mentions(node: Node, source: str, cards: CardIndex) -> list[Mention]:
    mentions = list(map(Mention._make, _counted(node, source, cards)))
    if sum(mention.copies for mention in mentions) > MOST_CARDS:
        raise DeckError(f"This is over the limit of {MOST_CARDS:,} cards.", node.line)
    return mentions


def _plan(title: Node, swaps: Node, source: str, cards: CardIndex) -> Plan:
    sides: dict[str, list[Mention]] = {"out": [], "in": []}
    for direction, entries in swaps.fields("A siding plan"):
        if direction.text not in sides:
            raise DeckError(unknown_choice("key", direction.text, sides), direction.line)
        sides[direction.text] += _mentions(entries, source, cards)
    return Plan(title.line, sides["out"], sides["in"])
