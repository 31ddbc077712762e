"""The type of every JSON document, from which the schemas are generated. Keys are only ever added.

Import this module only under TYPE_CHECKING: building these types would slow every command. It repeats the
choices of a value rather than importing them, so that mypy notices a change that would alter a document.
mypy refuses `**` in the making of a type that has optional keys, hence the few `ignore[typeddict-item]`.
"""

from typing import Literal, NotRequired

# Before Python 3.12, pydantic cannot read the TypedDict of the standard library.
from typing_extensions import TypedDict

Section = Literal["main", "extra", "side"]
Severity = Literal["error", "warning", "advice"]
Status = Literal["legal", "illegal", "unreadable"]
LineRole = Literal["cards", "unknown", "guessed", "passed-over", "heading", "other"]


class Notice(TypedDict):
    """Something to know before relying on a result. `rule` is null if no rule stands behind it."""

    rule: str | None
    message: str


class Document(TypedDict):
    """What every result has. `notices` holds the `warnings`, and then every other caveat."""

    schema: Literal[1]
    warnings: list[Notice]
    notices: list[Notice]


# Cards


class NamedCard(TypedDict):
    """A card, or what a deck says in place of one."""

    passcode: int | None
    name: str
    local_name: NotRequired[str]
    """Only with a language other than English, as are the other keys that start so."""


class LocalNames(TypedDict):
    local_names: NotRequired[dict[str, str]]
    """By English name."""


class CardCopies(NamedCard):
    copies: int


CardFacts = TypedDict(
    "CardFacts",
    {
        "passcode": int | None,
        "name": str,
        "kind": str,
        "types": list[str],
        "attribute": str | None,
        "level": int | None,
        "atk": int | None,
        "def": int | None,
        "archetypes": list[str],
    },
)


class CardText(TypedDict):
    pendulum: str
    materials: str
    effect: str


class Printing(TypedDict):
    number: str
    set: str


class ListValue(TypedDict):
    """A list gives a card either a limit or points."""

    limit: NotRequired[int]
    points: NotRequired[int]


class StatusChange(ListValue):
    effective: str
    status: str
    local_status: NotRequired[str]


class CardPage(Document, CardFacts):
    """Everything known about a card. `released` is by region, `status` by format and `history` by series of lists."""

    konami_id: int | None
    passcodes: list[int]
    treated_as: str | None
    released: dict[str, str | None]
    text: str | None
    text_parts: CardText | None
    period_text: str | None
    roles: list[str]
    printings: list[Printing]
    scale: int | None
    link_arrows: list[str]
    date: str
    status: dict[str, str]
    history: dict[str, list[StatusChange]]
    local_status: NotRequired[dict[str, str]]


class Standing(TypedDict):
    """What restricts a card. `value` is its limit, its points or its group's limit. It is `free` if nothing does."""

    kind: Literal["limit", "points", "group", "legend", "not-in-pool"]
    value: int
    free: bool


class FoundCard(CardFacts):
    status: str
    standing: Standing
    local_status: NotRequired[str]


class SearchResult(Document):
    total: int
    outside_pool: int
    cards: list[FoundCard]


class Suggestion(FoundCard):
    reason: str


class Suggestions(Document):
    """Legal cards that a deck lacks, best first. `like` is the card that they stand in for."""

    like: NamedCard | None
    cards: list[Suggestion]


class Collection(Document):
    """`passcodes` has a line for each copy, up to three of a card."""

    passcodes: str


class Route(TypedDict):
    hand: str
    target: str
    bridges: list[str]


class Bridges(Document, LocalNames):
    routes: list[Route]


class NamedDeck(TypedDict):
    path: str
    archetype: str
    engines: list[str]


class ArchetypeUsage(TypedDict):
    name: str
    decks: int
    share: float


class CardUsage(NamedCard):
    """`copies` is the average in the decks that have it, and `sided` how many have it only in the Side Deck."""

    decks: int
    share: float
    copies: float
    sided: int


class UnreadableDeck(TypedDict):
    path: str
    message: str


class Meta(Document):
    decks: list[NamedDeck]
    archetypes: list[ArchetypeUsage]
    cards: list[CardUsage]
    unreadable: list[UnreadableDeck]


class FilterChoices(TypedDict):
    """The values that these search filters can take."""

    type: list[str]
    attribute: list[str]
    archetype: list[str]
    rarity: list[str]
    role: list[str]


# Checking


class Span(TypedDict):
    """Lines and columns count from 1. `end_column` is the one after the last character."""

    line: int
    column: int
    end_column: int


class FixStep(CardCopies):
    """One change that mends a finding. It is `safe` if the deck keeps all of its cards."""

    action: Literal["move", "replace", "cut"]
    section: Section
    to: Section | None
    replacement: int | str | None
    safe: bool


class Finding(TypedDict):
    """One problem. It is not `certain` if a person or newer data could clear it."""

    rule: str
    severity: Severity
    message: str
    card: NamedCard | None
    lines: list[int]
    certain: bool
    spans: list[Span]
    fix: list[FixStep] | None
    typed: NotRequired[str]
    suggestions: NotRequired[list[NamedCard]]


class Counts(TypedDict):
    main: int
    extra: int
    side: int


class DeckCards(TypedDict):
    """A deck's cards, each once in a section. `skills` is there only if the deck starts with a Skill."""

    main: list[CardCopies]
    extra: list[CardCopies]
    side: list[CardCopies]
    skills: NotRequired[list[CardCopies]]


class _Judgement(TypedDict):
    path: str
    status: Status
    format: str | None
    date: str | None
    banlist: str | None
    banlist_name: str | None
    counts: Counts
    findings: list[Finding]
    review: bool
    player: str | None
    player_id: str | None
    team: str | None
    receipt: str | None
    points: NotRequired[int]
    cards: NotRequired[DeckCards]
    local_banlist_name: NotRequired[str]


class Report(_Judgement):
    """The verdict on one deck. With `review`, it is illegal only by errors that are not certain."""

    warnings: list[Notice]


class ProblemCount(TypedDict):
    problem: str
    decks: int


class RulesCount(TypedDict):
    rules: str
    decks: int


class Summary(TypedDict):
    legal: int
    illegal: int
    unreadable: int
    problems: list[ProblemCount]
    rules: list[RulesCount]
    passed_over: list[str]
    review: int


class MissingPlayer(TypedDict):
    player: str | None
    player_id: str | None


class Roster(TypedDict):
    missing: list[MissingPlayer]
    unregistered: list[str]
    superseded: list[str]
    players: int
    dropped: NotRequired[list[MissingPlayer]]


class RunHead(Document):
    summary: Summary
    roster: NotRequired[Roster]


class CheckRun(RunHead):
    """The verdicts on a set of decks."""

    decks: list[Report]


LegalRange = TypedDict("LegalRange", {"from": str, "to": str | None, "ended_by": list[Finding]})


class Timeline(Document):
    format: str
    ranges: list[LegalRange]
    obstacles: list[Finding]


class Sheets(Document):
    path: str | None
    decks: int
    skipped: list[str]
    missing: list[str]


# Editing and converting


class EditResult(Document):
    """What an edit did, and the verdict after it. `diff` is there if the file was not written."""

    changes: list[str]
    deck: Report
    diff: NotRequired[str]


class FailedDeck(TypedDict):
    path: str
    message: str


class FolderResult(Document):
    failures: list[FailedDeck]
    passed_over: list[str]


class FixedDeck(Report):
    changes: list[str]
    diff: str | None


class FixedDecks(FolderResult):
    decks: list[FixedDeck]
    not_editable: list[str]


class Conversion(Document):
    text: str
    caveats: list[str]


class ConvertedDeck(TypedDict):
    path: str
    output: str
    caveats: list[str]


class ConvertedDecks(FolderResult):
    decks: list[ConvertedDeck]


class Remedy(TypedDict):
    """One way to settle a problem. The edit `settle` takes its `id`."""

    id: str
    label: str


class Problem(Finding):
    """A finding in the player's words, with the `ref` of each tile that it is about.

    `format` is another that the deck seems to be for.
    """

    notice: str
    format: str | None
    refs: list[str]
    remedies: list[Remedy]


class RefCopies(TypedDict):
    """`ref` is how an edit names the card: its passcode, or else its name."""

    ref: str
    name: str
    copies: int
    local_name: NotRequired[str]


class Tile(RefCopies):
    """A card in one section. `card` is null if it is unknown, and it is `faulty` if an error is about it."""

    card: FoundCard | None
    lines: list[int]
    faulty: bool


class SkillTile(Tile):
    """A Skill that the deck starts with. `section` is null if the file names it apart."""

    section: Section | None


class ViewSection(TypedDict):
    section: Section
    count: int
    least: int
    most: int | None
    tiles: list[Tile]


class PlacedCopies(RefCopies):
    section: Section


class ReadLine(TypedDict):
    """What was made of one line of the text. A line that is `other` holds no card, and raised no doubt."""

    line: int
    role: LineRole
    cards: list[PlacedCopies]
    remedies: list[Remedy]


class SidingPlan(TypedDict):
    name: str
    outgoing: list[RefCopies]
    incoming: list[RefCopies]
    faults: list[str]


class CardGroup(TypedDict):
    name: str
    cards: list[RefCopies]


class NamedHand(TypedDict):
    name: str
    condition: str


class ViewRules(TypedDict):
    """`upcoming` is the first day of the announced list, and `points` the cap. Last come the opening hands' sizes."""

    fixed_day: bool
    upcoming: str | None
    points: int | None
    has_skills: bool
    going_first: int
    going_second: int


class DeckInFile(TypedDict):
    title: str
    status: Status
    review: bool


class DeckView(Document):
    """A deck as it was read. If it is `editable`, its `text` is the whole deck, and edits change that text.

    `format` and `date` are what the file itself says. `decks` has every deck in the file. `remedies` settle
    several problems at once, `changes` say what an edit did, and `left_out` what a rewritten text no longer says.
    """

    text: str | None
    editable: bool
    keeps_settings: bool
    file_format: str
    name: str | None
    format: str | None
    date: str | None
    report: Report
    rules: ViewRules | None
    sections: list[ViewSection]
    skills: list[SkillTile]
    lines: list[ReadLine]
    problems: list[Problem]
    remedies: list[Remedy]
    groups: list[CardGroup]
    hands: list[NamedHand]
    plans: list[SidingPlan]
    charts: dict[str, dict[str, int]]
    decks: list[DeckInFile]
    changes: list[str]
    left_out: list[str]


class ListedFile(TypedDict):
    """A file in the folder of decks. It has either a `report`, or an `obstacle` to opening it."""

    name: str
    title: str | None
    report: Report | None
    obstacle: str | None


class DeckFiles(TypedDict):
    """It is not `complete` if the folder holds more files than are ever listed."""

    files: list[ListedFile]
    complete: bool


class DeckFile(TypedDict):
    """`version` changes whenever the file does."""

    name: str
    text: str
    version: str


# Studying


class Row(NamedCard):
    kind: Literal["Monster", "Spell", "Trap", "Unknown"]


class CountedRow(Row):
    count: int


class Cost(TypedDict):
    name: str
    copies: int
    each: int
    local_name: NotRequired[str]


class DeckSummary(Document, _Judgement, LocalNames):
    name: str | None
    main: list[CountedRow]
    extra: list[CountedRow]
    side: list[CountedRow]
    charts: dict[str, dict[str, int]]
    skills: list[str]
    costs: NotRequired[list[Cost]]


_FromTo = TypedDict("_FromTo", {"from": int, "to": int})


class Difference(Row, _FromTo):
    section: Section


class DeckDifferences(Document):
    same: bool
    changes: list[Difference]


class Hands(Document):
    seed: int | None
    hands: list[list[NamedCard]]


class Chance(TypedDict):
    probability: float
    fraction: str


class OddsFigures(Chance):
    hand: int
    going_first: float | None
    going_second: float | None
    draw_spells: NotRequired[list[str]]
    versus: NotRequired["OddsFigures"]


class Odds(Document, OddsFigures):
    """The chance that an opening hand meets a condition."""


class HandOdds(OddsFigures):
    name: str


class GroupOdds(TypedDict):
    """`chances` are those of 0, 1, 2, and 3 or more."""

    name: str
    copies: int
    chances: list[float]


class OddsReportFigures(TypedDict):
    hand: int
    hands: list[HandOdds]
    groups: list[GroupOdds]
    versus: NotRequired["OddsReportFigures"]


class OddsReport(Document, OddsReportFigures):
    """The chances of a deck's named hands and groups."""


class Choice(Chance):
    size: int
    counts: dict[str, int]
    points: NotRequired[int]


class Tuning(Document, LocalNames):
    hand: int
    current: float
    best: list[Choice]
    proven: bool
    worth: dict[str, list[float]]
    changes: list[str] | None


class NeededCard(CardCopies):
    rarity: NotRequired[str | None]


class ShoppingList(Document):
    """The cards still to get. In Master Duel each has a `rarity`, and `cost` is by rarity."""

    cards: list[NeededCard]
    caveats: list[str]
    cost: NotRequired[dict[str, int]]


class Picture(Document):
    path: str | None
    fetched: int
    caveats: list[str]


# Duels


class FieldCard(TypedDict):
    name: str
    position: NotRequired[Literal["attack", "defense"]]
    zone: NotRequired[str]
    face_up: bool
    stats: NotRequired[list[int]]
    counters: NotRequired[int]
    materials: NotRequired[list[str]]
    local_name: NotRequired[str]


class Duelist(TypedDict):
    lp: int
    deck: int
    hand: list[str]
    graveyard: list[str]
    banished: list[str]
    extra: list[str]
    monsters: list[FieldCard]
    spells: list[FieldCard]


class Match(TypedDict):
    duel: int
    wins: list[int]
    winner: int | None


class Duel(Document):
    turn: int
    active: int
    phase: Literal["draw", "standby", "main1", "battle", "main2", "end"]
    winner: Literal[1, 2, "draw"] | None
    chain: list[str]
    players: list[Duelist]
    match: Match
    seed: int
    notes: list[str]
    log: list[str]


class RefusedMove(TypedDict):
    line: int
    rule: str
    message: str


class Combo(TypedDict):
    """The chance of opening with the cards that a script `needs`."""

    needs: list[str]
    hand_size: int
    chance: float
    exact: str
    chance_with_deck: float
    drawn: list[str]


class Playthrough(Duel):
    refused: RefusedMove | None
    combo: Combo | None


# Lists, formats and rules


class DatedList(TypedDict):
    effective: str
    in_force: bool
    upcoming: bool


class ListIndex(Document):
    format: str
    lists: list[DatedList]


class ListInForce(TypedDict):
    format: str
    date: str
    effective: str | None


class ListEntry(NamedCard, ListValue):
    group: NotRequired[str]


class ListContents(Document, ListInForce):
    cards: list[ListEntry]


class ListChange(NamedCard, _FromTo):
    """A card's limit or points on two lists. The groups are there if it shares a limit on either."""

    from_group: NotRequired[str | None]
    to_group: NotRequired[str | None]


class HeldChange(ListChange):
    copies: int


_Statuses = TypedDict("_Statuses", {"from": Status, "to": Status})


class DeckImpact(_Statuses):
    """What a change of lists does to a deck. `findings` are its new errors, and `cleared` those that are gone."""

    path: str
    from_review: bool
    to_review: bool
    changes: list[HeldChange]
    findings: list[Finding]
    cleared: list[Finding]


_TwoLists = TypedDict("_TwoLists", {"from": ListInForce, "to": ListInForce})


class ListDifferences(Document, _TwoLists):
    changes: list[ListChange]
    joined: NotRequired[list[NamedCard]]
    left: NotRequired[list[NamedCard]]
    decks: NotRequired[list[DeckImpact]]
    passed_over: NotRequired[list[str]]


class FormatDescription(TypedDict):
    name: str
    description: str
    date: str | None
    since: str | None
    list: str | None
    points: int | None


class FormatList(Document):
    formats: list[FormatDescription]


class Example(TypedDict):
    deck: str
    format: str
    date: str
    banlist: str | None
    today: str | None
    data_folder: dict[str, str]
    short_names: bool
    roster: str | None
    config: str | None
    command: str


class RuleDescription(TypedDict):
    id: str
    severity: Severity
    summary: str
    explanation: str
    passes: list[Example]
    fails: list[Example]


class RuleList(Document):
    rules: list[RuleDescription]


# The data


class NewList(TypedDict):
    effective: str
    changes: list[ListChange]


class CardChange(NamedCard):
    change: str


class SourceOutcome(TypedDict):
    """What came of one source. It is `partial` if something could not be had, though the rest was taken."""

    name: str
    state: Literal["updated", "unchanged", "failed"]
    partial: bool
    problems: list[str]
    lists: list[NewList]
    cards: list[CardChange]


class UpdateResult(Document):
    ok: bool
    sources: list[SourceOutcome]
    notes: list[str]


class DataSet(TypedDict):
    """One set of data. Only a series of lists has `in_force`, `upcoming` and `gaps`."""

    name: str
    origin: str
    source: str
    confirmed: str
    age_days: int
    in_force: NotRequired[str | None]
    upcoming: NotRequired[str | None]
    gaps: NotRequired[list[list[str]]]


class DataStatus(Document):
    home: str
    data: list[DataSet]


# Failures


class Error(TypedDict):
    """Why a job could not be done. Only a refused move has a `rule`."""

    kind: str
    message: str
    path: str | None
    line: int | None
    rule: NotRequired[str]


class ErrorWithDetails(Error):
    details: list[str]


class Failure(TypedDict):
    """What a command that fails writes to standard error, with `--error-format json`."""

    error: ErrorWithDetails
