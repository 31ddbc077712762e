"""Odds and tunings as lines of text."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from deckcheck.cli.terminal import bar, padded, width_of
from deckcheck.support.language import Language
from deckcheck.support.wording import listing
from deckcheck.workspace.hands import Odds, OddsReport

if TYPE_CHECKING:
    from deckcheck.workspace.tuning import Choice, Tuning

_BAR = 40
_COLUMN = 18


def odds_lines(found: Odds, titles: Sequence[str], is_second: bool, language: Language) -> Iterator[str]:
    other = found.versus
    rows = list(zip(("Going first", "Going second"), found.opening_hands, (other or found).opening_hands, strict=True))
    if found.draw_spells is not None:
        rows = [row for row in rows[is_second:][:1] if row[1] == found.hand]
    if all(size != found.hand for _, size, _ in rows):
        rows.append(("Hand", found.hand, found.hand))
    if other:
        yield f"{'':<22}{_headings(titles)}"
    for label, size, their_size in sorted(rows, key=lambda row: row[1]):
        if (chance := found.by_hand.get(size)) is not None:
            theirs = other and other.by_hand.get(their_size)
            figures = f"{float(chance):8.2%}  {chance}" if theirs is None else _side_by_side(chance, theirs)
            yield f"{label:<13}({size} cards){'' if other else ' '}{figures}"
    if played := sorted({*(found.draw_spells or ()), *((other and other.draw_spells) or ())}):
        yield f"After playing {listing(list(map(language.card_name, played)))}."


def report_lines(report: OddsReport, titles: Sequence[str]) -> Iterator[str]:
    other = report.versus
    width = min(40, max(12, *(len(name) + 2 for name in (*report.hands, ""))))

    def row(label: str, chance: Fraction, theirs: Fraction | None) -> str:
        figures = (
            f"{float(chance):8.2%}  {bar(round(_BAR * chance))}" if theirs is None else _side_by_side(chance, theirs)
        )
        return f"  {label:<{width}}{figures}".rstrip()

    yield f"In a hand of {report.hand}"
    if other:
        yield f"  {'':<{width}}{_headings(titles)}"
    if report.hands:
        yield from ("", "Named hands")
    for name, odds in report.hands.items():
        yield row(name, odds.probability, other and other.hands[name].probability)
    for name, group in report.groups.items():
        theirs = other and other.groups[name]
        yield from ("", f"{name} ({group.copies}{f' against {theirs.copies}' if theirs else ''} in the deck)")
        for at, label in enumerate(("0", "1", "2", "3 or more")):
            yield row(label, group.chances[at], theirs and theirs.chances[at])


def tuning_lines(found: "Tuning", path: str, language: Language) -> Iterator[str]:
    now, best, local = found.current, found.best[0], language.card_name
    yield f"{'Now':<4}{_figures(now)}"
    for rank, choice in enumerate(found.best, 1):
        changes = [
            f"{n - now.counts[name]:+d} {local(name)}" for name, n in choice.counts.items() if n != now.counts[name]
        ]
        yield f"{rank:<4}{_figures(choice)}  {', '.join(changes) or 'as it is'}"
    width = max(width_of(local(name)) for name in best.counts)
    yield from ("", f"{'':<{width}}  Now  Best  What each copy adds, in place of a blank")
    for name, gains in found.worth.items():
        worth = "".join(f"{float(gain):+8.2%}" for gain in gains)
        yield f"{padded(local(name), width)}  {now.counts[name]:>3}  {best.counts[name]:>4}{worth}"
    proof = "No legal deck with these cards does better" if found.is_proven else "This is not proven to be the best"
    yield from ("", f"{proof}, for a hand of {found.hand}.")
    if found.changes is not None:
        yield f"Wrote the best counts to {path}." if found.changes else f"{path} has the best counts already."


def _figures(choice: "Choice") -> str:
    points = "" if choice.points is None else f", {choice.points} points"
    return f"{float(choice.probability):7.2%}  {choice.size} cards{points}"


def _headings(titles: Sequence[str]) -> str:
    return "".join(f"{title[2 - _COLUMN :]:>{_COLUMN}}" for title in titles) + f"{'Difference':>12}"


def _side_by_side(first: Fraction, second: Fraction) -> str:
    return f"{float(first):{_COLUMN}.2%}{float(second):{_COLUMN}.2%}{float(second - first):+12.2%}"
