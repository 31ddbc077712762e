"""Everything known about one card, and searching for cards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.card import Card
from deckcheck.cards.finder import doubt_about
from deckcheck.cards.lookup import find_card_or_short_name
from deckcheck.cards.printed import CardText, Markings
from deckcheck.cards.query import Query
from deckcheck.cards.release import PERHAPS_NEVER, Release
from deckcheck.cards.search import CardSearch
from deckcheck.formats.banlist import STATUS_KEYS
from deckcheck.formats.changes import card_timeline
from deckcheck.formats.games.game import UNLIMITED, ListSeries, Region
from deckcheck.formats.request import RulesRequest
from deckcheck.formats.ruleset import Ruleset, RulesSummary
from deckcheck.formats.standing import Standing
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.judge import Judge
from deckcheck.rules.stale_data import STALE_DATA
from deckcheck.store.translated_texts import load_text
from deckcheck.store.wordings import load_wordings
from deckcheck.support.days import Day
from deckcheck.support.errors import FormatError, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import labelled, unknown_choice

if TYPE_CHECKING:
    from deckcheck.support import documents


LEGALITIES = ("in-pool", "legal", *STATUS_KEYS, "not-in-pool", "any")
POINTS_IS_THE_CAP = say("--points is a deck's cap, and picks no cards. To search by a card's points, use --cost.")


class StatusChange(NamedTuple):
    effective: Day
    value: int
    """A limit, or points."""
    status: str


class CardPage(NamedTuple):
    card: Card
    passcodes: Sequence[int]
    released: Mapping[Region, str | None]
    text: str | None
    day: Day
    status: Mapping[str, str]
    """By format. One without a fixed date is taken on `day`."""
    eras: frozenset[str]
    """Those of the formats that are only the TCG on a past day."""
    history: Mapping[ListSeries, Sequence[StatusChange]]
    warnings: Sequence[Finding]
    markings: Markings = Markings()
    text_parts: CardText | None = None
    printings: Sequence[tuple[str, str]] = ()
    """Each number with its set."""
    roles: Sequence[str] = ()
    period_text: str | None = None
    """Its wording in the format's day, if that differs from today's."""
    caveats: Sequence[str] = ()

    def to_dict(self, language: Language = ENGLISH) -> "documents.CardPage":
        parts = self.text_parts
        fields: documents.CardPage = {
            **document(self.warnings, self.caveats),
            "roles": list(self.roles),
            "period_text": self.period_text,
            **self.card.to_dict(),  # type: ignore[typeddict-item]
            "konami_id": self.card.key if self.card.key > 0 else None,
            "passcodes": list(self.passcodes),
            "treated_as": self.card.treated_as or None,
            "released": {region.name: day for region, day in self.released.items()},
            "text": self.text,
            "text_parts": {"pendulum": parts.pendulum, "materials": parts.materials, "effect": parts.effect}
            if parts
            else None,
            "printings": [{"number": number, "set": name} for number, name in self.printings],
            "scale": self.markings.scale,
            "link_arrows": list(self.markings.arrows),
            "date": self.day,
            "status": dict(self.status),
            "history": {
                series.name: [_status_change(change, series) for change in changes]
                for series, changes in self.history.items()
            },
        }
        return language.document(fields)


class SearchResult(NamedTuple):
    rules: RulesSummary
    total: int
    cards: Sequence[tuple[Card, str]]
    """Up to the limit, each with its status."""
    warnings: Sequence[Finding]
    outside_pool: int = 0
    """How many more cards fit, but are not in the format's pool."""
    caveats: Sequence[str] = ()
    standings: Mapping[int, Standing] = {}
    """Those of the `cards`, by key."""

    def to_dict(self, language: Language = ENGLISH) -> "documents.SearchResult":
        fields: documents.SearchResult = {
            **document(self.warnings, self.caveats),
            "total": self.total,
            "outside_pool": self.outside_pool,
            "cards": [found_card(card, self.standings[card.key]) for card, _ in self.cards],
        }
        return language.document(fields)


def found_card(card: Card, standing: Standing) -> "documents.FoundCard":
    return {**card.to_dict(), "status": str(standing), "standing": standing.to_dict()}  # type: ignore[typeddict-item]


def card_page(resolver: RulesResolver, text: str) -> CardPage:
    judge, catalog = resolver.judge_for(NO_DECK), resolver.catalog
    chosen = judge.rules
    cards, game = chosen.cards, chosen.format.game
    skill = cards.skill(text) if game.has_skills and not cards.by_name[text] else None
    card = skill or find_card_or_short_name(text, cards, chosen.popularity)[0]
    rulesets = {chosen.format.name: chosen}
    for format in sorted(map(catalog.format, catalog.names), key=lambda format: format.date or ""):
        if format.game.card_folder == game.card_folder and (format.date or (format.since or "") <= chosen.day):
            rulesets.setdefault(format.name, catalog.ruleset_on(RulesRequest(format.name), format.date or chosen.day))
    history = {
        series: [
            StatusChange(day, value, str(now))
            for day, value, now in card_timeline(card, catalog.histories[series.name])
        ]
        for series in game.lists
    }
    wording = wording_of(card, chosen, resolver)
    skill_text, period_text = (wording, None) if card.kind == "Skill" else (None, wording)
    translated = translated_text(card, chosen, resolver)
    is_lacking = _old_passcodes(card, chosen) and not wording
    return CardPage(
        card,
        list(cards.passcodes(card)),
        {region: _day(cards.release(card, region.name)) for region in game.regions if not region.is_video_game},
        "\n".join(filter(None, translated)) if translated else skill_text or cards.text(card),
        chosen.day,
        {name: rules.status(card) for name, rules in rulesets.items()},
        frozenset(name for name, r in rulesets.items() if r.format.date and r.format.only is None and r is not chosen),
        history,
        _warnings(resolver, judge),
        cards.markings(card),
        CardText(effect=skill_text) if skill_text else translated or cards.text_parts(card),
        cards.printings(card),
        cards.effects[card.key].roles,
        period_text,
        [say("%(format)s plays it by an older wording, which `deckcheck update` fetches.", format=chosen.format.name)]
        if is_lacking
        else [],
    )


def translated_text(card: Card, rules: Ruleset, resolver: RulesResolver) -> CardText | None:
    """None in English, and where the fetched data lacks it."""
    language, file = resolver.language, resolver.cache.home.texts_file(rules.format.game)
    if language.is_english or (text := load_text(file, card.name, language.code)) is None:
        return None
    parts = [labelled(say("Requirement"), text.requirement), labelled(say("Effect"), text.effect)]
    return CardText(text.pendulum, text.materials, "\n".join(map(language, parts)) if text.requirement else text.effect)


def wording_of(card: Card, rules: Ruleset, resolver: RulesResolver) -> str | None:
    """A Skill's text, or a card's older wording in a format that plays by one. None if it has not been fetched."""
    numbers = [card.key] if card.kind == "Skill" else _old_passcodes(card, rules)
    wordings = load_wordings(resolver.cache.home) if numbers else {}
    return next(filter(None, map(wordings.get, numbers)), None)


def _old_passcodes(card: Card, rules: Ruleset) -> list[int]:
    own = rules.cards.passcodes(card)
    return [code for code in rules.format.period_passcodes if own.get(code) == "old-wording"]


def search(resolver: RulesResolver, query: Query | str, legality: str, limit: int | None) -> SearchResult:
    if legality not in LEGALITIES:
        raise InputError(unknown_choice(say("legality"), legality, LEGALITIES))
    try:
        judge = resolver.judge_for(NO_DECK)
    except FormatError as error:
        if resolver.request.points is None:
            raise
        raise FormatError(sentences(error.cause, POINTS_IS_THE_CAP), error.line, error.path) from error
    rules = judge.rules
    finder = card_search(rules, legality)
    query = Query(query) if isinstance(query, str) else query
    found, others = finder.find(query)
    shown = [(card, rules.status(card)) for card in found[: limit or None]]
    standings = {card.key: rules.standing(card) for card, _ in shown}
    caveats: list[str] = [POINTS_IS_THE_CAP] if resolver.request.points is not None else []
    if query.related and not finder.filters.texts:
        caveats.append(
            say("without card text, only archetypes and materials relate cards. Run `deckcheck update` for it.")
        )
    if query.legend and not rules.format.game.card_folder:
        caveats.append(say("only Rush Duel has Legend cards. Add --format rush."))
    caveats += _doubts_about_finds(query, rules)
    outside = len(others) if legality == "in-pool" else 0
    if legality == "legal":
        outside = sum(not rules.can_get(card) for card in others)
    return SearchResult(rules.summary, len(found), shown, _warnings(resolver, judge), outside, caveats, standings)


def _doubts_about_finds(query: Query, rules: Ruleset) -> Iterator[str]:
    cards, given = rules.cards, dict(query.filters())
    for finder in (find_card_or_short_name(name, cards)[0] for name in given.get("found-by", ())):
        yield from filter(None, [doubt_about(finder, cards.effects[finder.key])])
    if "finds" in given:
        yield say("a card whose text was not understood is missing, and some of these have further conditions.")


def filter_choices(resolver: RulesResolver) -> Mapping[str, Sequence[str]]:
    return card_search(resolver.judge_for(NO_DECK).rules).filters.choices


def card_search(rules: Ruleset, legality: str = "in-pool") -> CardSearch:
    """It is kept with the rules, since a search is quick only from the second time on."""
    searches: dict[str, CardSearch] = rules.kept.setdefault(CardSearch, {})
    if legality not in searches:
        pool = rules.format.pool
        rules.cards.load_releases(pool)
        points = None if rules.format.points is None else rules.points
        region = rules.format.game.regions[0].name if pool == "all" else pool
        allowed = partial(_has_legality, legality=legality, rules=rules)
        searches[legality] = CardSearch(rules.cards, allowed, points, region, rules.popularity)
    return searches[legality]


def _status_change(change: StatusChange, series: ListSeries) -> "documents.StatusChange":
    fields: documents.StatusChange = {"effective": change.effective, "status": change.status}
    fields["points" if series.uses_points else "limit"] = change.value
    return fields


def _warnings(resolver: RulesResolver, judge: Judge) -> list[Finding]:
    """A look-up gives no verdict, so the age of the lists is not worth a warning."""
    return [warning for warning in resolver.warnings(judge) if warning.rule != STALE_DATA.id]


def _day(release: Release | None) -> str | None:
    if release and release.latest == PERHAPS_NEVER:
        return None
    return release and (release.earliest if release.is_dated else "unknown date")


def _has_legality(card: Card, legality: str, rules: Ruleset) -> bool:
    if legality == "any":
        return True
    if not rules.can_get(card):
        return legality == "not-in-pool"
    if legality in ("in-pool", "legal"):
        return legality == "in-pool" or rules.limit(card) > 0
    is_in_group = rules.limit(card) == UNLIMITED and rules.limit_group(card) is not None
    return legality == ("limited" if is_in_group else STATUS_KEYS[rules.limit(card)])
