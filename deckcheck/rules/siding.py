"""siding: between duels a player keeps the same cards overall, and each deck keeps its size.

Passes: two cards out of the Main Deck and two in from the Side Deck. Fails: two out and one in.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import SECTIONS, Deck, Mention
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules import pool, sections
from deckcheck.rules.finding import Finding, Places, at_heading
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural, quoted, unknown_choice


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    """Tests a YAML deck's plans."""
    for name in deck.siding:
        yield from _check_plan(deck, name, rules)[1]


def check_change(registered: Deck, sided: Deck, rules: Ruleset) -> Iterator[Finding]:
    """The findings are on the lines of `sided`."""
    cards = rules.cards
    before, after = (Counter(map(cards.identity, deck.everything())) for deck in (registered, sided))
    for ref in dict.fromkeys([*after, *before]):
        if before[ref] != after[ref]:
            message = f"{cards.label(ref)}: the registered deck has {before[ref]}, but the sided deck has {after[ref]}."
            refs = {other for other in sided.everything() if cards.identity(other) == ref}
            yield Places(sided, refs).finding("siding", message, cards.by_ref[ref], refs)
    for section in SECTIONS:
        was, now = len(registered.section(section)), len(sided.section(section))
        if was != now:
            message = f"The {section.title()} Deck had {plural(was, 'card')}, but has {now} after siding."
            yield at_heading(sided, section, "siding", f"{message} Swap cards one for one.")
    yield from sections.check(sided, rules)
    yield from (finding for finding in pool.check(sided, rules) if finding.rule == "unknown-card")


def sided_deck(deck: Deck, name: str, rules: Ruleset) -> Deck:
    """The deck after one of its plans, which must be sound."""
    if name not in deck.siding:
        cause = unknown_choice("siding plan", name, deck.siding) if deck.siding else "The deck has no siding plans."
        raise InputError(cause, path=deck.path)
    sided, problems = _check_plan(deck, name, rules)
    if problems:
        raise InputError(problems[0].message, problems[0].lines[0], deck.path)
    return sided


def _check_plan(deck: Deck, name: str, rules: Ruleset) -> tuple[Deck, list[Finding]]:
    """The sided deck, with the swaps that cannot be made or else the first problem that the plan adds."""
    sided, problems = _follow_plan(deck, name, rules.cards)
    if problems:
        return sided, problems
    already = {finding.message for finding in check_change(deck, deck, rules)}
    added = [finding.message for finding in check_change(deck, sided, rules) if finding.message not in already]
    line = deck.siding[name].line
    return sided, [Finding("siding", f"Plan {quoted(name)}: {message}", None, (line,)) for message in added[:1]]


def _follow_plan(deck: Deck, name: str, cards: CardIndex) -> tuple[Deck, list[Finding]]:
    plan = deck.siding[name]
    piles = {section: Counter(map(cards.identity, deck.section(section))) for section in SECTIONS}
    arrivals: dict[str, list[CardRef]] = {section: [] for section in SECTIONS}
    problems: list[Finding] = []

    def move(mentions: Sequence[Mention], is_incoming: bool) -> None:
        for ref, copies, line in mentions:
            card, home = cards.by_ref[ref], cards.home(ref)
            source, target = ("side", home) if is_incoming else (home, "side")
            held = piles[source][cards.identity(ref)]
            if card is None:
                problem = explain_unknown(ref, cards, suggest=len(problems) < pool.MOST_SUGGESTIONS)
            elif held < copies:
                problem = f"It takes {copies} {card.name} from the {source.title()} Deck, which has {held}."
            else:
                piles[source][card.ref] -= copies
                arrivals[target] += [card.ref] * copies
                continue
            problems.append(Finding("siding", f"Plan {quoted(name)}: {problem}", card, (line,)))

    move(plan.outgoing, is_incoming=False)
    move(plan.incoming, is_incoming=True)
    main, extra, side = ([*piles[section].elements(), *arrivals[section]] for section in SECTIONS)
    return deck._replace(main=main, extra=extra, side=side, lines={}), problems
