"""Reads a card text's description of other cards, such as `1 Level 4 or lower Warrior monster`, into filters."""

import re
from dataclasses import dataclass

from deckcheck.cards.effects import Terms

NAME = r'(?:"[^"\n]*"[A-Z]"[^"\n]*"|"[^"\n]+")'
"""In quotes. A few names have a quoted letter in them, as Maxx "C" does."""
_ATTRIBUTE = "LIGHT|DARK|EARTH|WATER|FIRE|WIND|DIVINE"
_TYPE = (
    "Aqua|Beast-Warrior|Winged Beast|Divine-Beast|Beast|Cyberse|Dinosaur|Dragon|Fairy|Fiend|Fish|Illusion|Insect|"
    "Machine|Plant|Psychic|Pyro|Reptile|Rock|Sea Serpent|Spellcaster|Thunder|Warrior|Wyrm|Zombie|Normal|Effect|Ritual|"
    "Pendulum|Fusion|Synchro|Xyz|Link|Tuner|Flip|Gemini|Spirit|Toon|Union|Equip|Field|Quick-Play|Continuous|Counter"
)
_OR = r"(?:,? (?:and/)?or |, |/)"
_BOUND = r"(?P<number>\d+)(?: or (?P<way>lower|less|higher|more))?"
_SIGNS = {"lower": "<=", "less": "<=", "higher": ">=", "more": ">=", None: ""}
_NUMBER = r"(?:up to |exactly )?(?:\d\+?|one|two|three)(?: or more| (?:or|to) \d)?"
_COUNT = rf"(?:{_NUMBER}|an?|any number of|as many|any|another)(?: other)? "
_SOME_NAMES = rf"{NAME}(?:(?:,? (?:or|and) |, ){NAME})*"
_NEXT_ONE = rf"(?:,? (?:and/or|or|and|\+) |, )(?=(?:{_COUNT}))"
_EXCEPT = rf",? \(?except (?:for )?(?:another )?({_SOME_NAMES})(?! (?:\w+ )?(?:[Mm]onster|card))\)?"


def _either(words: str) -> str:
    return rf"(?:{words})(?:-Type)?(?:{_OR}(?:{words})(?:-Type)?)*\b"


_WORDS = {
    "kind": r"(?:[Mm]onsters?|Spells?|Traps?)\b(?:\(s\))?(?:/(?:Spell|Trap)s?)*(?: [Cc]ards?)?",
    "any": r"[Cc]ards?(?:\(s\))?|as possible|directly|\(s\)|appropriate",
    "level": r"(?:Level|Rank) (?P<levels>\d+(?:(?:,? or |, )\d+\b)+)",
    "bounded": rf"(?P<what>Level|Rank) {_BOUND}",
    "stat": rf"(?:with|and|that has) {_BOUND} (?P<what>ATK and DEF|ATK/DEF|ATK|DEF)(?!/| or DEF)",
    "stats": r"with (?P<atk>\d+) ATK/(?P<def>\d+) DEF",
    "old stat": rf"with (?:an? )?(?P<what>ATK|DEF) of {_BOUND}",
    "mentions": r"that (?:mentions?|(?:specifically )?lists?(?: the card)?) "
    rf"(?P<names>{NAME}(?: or {NAME})*|it)(?: in (?:its|their) text)?",
    "not": rf"non-(?P<word>{_ATTRIBUTE}|{_TYPE})\b",
    "attribute": _either(_ATTRIBUTE),
    "type": _either(_TYPE),
    "names": rf"{NAME}(?:{_OR}{NAME})*",
}
_PATTERNS = {kind: re.compile(rf",? ?(?:{pattern})") for kind, pattern in _WORDS.items()}
_AFTER_ITS_NOUN = ' "Fur Hire"'
_FURTHER = re.compile(
    r",? ?\(?(?:with|whose|that|which|of|equal|(?:1 )?each|other than|except|both|mentioned|listed|and different"
    r"|ignoring|in (?:\w+-\w+ )?(?:Attack|Defense))\b"
)


@dataclass(frozen=True, kw_only=True)
class Description:
    alternatives: tuple[Terms, ...]
    is_exact: bool
    """False if it has a further condition, such as one on the duel. Fewer cards may then fit than the filters pass."""


def read_description(phrase: str) -> Description | None:
    """The kinds of card that a phrase describes. None if it is not understood."""
    left_out = [f"-card:{name}" for found in re.findall(_EXCEPT, phrase) for name in names_in(found)]
    rest, alternatives, is_exact = re.sub(_EXCEPT, "", phrase).replace(" OR ", " or ").strip(" ,"), list[Terms](), True
    last_name = ""
    while rest:
        rest = re.sub(rf"^(?:{_COUNT})(?:cop(?:y|ies) of )?", "", rest)
        terms, rest = _one_kind(rest, last_name)
        if not terms:
            return None
        # In "1 Level 4 and 1 Level 5 Machine monster", the first lacks what the second says.
        is_exact = is_exact and any(
            term.startswith(("type:", "card:", "series:", "mentions:")) for term in terms[0] or ["type:"]
        )
        alternatives += [(*each, *left_out) for each in terms]
        last_name = next((term[5:] for term in terms[-1] if term.startswith("card:")), "")
        if _FURTHER.match(rest):
            is_exact, rest = False, re.sub(rf".*?(?={_NEXT_ONE}1 (?!each))|.*", "", rest, count=1)
        joint = re.match(rf"{_NEXT_ONE}|,? (?:and/)?or |, (?=\")", rest)
        if rest.strip(" ,") and not joint:
            return None
        rest = rest[joint.end() :] if joint else ""
    return Description(alternatives=tuple(dict.fromkeys(alternatives)), is_exact=is_exact) if alternatives else None


def names_in(text: str) -> list[str]:
    return [name[1:-1] for name in re.findall(NAME, text)]


def _one_kind(text: str, last_name: str) -> tuple[list[Terms], str]:
    """What the words at the start describe, and the text after them."""
    terms: list[str] = []
    names: list[str] = []
    mentioned: list[str] = []
    has_noun = False
    while found := next(((kind, m) for kind, pattern in _PATTERNS.items() if (m := pattern.match(text))), None):
        kind, match = found
        if (
            has_noun
            and kind in ("kind", "names", "type", "attribute", "level", "bounded")
            and match[0] != _AFTER_ITS_NOUN
        ):
            break
        text, has_noun = text[match.end() :], has_noun or kind in ("kind", "any")
        if kind == "names":
            names = names_in(match[0])
        elif kind == "mentions":
            mentioned = names_in(match["names"]) or [last_name]
        else:
            terms += _terms_of(kind, match)
    # A name by itself is a card, and with other words a series.
    key = "series" if has_noun or terms else "card"
    by_name: list[Terms] = [(f"{key}:{name}",) for name in names]
    by_mention: list[Terms] = [(f"mentions:{name}",) for name in mentioned]
    kinds = [(*terms, *own, *more) for own in by_name or [()] for more in by_mention or [()]]
    return kinds if names or has_noun or terms else [], text


def _terms_of(kind: str, match: re.Match[str]) -> list[str]:
    if kind == "kind":
        return ["type:" + ",".join(re.findall("monster|spell|trap", match[0].lower()))]
    if kind in ("attribute", "type"):
        return [f"{kind}:" + ",".join(re.findall(_ATTRIBUTE if kind == "attribute" else _TYPE, match[0])).lower()]
    if kind == "level":
        return ["level:" + ",".join(re.findall(r"\d+", match["levels"]))]
    if kind == "stats":
        return [f"atk:{match['atk']}", f"def:{match['def']}"]
    if kind == "not":
        return [f"-{'attribute' if match['word'].isupper() else 'type'}:{match['word'].lower()}"]
    if kind == "any":
        return []
    facts = re.findall("atk|def", match["what"].lower()) or ["level"]
    return [f"{fact}:{_SIGNS[match['way']]}{match['number']}" for fact in facts]
