"""Writes a YAML deck."""

from collections.abc import Iterable

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck, Mention
from deckcheck.decks.files.listing import entry_lines, written_name
from deckcheck.decks.files.yaml_deck.file_format import DETAIL_KEYS
from deckcheck.support.yamltree import as_scalar


def write(deck: Deck, cards: CardIndex) -> str:
    def mentioned(mentions: Iterable[Mention], indent: str, counted: bool = True) -> list[str]:
        entries = ((f"{m.copies} " if counted else "") + written_name(m.ref, cards) for m in mentions)
        return [f"{indent}- {as_scalar(entry)}" for entry in entries]

    words = {"name": deck.name, "format": deck.format, "date": deck.date}
    words |= {key: value for key, value in deck.details.items() if key in DETAIL_KEYS}
    # A typed list may have details for which YAML has no key.
    if others := [
        f"{key.title()}: {value}" for key, value in deck.details.items() if key not in (*DETAIL_KEYS, "surname")
    ]:
        words["notes"] = "; ".join(filter(None, [words.get("notes"), *others]))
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
