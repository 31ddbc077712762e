"""Finds where a Side Deck may start in a list that has no heading for it, from the lines between the cards."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from deckcheck.cards.card import CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Doubt, Reading
from deckcheck.decks.files.headings import PERHAPS_SIDE, is_role, is_vague_role, names_side, parse_heading, type_named
from deckcheck.decks.files.side_hints import FULL_SIDE, ROOMY_MAIN, SMALLEST_MAIN, side_hints
from deckcheck.decks.notes import GuessedSide

_LARGEST_SIDE = 20
"""A miscounted Side Deck is still one."""
_FULL_MAIN = 40
_MOST_CARDS = 200
_MOST_PARAGRAPHS = 5
"""More lines than this, with several cards each, are one block."""

_Mark = Literal["side", "heading", "gap", "group"]
"""From the likeliest to start the Side Deck. A group, such as Traps or Starters, starts only a block."""
_LIKELIHOOD: tuple[_Mark, ...] = ("side", "heading", "gap")


class Layout(NamedTuple):
    """What a reader knows of its file, besides the lines of the cards."""

    lines: Sequence[str]
    has_sections: bool = False
    """Whether it states each card's section, so that only the Side Deck's own name casts a doubt."""
    continued: Container[int] = ()
    """The lines that hold the rest of an entry."""
    labels: Mapping[tuple[int, int], str] = {}
    """Marks that share a line with cards, by the line and the number of its cards before them."""
    counted: Sequence[range] = ()
    """Lines that a heading's count shows to belong together."""


class _Copy(NamedTuple):
    line: int
    ref: CardRef
    section: Section
    kind: str
    """Monster, Spell, Trap or Extra. Empty for an unknown card of the Main Deck."""


class _Joint(NamedTuple):
    """A place between two blocks."""

    at: int
    """The number of cards above it."""
    line: int
    mark: _Mark
    text: str = ""


def with_side_start(deck: Deck, layout: Layout, cards: CardIndex) -> Deck:
    """The deck with its Side Deck set apart, if the layout shows it, or else with a doubt for each likely start."""
    if len(deck.main) + len(deck.extra) > _MOST_CARDS:
        return deck
    placed = sorted((each for each in deck.placed() if each[1] != "side"), key=lambda each: each[2])
    copies = [_Copy(line, ref, section, _kind_of(ref, section, cards)) for ref, section, line in placed]
    hints = list(side_hints(deck, layout.lines, cards))
    joints = list(_joints(copies, layout, cards))
    free = [each for each in joints if each.mark == "side" or not any(each.line in own for own in layout.counted)]
    has_side = bool(deck.side) or "side" in deck.heading_lines
    # Where the file states its sections, only the Side Deck's own name or a deck of an unusual size casts a doubt.
    has_room = len(deck.main) >= ROOMY_MAIN and (not has_side or bool(deck.side and not layout.has_sections))
    starts = [
        joint
        for joint in free
        if names_side(joint.text) or (has_room and _may_end_main(joint, joints, copies, len(deck.side)))
    ]
    doubts = []
    if not (layout.has_sections or has_side):
        likely = [joint for joint in free if _may_start_side(joint, joints, copies, deck)]
        if guess := next((joint for joint in likely if _shows_side(joint, copies)), None):
            return _parted_at(guess, copies, deck, [each for each in hints if each.kind == "side-start"], layout)
        starts = list(dict.fromkeys([*likely, *starts]))
        if has_room and joints and _may_be_side_first(joints, copies):
            first = copies[0].line
            hints.append(Doubt(first, "side-block", layout.lines[first - 1].strip(), Reading(moved=joints[0].at)))
    for joint in sorted(starts, key=lambda joint: (_LIKELIHOOD.index(joint.mark), -joint.at)):
        if moved := sum(copy.section == "main" for copy in copies[joint.at :]):
            text = joint.text or layout.lines[joint.line - 1].strip()
            doubts.append(Doubt(joint.line, "side-start", text, Reading(moved=moved)))
    return deck._replace(notes=[*deck.notes, *doubts, *hints]) if doubts or hints else deck


def _kind_of(ref: CardRef, section: Section, cards: CardIndex) -> str:
    card = cards.by_ref[ref]
    if (cards.home(ref) if card else section) == "extra":
        return "Extra"
    return card.kind if card else ""


def _joints(copies: Sequence[_Copy], layout: Layout, cards: CardIndex) -> Iterator[_Joint]:
    rows = [(line, [copy.ref for copy in row]) for line, row in groupby(copies, lambda copy: copy.line)]
    gaps = [_between(above, below, layout, cards) for (above, _), (below, _) in pairwise(rows)]
    # In a double-spaced list, one blank line parts nothing.
    widths = [len(gap) for gap, above, below in zip(gaps, rows, rows[1:], strict=False) if above[1] != below[1]]
    usual, times = Counter(widths).most_common(1)[0] if len(widths) > 5 else (0, 0)
    usual = usual if 2 * times > len(widths) else 0
    restyled = _where_style_changes([layout.lines[line - 1] for line, _ in rows])
    extras = [at for at, copy in enumerate(copies) if copy.kind == "Extra"]
    after_extras = extras[-1] + 1 if len(extras) > 2 and extras[-1] - extras[0] < len(extras) else None
    headings = {bare(text) for text in layout.lines[: rows[0][0] - 1][-3:]} if rows else set()
    at = 0
    for number, ((line, refs), gap) in enumerate(zip(rows, [[], *gaps], strict=False)):
        labels = {place: text for place in range(len(refs)) if (text := layout.labels.get((line, place)))}
        texts = [(each, text) for each, text in gap if re.search(r"[^\W_]", text)]
        texts += [(line, labels.pop(0))] if 0 in labels else []
        marks = [_Joint(at, each, _mark_of(text, bare(text) in headings), text) for each, text in texts]
        headings.update(bare(text) for _, text in texts)
        is_paragraph = (
            0 < number < len(rows) <= _MOST_PARAGRAPHS
            and len(set(rows[number - 1][1])) > 2
            and not _runs_on(line, layout)
        )
        is_set_apart = len(gap) > usual or any(text for _, text in gap) or is_paragraph or number in restyled
        if at and marks:
            yield min(marks, key=lambda joint: ("side", "group", "heading").index(joint.mark))
        elif at and (is_set_apart or at == after_extras):
            yield _Joint(at, line, "gap")
        yield from (_Joint(at + place, line, _mark_of(text, False), text) for place, text in labels.items())
        at += len(refs)


def _between(above: int, below: int, layout: Layout, cards: CardIndex) -> list[tuple[int, str]]:
    """The lines between two entries, without those that are a card's name, its count or the rest of an entry."""
    numbered = (
        (number, re.sub(r"<[bh]r ?/?>", "-", layout.lines[number - 1]).strip(" \t,;"))
        for number in range(above + 1, below)
    )
    return [
        (number, text)
        for number, text in numbered
        if number not in layout.continued
        and (parse_heading(text) or not cards.entries[text.lstrip("#/- ")].known or names_side(text))
    ]


def _runs_on(line: int, layout: Layout) -> bool:
    return line in layout.continued or layout.lines[line - 2].rstrip().endswith((",", ";", "、"))


def _where_style_changes(entries: Sequence[str]) -> set[int]:
    """The entries at which the numbering starts again, and the one from which all have another bullet or indent."""
    numbers = [re.match(r"\s*(\d+)[.)]", entry) for entry in entries]
    restarts = {at for at, own in enumerate(numbers) if own and own[1] == "1" and at and numbers[at - 1]}
    leads = [re.sub(r"(?s)[\w\"“'《「\[(|].*", "", entry) for entry in entries]
    changes = [at for at in range(1, len(leads)) if leads[at] != leads[at - 1]]
    return (restarts if len(restarts) < 5 else set()) | (set(changes) if len(changes) == 1 else set())


def _mark_of(text: str, is_repeated: bool) -> _Mark:
    if names_side(text) or re.search(PERHAPS_SIDE, text):
        return "side"
    heading = parse_heading(text)
    is_group = heading.kind != "total" if heading else is_role(text) and not is_vague_role(text)
    return "group" if is_group and not is_repeated else "heading"


def _may_start_side(joint: _Joint, joints: Sequence[_Joint], copies: Sequence[_Copy], deck: Deck) -> bool:
    below = [copy for copy in copies[joint.at :] if copy.kind != "Extra"]
    if joint.mark in ("side", "group") or not below:
        return joint.mark == "side" and bool(below)
    if len(below) > (FULL_SIDE if joint.mark == "gap" and copies[joint.at - 1].kind != "Extra" else _LARGEST_SIDE):
        return False
    has_own_headings = sum(bool(each.text) and not parse_heading(each.text) for each in joints) > 1
    if joint.mark == "heading":
        block = next((copies[joint.at : each.at] for each in joints if each.at > joint.at), copies[joint.at :])
        if not has_own_headings:
            return {copy.kind for copy in block} != {type_named(joint.text)} or bool(parse_heading(joint.text))
        if is_role(joint.text) or {copy.kind for copy in block} == {type_named(joint.text)}:
            return False
    # Whoever writes a heading for the Extra Deck below this would have written one for the Side Deck.
    return deck.heading_lines.get("extra", 0) < joint.line and not _is_by_type(joint, joints, copies)


def _may_end_main(joint: _Joint, joints: Sequence[_Joint], copies: Sequence[_Copy], side_cards: int) -> bool:
    """Whether there is nearly a Main Deck above it, and no more than a Side Deck below."""
    above, below = (sum(copy.kind != "Extra" for copy in part) for part in (copies[: joint.at], copies[joint.at :]))
    fits = above >= SMALLEST_MAIN and 0 < below <= FULL_SIDE - side_cards
    return fits and joint.mark == "gap" and not _is_by_type(joint, joints, copies)


def _may_be_side_first(joints: Sequence[_Joint], copies: Sequence[_Copy]) -> bool:
    """Whether a small block of mixed cards stands above one that could be a whole Main Deck."""
    first, end = joints[0], joints[1].at if joints[1:] else len(copies)
    is_mixed = len({copy.kind for copy in copies[: first.at]}) > 1
    return first.mark == "gap" and first.at <= FULL_SIDE and end - first.at >= SMALLEST_MAIN and is_mixed


def _is_by_type(joint: _Joint, joints: Sequence[_Joint], copies: Sequence[_Copy]) -> bool:
    """Whether the blocks are those of Monsters, Spells and Traps, with this joint between two of them."""
    cuts = [0, *(each.at for each in joints), len(copies)]
    above: list[Counter[str]] = []
    below: list[Counter[str]] = []
    for start, end in pairwise(cuts):
        if kinds := Counter(copy.kind for copy in copies[start:end] if copy.kind not in ("", "Extra")):
            (above if start < joint.at else below).append(kinds)
    # A hand trap may stand among the monsters, and the like.
    mainly = [kind for block in above for kind, count in block.most_common(1) if 4 * count >= 3 * block.total()]
    if len(mainly) < len(above) or any(kind in block for kind in mainly for block in below):
        return False
    cards_above, cards_below = (sum(block.total() for block in blocks) for blocks in (above, below))
    if cards_above < SMALLEST_MAIN:
        return True
    is_whole = len(above) + len(below) > 2 or cards_above + cards_below == _FULL_MAIN
    return is_whole and all(len(block) == 1 for block in below)


def _shows_side(joint: _Joint, copies: Sequence[_Copy]) -> bool:
    """Whether the cards from here on are so plainly the Side Deck that they are read as it."""
    above, below = copies[: joint.at], copies[joint.at :]
    main_cards = sum(copy.kind != "Extra" for copy in above)
    if above[-1].line >= below[0].line - 1 or main_cards < SMALLEST_MAIN or len(below) > _LARGEST_SIDE:
        return False
    if not _follows_extra_deck(joint, copies):
        is_extra_deck = below[0].kind == "Extra"
        return main_cards >= _FULL_MAIN and len(below) == FULL_SIDE and main_cards == len(above) and not is_extra_deck
    # Under the heading of the Extra Deck, a block of monsters may have been put there by mistake.
    return not all(copy.section == "extra" and copy.kind in ("Monster", "Extra") for copy in below)


def _follows_extra_deck(joint: _Joint, copies: Sequence[_Copy]) -> bool:
    is_extra = [copy.kind == "Extra" or copy.section == "extra" for copy in copies[: joint.at]]
    return is_extra[-1] and is_extra == sorted(is_extra)


def _parted_at(joint: _Joint, copies: Sequence[_Copy], deck: Deck, doubts: list[Doubt], layout: Layout) -> Deck:
    """The deck with the cards from the joint on as its Side Deck, and a note that this is a guess."""
    parted = deck.with_placed(
        (copy.ref, copy.section if at < joint.at else "side", copy.line) for at, copy in enumerate(copies)
    )
    if not _follows_extra_deck(joint, copies):
        text = layout.lines[copies[joint.at].line - 1].strip()
        back_in_main = Reading(moved=len(deck.main) - len(parted.main), source="side", target="main")
        doubts.append(Doubt(joint.line, "guessed-side", text, back_in_main))
    return parted._replace(notes=[*deck.notes, GuessedSide(joint.line, len(parted.side)), *doubts])
