"""How Google Forms writes uploads: a link in the row, and a file such as "Deck (File responses)/a - Account.ydk"."""

import os
import re
from typing import NamedTuple

from deckcheck.support.messages import say
from deckcheck.support.origin import Origin

NOT_FOUND = say(
    "The list is a link to an uploaded file, and no file was found to go with it. Links are not fetched, "
    "so the form's folder of uploads must be downloaded from Google Drive and checked together with the "
    "sheet."
)
_LINK = r"(?i)https?://drive\.google\.com/(?:a/[\w.-]+/)?(?:u/\d+/)?(?:open\?|file/(?:u/\d+/)?d/)\S+"
_FOLDER = r"(?i)(.*?)[\s_]*\(?File[ _]responses\)?.*"
_REPEAT = r"(?: ?\(\d+\))+$"
_LONGEST_NAME = 300
_ENDING = r"\.[A-Za-z][A-Za-z0-9]{1,4}$"


class UploadName(NamedTuple):
    """What the path of an uploaded file says."""

    question: str
    """The title of the form's question, as the folder has it. Empty if the folder is called something else."""
    own_name: str
    """What the player called the file."""
    account: str
    """The name of the Google account that sent it, which need not be the name that was typed."""


def links_in(cell: str) -> list[str]:
    """The links to uploads, if the cell holds nothing else. A form parts them with commas or semicolons."""
    links = list(dict.fromkeys(re.findall(r"[^\s,;]+", cell))) if "drive.google" in cell[:40] else []
    return links if all(re.fullmatch(_LINK, link) for link in links) else []


def upload_name(origin: Origin) -> UploadName | None:
    """None for a file that has neither the name nor the folder of an upload."""
    if origin.kind not in ("file", "memory"):
        return None
    *folders, name = (part[-_LONGEST_NAME:] for part in origin.file_path.replace(os.sep, "/").split("/"))
    found = next(filter(None, (re.fullmatch(_FOLDER, folder) for folder in reversed(folders))), None)
    own_name, dash, account = re.sub(_REPEAT, "", re.sub(_ENDING, "", name)).rpartition(" - ")
    return UploadName(found[1] if found else "", own_name, account) if found or dash else None
