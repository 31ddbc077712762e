"""Ways to make one change in a YDK file or a text list, best first."""

import re
from collections import Counter
from collections.abc import Iterator

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import SECTIONS, Deck
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.lines import Change, Lines, lead_of
from deckcheck.decks.files.ydk import MARKERS


def rewrites(lines: Lines, deck: Deck, change: Change, name: str, cards: CardIndex) -> Iterator[str]:
    """`name` is how to write the card. A removal is always of one copy."""
    placed = [(ref, line) for ref, section, line in deck.placed() if section == change.section]
    is_ydk = deck.file_format == "ydk"
    holding = Counter(line for ref, line in placed if ref == change.ref)
    if change.delta < 0:
        for number in sorted(holding, key=lambda number: (bool(_comment(lines[number], cards)), -number)):
            if holding[number] == 1:
                yield lines.without(number, _comment(lines[number], cards))
            yield from _recounted(lines, number, holding[number], -1)
        return
    if not is_ydk:
        for number, copies in holding.items():
            yield from _recounted(lines, number, copies, change.delta)
    new = [name] * change.delta if is_ydk else [f"{change.delta} {name}"]
    card = cards.by_ref[change.ref]
    # A typed list may have headings for Monsters, Spells and Traps.
    alike = [line for ref, line in placed if card and (other := cards.by_ref[ref]) and other.kind == card.kind]
    neighbours = list(holding) or ([] if is_ydk else alike) or [line for _, line in placed]
    if neighbours:
        yield lines.inserted(max(neighbours), *(lead_of(lines[max(neighbours)]) + entry for entry in new))
    if change.section in deck.heading_lines:
        yield lines.inserted(deck.heading_lines[change.section], *new)
    later = [deck.heading_lines[s] for s in SECTIONS[SECTIONS.index(change.section) + 1 :] if s in deck.heading_lines]
    end = min(later) - 1 if later else len(lines)
    if is_ydk:
        yield lines.inserted(end, MARKERS[change.section], *new)
    else:
        yield lines.inserted(end, *new)
        yield lines.inserted(end, f"{change.section.title()} Deck:", *new)


def with_headings_recounted(lines: Lines, before: Deck, after: Deck, delta: int) -> str | None:
    """Keeps right the counts in a typed list's headings, one at a time. None once they all are."""
    wrong_before = sum(note.rule == "heading-count" for note in before.notes)
    wrong = [note.line for note in after.notes if note.rule == "heading-count"]
    if wrong_before or not wrong:
        return None
    return lines.replaced(wrong[0], re.sub(r"\d+", lambda count: str(int(count[0]) + delta), lines[wrong[0]], count=1))


def _recounted(lines: Lines, number: int, copies: int, delta: int) -> Iterator[str]:
    return lines.recounted(number, len(lead_of(lines[number])), len(lines[number]), copies, copies + delta)


def _comment(line: str, cards: CardIndex) -> str:
    """What follows the card: a comment, or a note after a passcode."""
    noted = re.fullmatch(r"\s*\d{5,}(?!\d)\s*(?![xX×]\s*\d)(\S.*)", line)
    return noted[1] if noted else split_comment(line.strip(), cards)[1]
