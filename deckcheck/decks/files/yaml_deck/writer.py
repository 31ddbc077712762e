"""Writes a YAML deck, or the same as JSON."""

from collections.abc import Iterable
from typing import Literal, get_args

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.cards.unsure import as_typed
from deckcheck.decks.deck import OF_PAIRING, Deck, Mention
from deckcheck.decks.files.listing import entry_lines, written_name
from deckcheck.decks.files.yaml_deck.keys import DETAIL_KEYS
from deckcheck.support.yamltree import Node, as_scalar, parse_yaml, portable_json

SettingKey = Literal["groups", "hands", "siding"]
_NOT_IN_NOTES = (*DETAIL_KEYS, *OF_PAIRING, "surname")


def word_line(key: str, word: str) -> str:
    """The line of a top-level key such as `name`."""
    return f"{key}: {word if key == 'date' else as_scalar(word)}"


def setting_lines(deck: Deck, key: SettingKey, name: str, cards: CardIndex) -> list[str]:
    """One group, hand or siding plan, without its indentation."""

    def mentioned(mentions: Iterable[Mention], indent: str, counted: bool = True) -> list[str]:
        entries = ((f"{m.copies} " if counted else "") + written_name(m.ref, cards) for m in mentions)
        return [f"{indent}- {as_scalar(entry)}" for entry in entries]

    title = f"{as_scalar(name)}:"
    if key == "hands":
        return [f"{title} {as_scalar(deck.hands[name].condition)}"]
    if key == "groups":
        return [title, *mentioned(deck.groups[name], "  ", counted=False)]
    plan = deck.siding[name]
    return [title, "  out:", *mentioned(plan.outgoing, "    "), "  in:", *mentioned(plan.incoming, "    ")]


def write(deck: Deck, cards: CardIndex) -> str:
    words = {"name": deck.name, "format": deck.format, "date": deck.date}
    words["skill"] = deck.skill and as_typed(cards.label(deck.skill.ref))
    words |= {key: value for key, value in deck.details.items() if key in DETAIL_KEYS}
    # A typed list may have details for which YAML has no key.
    if others := [f"{key.title()}: {value}" for key, value in deck.details.items() if key not in _NOT_IN_NOTES]:
        words["notes"] = "; ".join(filter(None, [words.get("notes"), *others]))
    lines = [word_line(key, word) for key, word in words.items() if word]
    for section in SECTIONS:
        lines += [f"{section}:", *(f"  - {as_scalar(line)}" for line in entry_lines(deck.section(section), cards))]
    for key in get_args(SettingKey):
        lines += [f"{key}:"] if getattr(deck, key) else []
        lines += [f"  {line}" for name in getattr(deck, key) for line in setting_lines(deck, key, name, cards)]
    return "\n".join(lines) + "\n"


def write_json(deck: Deck, cards: CardIndex) -> str:
    """It is made from the YAML, so that the two cannot differ."""
    root = parse_yaml(write(deck, cards))
    assert root
    return portable_json(_plain(root), indent=2) + "\n"


def _plain(node: Node) -> object:
    """Only a list of cards is ever written with no value."""
    if node.kind == "mapping":
        return {key.text: _plain(value) for key, value in node.pairs()}
    return node.text if node.kind == "scalar" and not node.is_null else list(map(_plain, node.items))
