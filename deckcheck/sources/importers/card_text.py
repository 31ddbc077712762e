"""Derives facts from a card's English text, so that the text itself need not be kept."""

import re
from typing import NamedTuple

from deckcheck.cards import traits

_ALWAYS_NAMED = re.compile(
    r"This card(?:'s name)? is (?:also )?always treated as \"(.+?)\"\.|This card's name is also treated as \"(.+?)\"\."
)
_SOMETIMES_NAMED = re.compile(r"name (?:becomes|is treated as) \"(.+?)\"")
_QUOTED = re.compile(r'"([^"]+)"')
_RESTRICTION = re.compile(
    r"(?:cannot|neither player can|can only) (?:\w+ or )?Special Summon [^.;]*"
    r"|[Cc]annot be Special Summoned(?:,? except by (?:an? )?(?:Fusion|Synchro|Xyz|Ritual) Summon|(?!,? except))"
)
# An Extra Deck monster that revives itself still has to be Summoned properly first.
_OWN_WAY_FROM_EXTRA_DECK = re.compile(
    r"(?:[Mm]ust (?:first |either )?be|only be|also be|or|Cannot be|cannot be) Special Summoned"
    r"|Special Summon (?:this card|it) \(?from (?:your|the) (?:face-up )?(?:Extra|Fusion) Deck"
    r"|can also (?:Xyz|Synchro|Fusion|Special) Summon|be (?:Xyz|Synchro) Summoned by|Pendulum Summon this"
)
_TRAITS = {
    traits.RITUAL_SUMMONS: r"Ritual Summon (?!this)|as a Ritual Summon|Special Summon [^.]*Ritual Monster",
    traits.FUSION_SUMMONS: r"Fusion Summon (?:\d|one|an? |any|up to|\")|as a Fusion Summon"
    r"|Special Summon [^.]*Fusion Monster",
    traits.USES_EXTRA_DECK: r"(?:[Ss]end|[Bb]anish|[Rr]eveal|[Ss]how|[Ee]quip|Special Summon)(?:ing)? "
    r"[^.]*from (?:your|the) (?:\w+ or |\w+, \w+,? or )?(?:Extra|Fusion) Deck",
    traits.OWN_WAY: r"Special Summon (?:this card|it \()|(?:be|also) Special Summoned|without Tribut"
    r"|can also (?:Xyz|Synchro|Fusion) Summon|also be (?:Xyz|Synchro) Summoned|[Dd]iscard this card"
    r"|this card (?:from|in) your hand|this card is in your hand|by Tributing (?:1|only 1) |with 1 Tribute",
    traits.NO_NORMAL_SUMMON: r"[Cc]annot be Normal Summoned",
    traits.CHANGES_LEVEL: r"Levels? (?:of [^.]*?)?becomes?|becomes? (?:a )?Level|[Cc]hange [^.]*Level"
    r"|(?:[Ii]ncrease|[Rr]educe|[Dd]ecrease|[Dd]ouble) [^.]*Level|as (?:a |if it were )?Level|(?:gain|lose)s? \d Level",
    traits.MAKES_TUNER: r"(?:as|becomes?) (?:a |the )?Tuners?|\([^)]*/Tuner/",
    traits.MAKES_MONSTERS: r"Special Summon [^.]*Tokens?|Special Summon (?:this card|it) [^.]*as an? "
    r"(?:\w+ )?Monster|(?:[Tt]ake|[Gg]ain) control",
    traits.REPLACES_MATERIAL: r"substitute|either (?:field|side of the field)"
    r"|your opponent controls as (?:Fusion )?[Mm]aterial",
}
_PATTERNS = {trait: re.compile(pattern) for trait, pattern in _TRAITS.items()}
_QUICK = re.compile(r"(?i)\(Quick Effect\)|is a Quick Effect|as a Quick Effect|during either player's (?!Standby|End)")
_RITUAL_TARGETS = re.compile(r"used to Ritual Summon ((?:\"[^\"]*\"|[^.\"])*)")


class TextFacts(NamedTuple):
    counts_as: str | None
    poses_as: list[str]
    traits: list[str]
    summons: list[str]


def read_text(text: str, in_extra_deck: bool = False) -> TextFacts:
    always = _ALWAYS_NAMED.search(text)
    effects = _RESTRICTION.sub("", text)
    targets = _RITUAL_TARGETS.search(text)
    # A later sentence may widen what the first one names.
    is_restricted = targets is not None and not re.search(r"can also (?:use|Ritual)", text)
    patterns = _PATTERNS | {traits.OWN_WAY: _OWN_WAY_FROM_EXTRA_DECK} if in_extra_deck else _PATTERNS
    return TextFacts(
        always and (always[1] or always[2]),
        _SOMETIMES_NAMED.findall(text),
        [trait for trait, pattern in patterns.items() if pattern.search(effects)],
        _QUOTED.findall(targets[1]) if targets and is_restricted else [],
    )


def has_quick_effect(text: str) -> bool:
    """Older wordings say when the effect can be used, and not that it is quick."""
    return _QUICK.search(text) is not None


def named_materials(materials: str) -> list[str]:
    """The materials that must be one particular card, as in `"Jet Synchron" + 1 non-Tuner`."""
    return [part[1:-1] for part in materials.split(" + ") if _QUOTED.fullmatch(part)]
