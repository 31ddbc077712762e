"""Runs the rules that a format selects on one deck."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from deckcheck.decks.deck import Deck
from deckcheck.decks.receipt import Receipts
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules import points
from deckcheck.rules.context import RuleContext
from deckcheck.rules.entries import JudgedEntry, JudgeOptions, LineupTerms
from deckcheck.rules.finding import Finding, RuleId, errors_in
from deckcheck.rules.report import Report
from deckcheck.rules.reporting import report_on
from deckcheck.rules.rule import Check, Rule
from deckcheck.rules.table import advice_rules, card_rules, file_rules, standing_rules
from deckcheck.support.errors import DeckError

if TYPE_CHECKING:
    from deckcheck.rules.tally import Tallier


class Judge:
    def __init__(self, rules: Ruleset, store_warnings: Sequence[Finding] = ()) -> None:
        """`store_warnings` are what is known of the data besides the rules. One replaces a rule's own doubt."""
        self.rules = rules
        self._selected = [rule for rule in card_rules() if rule.applies(rules)]
        self._checks = _checks_of(self._selected)
        self._store_warnings = store_warnings
        self._receipts = Receipts(rules.cards, rules.format.game.has_skills)
        self.terms = LineupTerms.of(rules.format)

    @cached_property
    def _tallier(self) -> "Tallier":
        from deckcheck.rules.tally import Tallier

        return Tallier(self.rules)

    @cached_property
    def _warnings(self) -> list[Finding]:
        replaced = {warning.rule for warning in self._store_warnings}
        checks = (rule.check_data for rule in self._selected if rule.check_data and rule.id not in replaced)
        return [*self._store_warnings, *(warning for check in checks for warning in check(self.rules))]

    @cached_property
    def _file_checks(self) -> list[Check]:
        return _checks_of(rule for rule in file_rules() if rule.applies(self.rules))

    @cached_property
    def _advice_checks(self) -> list[Check]:
        has_own_cards = self.rules.format.game.card_folder
        return [] if has_own_cards else _checks_of(rule for rule in advice_rules() if rule.applies(self.rules))

    def _checks_for(self, deck: Deck) -> list[Check]:
        return self._checks + self._file_checks if deck.notes or deck.groups or deck.siding else self._checks

    def _unclear(self, context: RuleContext) -> Iterable[Finding]:
        from deckcheck.rules.unclear_list import check_other_readings

        return check_other_readings(context, self.findings)

    def findings(self, deck: Deck) -> Iterator[Finding]:
        """A deck's problems, in the order of the table of rules. Each is worked out only when it is asked for."""
        context = RuleContext(deck, self.rules)
        is_legal = True
        for finding in (finding for check in self._checks_for(deck) for finding in check(context)):
            is_legal = is_legal and finding.severity != "error"
            yield finding
        if is_legal and deck.notes:
            yield from self._unclear(context)

    def warnings(self, options: JudgeOptions) -> list[Finding]:
        """The doubts about the data."""
        return [warning for warning in (*self._warnings, *options.warnings) if warning.rule not in options.ignore]

    def report(self, deck: Deck, options: JudgeOptions) -> Report:
        """Judges a deck by itself."""
        return report_on(self._judged(deck, options, False)[0])

    def entry(self, deck: Deck, options: JudgeOptions, is_row: bool = False) -> JudgedEntry:
        """Judges a deck that is to be reported on with others."""
        entry, context = self._judged(deck, options, is_row)
        return entry._replace(tally=self._tallier.tally(context)) if self.rules.format.shared_limits else entry

    def _judged(self, deck: Deck, options: JudgeOptions, is_row: bool) -> tuple[JudgedEntry, RuleContext]:
        if options.short_names:
            from deckcheck.decks.short_names import with_short_names

            deck = with_short_names(deck, self.rules.cards, self.rules.popularity)
        context = RuleContext(deck, self.rules)
        findings: list[Finding] = []
        checks = self._checks_for(deck)
        for check in checks + self._advice_checks if options.advice else checks:
            findings += check(context)
        if deck.notes and not errors_in(findings):
            findings += self._unclear(context)
        if options.is_locked and (deck.format or deck.date):
            from deckcheck.rules.league import check_own_rules

            findings += check_own_rules(context)
        return self._entry(context, findings, options, is_row), context

    def report_on_siding(self, registered: Deck, sided: Deck, options: JudgeOptions) -> Report:
        from deckcheck.rules import siding

        context = RuleContext(sided, self.rules)
        findings = list(siding.check_change(registered, context))
        if errors := errors_in(self.findings(registered)):
            findings.append(siding.REGISTERED_DECK.finding(siding.IllegalAsRegistered(len(errors), errors[0].words)))
        # The age of the list and the player's other decks do not bear on a change of decks.
        return report_on(self._entry(context, findings, options, False)._replace(warnings=(), terms=None))

    def _entry(self, context: RuleContext, findings: list[Finding], options: JudgeOptions, is_row: bool) -> JudgedEntry:
        deck = context.as_given
        id_line = deck.heading_lines.get("player-id")
        return JudgedEntry(
            deck.origin, findings, context.counts(), self.rules.summary, options, deck.details, deck.line_offset,
            deck if options.keep_deck else None, deck.name, points.total(context), self.warnings(options),
            context.span_of_line(id_line) if id_line else None, False, is_row, self._receipts.of(deck), self.terms,
        )  # fmt: skip


def unreadable_entry(error: DeckError, judge: Judge | None, options: JudgeOptions, is_row: bool) -> JudgedEntry:
    from deckcheck.rules import syntax

    return JudgedEntry(
        error.origin, [syntax.unreadable(error)], Deck().counts(), judge.rules.summary if judge else None, options,
        error.details, error.line_offset, is_unreadable=True, is_row=is_row, terms=judge.terms if judge else None,
    )  # fmt: skip


def _checks_of(rules: Iterable[Rule]) -> list[Check]:
    return list(dict.fromkeys(rule.check for rule in rules if rule.check))


def check_order() -> dict[RuleId, int]:
    """By rule, the place of its check in the table. A rule that has no check of its own comes last."""
    checks = _checks_of(standing_rules())
    return {rule.id: checks.index(rule.check) if rule.check else len(checks) for rule in standing_rules()}
