"""Rewrites a timestamp from a form in any language, or from a spreadsheet, in the way that English writes it."""

import datetime
import re
import unicodedata

_LONGEST = 80
_DAY_NUMBER = r"[3-6]\d{4}([.,]\d+)?"
"""A date as a spreadsheet shows it without its format, such as 46172.486."""
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_BUDDHIST_YEARS_AHEAD = 543
_HALVES_OF_DAY = {
    "AM": r"a\. ?m\.?|午前|오전|上午|凌晨|早上|清晨|vorm\.|da manhã|π\.μ\.|ÖÖ|SA|PG|de\.|dop\.|fm|ap\.|дп|ص|ق\.ظ\.?"
    r"|לפנה״צ|ก่อนเที่ยง|पूर्वाह्न",
    "PM": r"p\. ?m\.?|午後|오후|下午|晚上|nachm\.|da tarde|μ\.μ\.|ÖS|CH|PTG|du\.|odp\.|em|ip\.|пп|م|ب\.ظ\.?"
    r"|אחה״צ|หลังเที่ยง|अपराह्न",
}
_REWRITINGS = (
    (r"(\d{4}) ?[年년.] ?(\d\d?) ?[月월.] ?(\d\d?) ?[日일.]?", r"\1-\2-\3 "),
    (r"^(\d\d?)\. (\d\d?)\. (\d{4})", r"\1.\2.\3"),
    (r"(?<=\d{4})\.(?= |$)|\(\w\)|،|(?<!\w)(?:klo|kl\.?|à|às|um|Uhr|г\.|ч\.|น\.)(?!\w)", " "),
    (r"(\d) ?[時时点點시h] ?(\d\d?) ?(?:[分분] ?(\d\d?) ?[秒초])", r"\1:\2:\3"),
    (r"(\d) ?[時时点點시h] ?(\d\d?) ?[分분]?", r"\1:\2"),
    (r"(?<= )(\d\d?)\.(\d\d)\.(\d\d)(?!\d)", r"\1:\2:\3"),
    (r"(?<= )(\d\d?)\.(\d\d)(?![\d.])", r"\1:\2"),
    (r"\b([AP]M) +(\d[\d:]+)", r"\2 \1"),
    # In "GMT+2", dateutil would follow POSIX and take the sign the other way round.
    (r"(?:GMT|UTC|غرينتش|Гринуич) ?(?=[+-]\d)", ""),
)


def is_time(cell: str) -> bool:
    return len(cell) < _LONGEST and re.search(r"\d[-/.]\d\d?[-/.]\d|\d:\d\d", in_english(cell)) is not None


def has_hour(cell: str) -> bool:
    return is_time(cell) and not cell.isdecimal() and ":" in in_english(cell)


def in_english(stamp: str) -> str:
    """The stamp as English writes it. Day and month keep their order. Unknown words stay, as they may be "p.m."."""
    stamp = unicodedata.normalize("NFKC", stamp[:_LONGEST]).replace("−", "-")
    if not stamp.isascii():
        stamp = "".join(str(unicodedata.decimal(char, char)) for char in stamp if char.isprintable())
    if re.fullmatch(_DAY_NUMBER, stamp):
        seconds = round(float(stamp.replace(",", ".")) * 24 * 60 * 60)
        return str(_DAY_ZERO + datetime.timedelta(seconds=seconds))
    for half, words in _HALVES_OF_DAY.items():
        stamp = re.sub(rf"(?i)(?<![^\W\d日일])(?:{words})(?![^\W\d])", f" {half} ", stamp)
    for pattern, replacement in _REWRITINGS:
        stamp = re.sub(pattern, replacement, stamp)
    return re.sub(r"(?<![\d.])25[5-9]\d(?!\d)", lambda year: str(int(year[0]) - _BUDDHIST_YEARS_AHEAD), stamp)
