"""Reads a YAML deck."""

import re

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import MOST_CARDS, SECTION_NAMED, Deck, Mention, NamedHand, Plan
from deckcheck.decks.doubts import Addition, Doubt, Reading
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.side_start import Layout
from deckcheck.decks.files.yaml_deck.entries import yaml_entries
from deckcheck.decks.files.yaml_deck.keys import DETAIL_KEYS, YAML_KEYS
from deckcheck.decks.files.yaml_deck.quoting import quote_names
from deckcheck.decks.notes import SecondMainDeck, UnreadText
from deckcheck.support.days import DAY_WORDS, parse_day
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say
from deckcheck.support.wording import quoted, unknown_choice
from deckcheck.support.yamltree import Node, parse_yaml

_SIZE_KEYS = {"min", "max", "exactly", "extra-monsters"}


def read(file: DeckFile) -> Deck:
    cards = file.cards
    text = quote_names(file.text, cards)
    source = text.split("\n")
    deck = Collector(cards, file.limits)
    words: dict[str, str] = {}
    groups: dict[str, list[Mention]] = {}
    siding: dict[str, Plan] = {}
    hands: dict[str, NamedHand] = {}
    grouped_sections: list[Node] = []
    second_main: tuple[Node, int] | None = None
    root = parse_yaml(text)
    for key, value in root.fields(say("A YAML deck")) if root else ():
        name = key.text.lower()
        if name not in YAML_KEYS:
            raise DeckError(_unknown_key(key.text), key.line)
        if name == "main" and deck.refs["main"]:
            deck.notes.append(SecondMainDeck(key.line))
            second_main = second_main or (key, len(deck.refs["main"]))
        deck.heading_lines.setdefault(name, key.line)
        if section := SECTION_NAMED.get(name):
            if value.kind == "mapping" and value.items and all(bound.text in _SIZE_KEYS for bound, _ in value.pairs()):
                raise DeckError(say("This is a format file, not a deck: it gives a size in place of cards."), key.line)
            for entry, line, times, _ in yaml_entries(value, source, cards):
                deck.add_entry(section, cards.entries[entry], line, times)
        elif name == "groups":
            for group, members in value.fields("groups"):
                if bare(group.text).removesuffix("deck") in SECTIONS:
                    grouped_sections.append(group)
                groups.setdefault(group.text, []).extend(_mentions(members, source, cards))
        elif name == "hands":
            for title, condition in value.fields("hands"):
                if title.text in hands:
                    raise DeckError(say("There are two hands called %(text)s.", text=quoted(title.text)), title.line)
                hands[title.text] = NamedHand(" ".join(condition.scalar(say("A hand's condition")).split()), title.line)
                if re.match(r"[1-9]x? ", condition.text):  # An entry, and no condition.
                    deck.add_uncounted_text(condition.text, title.line)
        elif name == "siding":
            for title, swaps in value.fields("siding"):
                if title.text in siding:
                    raise DeckError(
                        say("There are two siding plans called %(text)s.", text=quoted(title.text)), title.line
                    )
                siding[title.text] = _plan(title, swaps, source, cards)
        elif not value.is_null and words.setdefault(name, _word(name, value)) != _word(name, value):
            raise DeckError(say("The key %(name)s is given twice, with different values.", name=quoted(name)), key.line)
    if deck.heading_lines.keys().isdisjoint(SECTIONS):
        raise DeckError(say("This is not a deck: it has no `main:` key."), 1)
    if second_main:
        key, first_size = second_main
        first_alone = Reading(moved=len(deck.refs["main"]) - first_size, target=None)
        deck.notes.append(Doubt(key.line, "second-deck", f"{key.text}:", first_alone))
    for group in grouped_sections:
        _doubt_grouped_section(group, groups[group.text], deck)
    for name in sorted(words.keys() - {"format", "date", "player-id", "skill"}):
        for said in words[name].split("\n"):
            deck.add_uncounted_text(said, deck.heading_lines[name], "note" if name == "notes" else "label")
    if "#" in text:
        _note_counts_in_comments(source, deck)
    return deck.deck(
        file,
        "yaml",
        Layout(file.lines, has_sections=True) if re.search(r"[#(（]|\n\s*\n", text) else None,
        name=words.get("name"),
        format=words.get("format"),
        date=words.get("date"),
        details={key: words[key] for key in DETAIL_KEYS if key in words},
        groups=groups,
        siding=siding,
        hands=hands,
        skill=words.get("skill") and (words["skill"], deck.heading_lines["skill"]),
    )


def _doubt_grouped_section(group: Node, members: list[Mention], deck: Collector) -> None:
    """A group called `side` may be the Side Deck, indented by mistake."""
    section = SECTION_NAMED[bare(group.text).removesuffix("deck")]
    held = {deck.cards.identity(ref) for refs in deck.refs.values() for ref in refs}
    if section not in deck.heading_lines or any(deck.cards.identity(member.ref) not in held for member in members):
        added = tuple(Addition(section, member.ref, member.copies) for member in members)
        text = f"{group.text}:"
        deck.notes += [UnreadText(group.line, text), Doubt(group.line, "uncounted", text, Reading(added))]


def _note_counts_in_comments(source: list[str], deck: Collector) -> None:
    refs_by_line = {
        line: ref for name, lines in deck.lines.items() for line, ref in zip(lines, deck.refs[name], strict=True)
    }
    for line, ref in refs_by_line.items():
        comment = source[line - 1].rpartition(" #")[2]
        if re.fullmatch(r"\s*(?:[x×]\s?[2-9]|[2-9]\s?(?:[x×]|copies))\s*", comment):
            deck.add_uncounted_text(comment, line, "remark", ref)


def _unknown_key(key: str) -> str:
    if key in ("deck", "cards", "conditions"):
        return say(
            "Unknown key %(key)s: this looks like another tool's YAML. Put the cards under main, extra and side.",
            key=quoted(key),
        )
    return unknown_choice(say("key"), key, YAML_KEYS)


def _word(key: str, value: Node) -> str:
    word = value.scalar(quoted(key)).strip()
    if not value.style and value.end.line > value.start.line and " - " in word:
        raise DeckError(
            say("The `- ` lines below would be read as part of %(key)s, not as cards.", key=quoted(key)), value.line
        )
    return parse_day(word, value.line) if key == "date" and word not in DAY_WORDS else word


def _mentions(node: Node, source: list[str], cards: CardIndex) -> list[Mention]:
    mentions = []
    for text, line, times, _ in yaml_entries(node, source, cards):
        entry = cards.entries[text]
        mentions.append(Mention(entry.ref, entry.copies * times, line))
    if sum(mention.copies for mention in mentions) > MOST_CARDS:
        raise DeckError(say("This is over the limit of %(limit)s cards.", limit=Figure(f"{MOST_CARDS:,}")), node.line)
    return mentions


def _plan(title: Node, swaps: Node, source: list[str], cards: CardIndex) -> Plan:
    sides: dict[str, list[Mention]] = {"out": [], "in": []}
    for direction, entries in swaps.fields(say("A siding plan")):
        if direction.text not in sides:
            raise DeckError(unknown_choice(say("key"), direction.text, sides), direction.line)
        sides[direction.text] += _mentions(entries, source, cards)
    return Plan(title.line, sides["out"], sides["in"])
