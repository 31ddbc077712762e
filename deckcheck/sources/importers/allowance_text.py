"""Finds the common phrases by which a card's text bends a rule of the table."""

import re

from deckcheck.cards.descriptions import NAME
from deckcheck.cards.playing import Allowance

_AT_ONCE = r"(?:resolves,? (?:you can )?|: You can |; )"
_MAKING = r"(?:Fusion Summon (?!this)|Ritual Summon (?!this)|(?:must|can) also |Special Summoned (?=[^.]* the above))"
_GIVING_UP = r"(?:[Uu]sing|Tribut|banish|shuffl|placing|returning|send|use )"
_THEN_RITUAL = r"(?=[^.;:]*, (?:then |(?:also,? )?after that, )Ritual Summon)"
_USING = rf"(?:{_MAKING}[^.]*?{_GIVING_UP}[^.]*?|{_GIVING_UP}[^.;:]*?{_THEN_RITUAL})"
_PLACES = (
    r"(?:from|in) your (?:(?:hand|field|Deck|Extra Deck|GY|Graveyard|banishment)(?:,? (?:and/)?or |, )(?:your )?)*"
)
_ATTRIBUTE_OR_TYPE = (
    r"(?:LIGHT|DARK|EARTH|WATER|FIRE|WIND|Attribute|Type|Zombie|Dragon|Machine|Insect|Plant|Fiend|Cyberse)"
)
_PHRASES: dict[Allowance, str] = {
    "from-hand": r"(?<!you control no cards, you can )activate this card from your hand",
    "from-hand-to-empty-field": r"you control no cards, you can activate this card from your hand",
    "when-just-set": r"activate (?:this card|it) the turn it was Set",
    "Normal": rf"{_AT_ONCE}(?:Normal|Tribute) Summon",
    "Synchro": rf"{_AT_ONCE}Synchro Summon",
    "Xyz": rf"{_AT_ONCE}Xyz Summon",
    "Link": rf"{_AT_ONCE}Link Summon",
    "second-normal-summon": r"in addition to your Normal Summon",
    "over-one-of-theirs": r"\(from your hand\) to your opponent's field[^.]* by Tributing 1 monster they control",
    "over-two-of-theirs": r"\(from your hand\) to your opponent's field[^.]* by Tributing 2 monsters they control",
    "ritual-from-deck": rf"Ritual Summon (?:(?!\bby\b|using)[^.,;])*{_PLACES}Deck",
    "ritual-from-graveyard": rf"Ritual Summon (?:(?!\bby\b|using)[^.,;])*{_PLACES}(?:GY|Graveyard)",
    "exact-levels": r"^(?!.*(?:or exceed|or more|any number)).*Ritual Summon.*Levels (?:exactly )?equal",
    "using-deck": rf"{_USING}{_PLACES}Deck",
    "using-extra": rf"{_USING}{_PLACES}Extra Deck(?!,? (?:using|by))",
    "using-graveyard": rf"{_USING}(?:{_PLACES}|either (?:player's )?|opponent's )(?:GY|Graveyard)",
    "using-their-graveyard": rf"{_USING}(?:either (?:player's )?|opponent's )(?:GY|Graveyard)",
    "counts-atk": r"Tribut[^.]*total ATK equals? or exceed",
    "whole-tribute": r"as the entire (?:Tribute|requirement)",
    "places-monsters": r"\b[Pp]lace [^.]*(?:Spell & Trap Zone|as a (?:face-up )?Continuous)|\b[Ee]quip ",
    "using-banished": rf"{_USING}(?:banished|banishment)",
    "using-theirs": rf"{_USING}(?:either (?:side of the )?field|opponent's field|opponent controls)"
    r"|[Yy]ou can also use 1 [^.]*your opponent controls as",
    "banishes": r"Fusion Summon [^.]*by banishing|by banishing the above",
    "shuffles": r"Fusion Summon [^.]*by (?:shuffling|placing)|by (?:shuffling|returning) the above",
    "material-in-hand": r"this card in your hand can also be used as",
    "changes-monsters": rf"becomes? (?:an? |that |the \w+ |the )?{_ATTRIBUTE_OR_TYPE}"
    rf"|(?:Attribute|Type|name)s? (?:of [^.]*)?(?:becomes?|(?:is|are) (?:also )?treated)|is also [A-Z]+-Attribute"
    r"|[Cc]hange [^.]*(?:Attribute|Type)|treat(?:ed)? [^.]*as an? (?:non-Tuner|Normal|Effect)|substitute",
}
_PATTERNS = {allowance: re.compile(phrase, re.DOTALL) for allowance, phrase in _PHRASES.items()}
_EVENT = r"(?:If|When|Each time|At the|After|Before|FLIP|During [^.:,]*(?:Standby|End|Draw) Phase)"
_STATE = r"If (?:only |both )?(?:you|your opponent|a player) (?:controls?|ha(?:ve|s))\b|If this card is in your [\w ]+:"
_TRIGGER = re.compile(rf"(?i)(?:^|[.\n●)] ?|Once per \w+, )(?!{_STATE}){_EVENT}(?:(?!Quick Effect)[^.:])*: ?(You can)?")
_OLD_TRIGGER = re.compile(rf"(?:^|\. )(?!{_STATE}){_EVENT}[^.,]*, (you can)?")
"""Older texts have no colon."""


def read_allowances(text: str) -> tuple[Allowance, ...]:
    text = re.sub(NAME, '"X"', text)  # A name may have a full stop or a colon.
    found = [allowance for allowance, pattern in _PATTERNS.items() if pattern.search(text)]
    for can in (_TRIGGER if ":" in text else _OLD_TRIGGER).findall(text):
        found.append("optional-trigger" if can else "mandatory-trigger")
    return tuple(dict.fromkeys(found))
