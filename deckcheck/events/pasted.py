"""Takes the markup off a roster that was pasted from a chat. Every line stays where it was."""

import re
from collections.abc import Sequence

_FENCE = r"(?m)^[ \t>]*(?:`{3,}|~{3,})(?:[a-z]{1,10}[ \t]*$)?|(?<!`)`{3,}[ \t]*$"
_RULE = r"[-=_*~+|:.\s–—─-╿]*"
_BULLET = r"(?:> *|[-*+–—] +|[•·‣◦▪●・①-⑳] *|\[[ xX]\] +)"
_NUMBERING = r"(?:\(?\d{1,4}\\?[.):．、](?: +|(?=[^\W\d])(?![^\s,;]*@))|#\d{1,4}[.:)]? +|\[\d{1,4}\] +|\d{1,4} [-–] )"
_EMPHASIS = r"(?<!\w)(\*{1,3}|__|`)(?=\S)([^*`|]{1,200}?)\1(?!\w)"
_HEADING = r"#{1,6} [^,;|\t]*|[^,;|\t]*[:：]"
_TITLE = r"(?i)([^,;|\t]* )?(roster|player list)( \(\d+\))?|(players|participants|entrants) \(\d+\)"
_MOST_REMARKS = 6


def without_fences(text: str) -> str:
    return re.sub(_FENCE, "", text)


def is_sentence(text: str) -> bool:
    """Whether it reads as a sentence. A name may end in "Jr." or an initial, but has few words in lower case."""
    text = re.sub(r"(?i) (jr|sr|\w)\.$", "", text)
    words = [word for word in text.split() if word.islower() and word.strip(".,!?'").isalpha()]
    return len(words) >= (1 if text.endswith(("!", "?")) else 2 if text.endswith(".") else 5) and " " in text


def without_markup(text: str) -> str:
    """Without fences, rules, bullets, numbering, emphasis and headings, or a few remarks around a marked list."""
    lines = [re.sub(_EMPHASIS, r"\2", line.strip(" ").replace("│", "|")) for line in without_fences(text).split("\n")]
    in_list = _marked_lines(text.split("\n"), lines)
    remarks = [at for at, line in enumerate(lines) if in_list and at not in in_list and _is_remark(line)]
    headings = [at for at, line in enumerate(lines) if re.fullmatch(_HEADING, line) or re.fullmatch(_TITLE, line)]
    skipped = {*headings, *(remarks if len(remarks) <= _MOST_REMARKS else ())}
    skipped -= {at for at in in_list if re.match(f"{_BULLET}|{_NUMBERING}", lines[at]) and lines[at][0] != ">"}
    items = [re.sub(rf"^{_BULLET}{{0,3}}{_NUMBERING}?", "", line) for line in lines]
    items = ["" if at in skipped or re.fullmatch(_RULE, item) else item for at, item in enumerate(items)]
    filled = [item for item in items if item]
    if len(filled) > 1 and all(re.match(rf"0*{number} +[^\W\d]", item) for number, item in enumerate(filled, 1)):
        items = [item.partition(" ")[2] for item in items]
    return "\n".join(items)


def _marked_lines(as_pasted: Sequence[str], lines: Sequence[str]) -> set[int]:
    """The places of those that are in a fence or a table, or have a bullet or a number."""
    marked, is_fenced = set(), False
    for at, (raw, line) in enumerate(zip(as_pasted, lines, strict=True)):
        fences = len(re.findall(_FENCE, raw))
        if is_fenced or fences or re.match(rf"{_BULLET}|{_NUMBERING}|\|", line):
            marked.add(at)
        is_fenced ^= fences == 1
    return marked


def _is_remark(line: str) -> bool:
    """A sentence, or the sender and time that a chat puts above a message."""
    return not re.search(r"\d{7}", line) and (is_sentence(line) or re.search(r"\d:\d\d", line) is not None)
