"""Reads an Extra Deck monster's line of materials, such as `2+ Level 4 "Ryzeal" monsters`."""

import re

from deckcheck.cards.descriptions import NAME, read_description
from deckcheck.cards.effects import Terms
from deckcheck.cards.playing import Part, Recipe

_COUNT = re.compile(r"(?:(?P<least>\d+)(?P<more>\+| or more)?(?: \(max\. (?P<most>\d+)\))? (?:x )?|an? )?")
_FACTS = r"(?:name|Type|Attribute|Level|Rank)s?"
_ALIKE = re.compile(rf",? (?:with|but) (?:the )?(same|different) ({_FACTS}(?: and {_FACTS})?)\b(?! (?:as|from|or))")
_NO_TOKENS = re.compile(r",? except (?:a )?Tokens?|non-Token ")
_WHERE = re.compile(r",? (?:on the field|in (?:the|your) (?:hand|GY)|you control|Special Summoned .*)")
_OTHER_WAY = re.compile(
    rf"can also Xyz Summon (?:this card|{NAME}) by (?:[^.]*? and )?using "
    rf"((?:{NAME}|[^.\"])+?)(?: you control| as | \(|\.)"
)
_CHOICE = re.compile(r"\bor (?!lower|less|higher|more)", re.IGNORECASE)


def read_recipes(materials: str, text: str) -> tuple[Recipe, ...]:
    """The line of materials, then any other way in the text. If the source has no line, the text opens with it."""
    first, _, effect = text.partition("\n")
    line = (materials or (first if re.match(r'\d|"', first) and (effect or " + " in first) else "")).strip(". ")
    if not line:
        return ()
    # The source has a misprint in one line, and in a few the text goes on after a slash.
    line = line.replace("Dragon of Spellcaster", "Dragon or Spellcaster").partition(" / ")[0]
    phrases = re.split(r" \+ (?![^(]*\))", line)
    return (tuple(map(_part, phrases)), *((_part(way[1]),) for way in _OTHER_WAY.finditer(text)))


def _part(phrase: str) -> Part:
    count = _COUNT.match(phrase)
    assert count
    least = int(count["least"] or 1)
    most = int(count["most"]) if count["most"] else None if count["more"] else least
    rest = phrase[count.end() :]
    other_counts = set(re.findall(r'["s] or (\d) ', rest)) - {str(most)}
    if re.match(r"(?:or|to) \d", rest) or other_counts:
        return Part(1, None, is_exact=False)
    alike = [
        f"{way} {fact.lower().removesuffix('s').replace('rank', 'level')}"
        for way, facts in _ALIKE.findall(rest)
        for fact in facts.split(" and ")
    ]
    wanted, *included = re.split(r",? including ", _ALIKE.sub("", rest), maxsplit=1)
    kinds, is_exact = _kinds(wanted)
    including, is_told = _kinds(included[0]) if included else ((), True)
    if not is_told or (included and re.search(r"at least|and (?:\d|an? )|^[2-9]", included[0])):
        including, is_told = (), False
    return Part(least, most, kinds, including, tuple(alike), is_exact and is_told)


def _kinds(phrase: str) -> tuple[tuple[Terms, ...], bool]:
    """The kinds of monster, and whether they say all that the phrase does. If it is not understood, any will do."""
    more = ["-type:token"] if _NO_TOKENS.search(phrase) else []
    outside_names = re.sub(NAME, "", phrase)
    if "Level" in outside_names and not re.search("Rank|Link", outside_names):
        more.append("has:level")
    elif "Rank" in outside_names and "Level" not in outside_names:
        more.append("type:xyz")
    plain = re.sub(r"\bTuners\b", "Tuner monsters", _NO_TOKENS.sub("", phrase))
    description = read_description(_WHERE.sub("", plain))
    if not description or any(term.startswith("mentions:") for terms in description.alternatives for term in terms):
        return ((),), False
    is_exact = description.is_exact and not _WHERE.search(plain)
    # In "Level 4 LIGHT or Dragon monsters" it is not clear how far each word reaches.
    has_loose_choice = _CHOICE.search(outside_names) and not description.is_exact
    if has_loose_choice or ("has:level" in more and not all("level:" in "".join(t) for t in description.alternatives)):
        return ((),), False
    kinds = (dict.fromkeys([*terms, *more]) for terms in description.alternatives)
    return tuple(tuple(term for term in terms if term != "type:monster") for terms in kinds), is_exact
