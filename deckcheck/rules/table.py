"""The table of rules."""

from collections.abc import Iterator

from deckcheck.rules.rule import Rule


def card_rules() -> Iterator[Rule]:
    """Those of every check. They run from the counts to what each card is, and `fix` mends in reverse."""
    # fmt: off
    from deckcheck.rules.sizes import SIZE_RULES; yield from SIZE_RULES.values()
    from deckcheck.rules.copies import COPIES, LIMIT_RULES; yield from (COPIES, *LIMIT_RULES)
    from deckcheck.rules.limit_group import LIMIT_GROUP; yield LIMIT_GROUP
    from deckcheck.rules.legend import LEGEND; yield LEGEND
    from deckcheck.rules.skill import SKILL; yield SKILL
    from deckcheck.rules.not_owned import NOT_OWNED; yield NOT_OWNED
    from deckcheck.rules.wrong_section import WRONG_SECTION; yield WRONG_SECTION
    from deckcheck.rules.unknown_card import UNKNOWN_CARD; yield UNKNOWN_CARD
    from deckcheck.rules.pool import NOT_A_DECK_CARD, NOT_IN_POOL; yield from (NOT_IN_POOL, NOT_A_DECK_CARD)
    from deckcheck.rules.undated_card import UNDATED_CARD; yield UNDATED_CARD
    from deckcheck.rules.old_passcode import OLD_PASSCODE; yield OLD_PASSCODE
    from deckcheck.rules.points import POINTS; yield POINTS
    from deckcheck.rules.unconfirmed_limit import UNCONFIRMED_LIMIT; yield UNCONFIRMED_LIMIT
    from deckcheck.rules.damaged_data import DAMAGED_DATA; yield DAMAGED_DATA
    from deckcheck.rules.stale_data import STALE_DATA; yield STALE_DATA
    from deckcheck.rules.unknown_list_entry import UNKNOWN_LIST_ENTRY; yield UNKNOWN_LIST_ENTRY
    from deckcheck.rules.by_kind import EMPTY_FILTER, UNCHECKED_FILTER; yield from (UNCHECKED_FILTER, EMPTY_FILTER)
    from deckcheck.rules.upcoming_list import UPCOMING_LIST; yield UPCOMING_LIST
    from deckcheck.rules.other_game import OTHER_GAME; yield OTHER_GAME
    # fmt: on


def file_rules() -> Iterator[Rule]:
    """Those about what else a file holds, and whose it is. A run of plain passcodes never imports them."""
    # fmt: off
    from deckcheck.rules.siding import REGISTERED_DECK, SIDING; yield from (SIDING, REGISTERED_DECK)
    from deckcheck.rules.syntax import SYNTAX; yield SYNTAX
    from deckcheck.rules.unclear_list import UNCLEAR_LIST; yield UNCLEAR_LIST
    from deckcheck.rules.reader_notes import NOTE_RULES; yield from NOTE_RULES.values()
    from deckcheck.rules.entrants import ENTRANT_RULES; yield from ENTRANT_RULES
    from deckcheck.rules.doubtful_upload import DOUBTFUL_UPLOAD; yield DOUBTFUL_UPLOAD
    from deckcheck.rules.teams import TEAM_RULES; yield from TEAM_RULES
    from deckcheck.rules.group import GROUP; yield GROUP
    from deckcheck.rules.league import LEAGUE_RULES; yield from LEAGUE_RULES
    from deckcheck.rules.desk import DESK_RULES; yield from DESK_RULES
    # fmt: on


def standing_rules() -> list[Rule]:
    return [*card_rules(), *file_rules()]


def advice_rules() -> Iterator[Rule]:
    """Those that are checked, and imported, only when advice is asked for."""
    # fmt: off
    from deckcheck.rules.advice.ritual_spell import RITUAL_SPELL; yield RITUAL_SPELL
    from deckcheck.rules.advice.fusion_spell import FUSION_SPELL; yield FUSION_SPELL
    from deckcheck.rules.advice.materials import MATERIALS; yield MATERIALS
    from deckcheck.rules.advice.tuner import TUNER; yield TUNER
    from deckcheck.rules.advice.tributes import TRIBUTES; yield TRIBUTES
    from deckcheck.rules.advice.exodia import EXODIA; yield EXODIA
    from deckcheck.rules.advice.deck_size import DECK_SIZE; yield DECK_SIZE
    from deckcheck.rules.advice.stand_in import STAND_IN; yield STAND_IN
    # fmt: on


def all_rules() -> list[Rule]:
    return [*standing_rules(), *advice_rules()]
