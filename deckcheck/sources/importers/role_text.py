"""Tells a card's roles from its English text."""

import re

from deckcheck.cards.card import Card
from deckcheck.cards.roles import ROLES

_GY = "(?:GY|Graveyard)"
_REMOVES = r"(?:[Dd]estroy|[Bb]anish|[Rr]eturn|[Ss]huffle|[Ss]end)"
_THEIRS = r"(?:your opponent controls|on the field|on your opponent's (?:side of the )?field|they control)"
_PICKS = r"(?:[Tt]arget|[Ss]elect) (?:up to )?\d"
_THEN_REMOVED = rf"{_THEIRS}[^.]*;[^.]*{_REMOVES} (?:it|them|that|those|both|the target)"
_OUT_OF_HAND = (
    r"(?:discard this card|(?:send|banish|reveal|Tribute) this card (?:\w+ ){0,6}(?:from|in) your hand"
    r"|Special Summon this card from your hand)"
)
_THEIR_MOVE = (
    r"(?:When|If) (?:your opponent|an opponent's|a (?:card|monster|Spell)\S* (?:or effect |effect |Card )?(?:is|that))"
    r"[^.:]*(?:\(Quick Effect\)|either player's)"
)
_THEIR_TURN = r"[Dd]uring (?:either player's|your opponent's) (?:turn|Main Phase)[^.:]*"
_OPENING = r"(?:^|\. |\n)"
_PATTERNS = {
    "hand-trap": rf"(?:{_THEIR_MOVE}|{_THEIR_TURN})[^.;]*{_OUT_OF_HAND}"
    rf"|{_OPENING}\(Quick Effect\): You can {_OUT_OF_HAND}[^.]*(?:opponent|either GY)"
    rf"|{_OPENING}If you control no cards, you can activate this card from your hand",
    "board-breaker": rf"(?:{_REMOVES}|[Nn]egate the effects of|[Cc]hange) all (?:face-up |\w+ Position )?"
    rf"(?:monsters|cards|Spells? and Trap(?:s| Cards)) {_THEIRS}",
    "floodgate": rf"{_OPENING}(?:Neither player can|Your opponent cannot|Each player can only|Players cannot) "
    r"(?:Special Summon|activate|add|banish|control|Tribute)"
    r"(?![^.]*(?:in response|this turn|this card|battle|Damage Step))"
    rf"|{_OPENING}Negate (?:all|the effects of all) [^.]*(?:on the field|{_GY})"
    rf"|{_OPENING}Any (?:card|monster) sent to the {_GY} is banished",
    "draw": r"(?<!can )(?<!opponent )(?<!they )\b[Dd]raw (?:\d|a card|cards|the same)|[Yy]ou can draw \d|player draws",
    "extender": r"[Yy]ou can Special Summon (?:this card|it) \(?from your hand"
    r"|this card is in your hand[^.]*Special Summon (?:this card|it)\b",
    "negate": r"[Nn]egate (?:the|that|its) (?:activation|Summon|effect)|[Nn]egate (?:the effects of|their effects)"
    r"|effects are negated until",
    "removal": rf"{_PICKS} [^.;]*?(?:monster|card)s? {_THEN_REMOVED}"
    rf"|{_REMOVES} (?:\d|the \d|all) [^.;]*?(?:monster|card)s? {_THEIRS}|opponent[^.:]*Summons [^.:]*:[^.]*[Dd]estroy",
    "backrow-removal": rf"{_PICKS} (?:Set |face-up )?Spells?(?:/| or | and )Traps?(?: Cards?)? {_THEN_REMOVED}"
    rf"|{_REMOVES} (?:\d|all) (?:Set |face-up )?(?:Spell|Trap)[^.;]*{_THEIRS}",
    "battle-trap": r"opponent(?:'s monster)? declares an? (?:direct )?attack|[Tt]ake no battle damage",
    "steal": r"(?:[Tt]ake|[Gg]ain) control of",
    "revival": rf"{_PICKS} (?:Level \d+ or \w+ )?monster in (?:your|either|either player's) {_GY}"
    r"[^.]*Special Summon (?:it|that)",
    "hand-control": r"(?:[Ll]ook at|from|in) your opponent's hand[^.]*(?:discard|shuffle|banish)"
    r"|opponent (?:randomly )?discards|(?:[Dd]iscard|[Bb]anish) \d[^.]* from (?:your opponent's|their) hand",
    "send-to-gy": r"(?:^|[:;] |\. )(?:You can )?[Ss]end (?:up to )?(?:\d|the top \d)[^.;]* "
    rf"(?:from|of) your Deck to the {_GY}(?![^.]*;)",
    "burn": r"[Ii]nflict (?:\d+ (?:points of )?)?damage to your opponent",
}
_COMPILED = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_GIVEN_AWAY = re.compile(r"to your opponent's (?:side of the )?field[^.]* by Tributing")
_STAYS = ("Continuous", "Field")


def read_roles(card: Card, text: str, is_searcher: bool) -> tuple[str, ...]:
    found = {role for role, pattern in _COMPILED.items() if _may_be(card, role) and pattern.search(text)}
    if _GIVEN_AWAY.search(text):
        found = found - {"extender"} | {"board-breaker"}
    return tuple(role for role in ROLES if role in found or (role == "searcher" and is_searcher))


def _may_be(card: Card, role: str) -> bool:
    """Players use these words only for some kinds of card."""
    if role == "floodgate":
        return card.kind == "Monster" or card.type_line in _STAYS
    if role == "board-breaker":
        return card.kind == "Spell" and card.type_line not in _STAYS
    if role == "draw":
        return card.kind != "Monster"
    if role == "battle-trap":
        return card.kind == "Trap"
    return card.home == "main" if role in ("hand-trap", "extender") else True
