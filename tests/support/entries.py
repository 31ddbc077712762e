"""Zips of entries, as an organiser gets them."""

import zipfile

from kit import POT, yaml_deck, ydk_deck

HOSTILE_NAMES = [
    "<img src=x onerror=alert(1)>",
    "</script><script>alert(1)</script>",
    "=1+1",
    "x;@SUM(1)",
    "a\n::error::forged",
    "##[error]forged",
    "\x1b[2J\x07\x9b",
    "[bold]50%0A,{0}\u202e",
]


def event_zip(path):
    """4,000 entries: 3,560 legal, 400 illegal and 40 unreadable."""
    legal, illegal = ydk_deck(), ydk_deck(POT)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(4000):
            archive.writestr(f"{number:04}.ydk", "" if number % 100 == 1 else legal if number % 10 else illegal)
            archive.writestr(f"__MACOSX/._{number:04}.ydk", b"\0")
    return path


def hostile_zip(path):
    """Each name as a file's name, a deck's name and a card's name."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in HOSTILE_NAMES:
            escaped = '"' + name.encode("unicode_escape").decode() + '"'
            archive.writestr(f"{name}.yaml", yaml_deck(escaped, head=f"name: {escaped}\n"))
    return path
