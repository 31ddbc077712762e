"""Reads the participants in a reply of Challonge's API, version 1 or 2."""

import json
import re
from typing import Any

from deckcheck.support.errors import InputError
from deckcheck.support.messages import say

_NAME_KEYS = ("name", "display_name", "username", "challonge_username")
_NO_ROSTER = say("It is JSON, but not Challonge's list of participants. Give that, a table, or a name on each line.")


def is_json(text: str) -> bool:
    """Whether a roster is JSON, and does not just start with a tagged name such as "[ABC] Player 1"."""
    return re.match(r'\s*(\{\s*["}]|\[\s*([\[{"\]]|\d+\s*,|\d+\]\s*\Z))', text) is not None


def participants_in(text: str) -> list[tuple[int, dict[str, str]]]:
    """Each one's line and details. Challonge's own IDs are not Konami's. The waiting list is left out."""
    try:
        reply = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(say("The JSON is broken: %(cause)s.", cause=error.msg), error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise InputError(_NO_ROSTER) from error
    found = [fields for item in _items(reply) if (fields := _participant(item))]
    if not found:
        raise InputError(_NO_ROSTER)
    # The parser gives no positions, but each participant has one seed.
    lines = [number for number, line in enumerate(text.split("\n"), 1) for _ in range(line.count('"seed"'))]
    lines = lines if len(lines) == len(found) else [1] * len(found)
    return [
        (line, _details(fields, line))
        for line, fields in zip(lines, found, strict=True)
        if not fields.get("on_waiting_list")
    ]


def _items(reply: Any) -> list[Any]:
    """The list that was asked for, or the one that came with a tournament."""
    if not isinstance(reply, dict):
        return list(reply)
    inner = reply["tournament"] if isinstance(reply.get("tournament"), dict) else reply
    lists = (inner.get(key) for key in ("participants", "data", "included"))
    return [item for each in lists if isinstance(each, list) for item in each]


def _participant(item: Any) -> dict[str, Any] | None:
    """A participant's fields. Version 1 wraps them in `participant`, which some client libraries take off."""
    if not isinstance(item, dict):
        return None
    fields = item.get("attributes") if item.get("type") == "participant" else item.get("participant")
    fields = item if fields is None and "seed" in item else fields
    return fields if isinstance(fields, dict) and not fields.keys().isdisjoint(_NAME_KEYS) else None


def _details(fields: dict[str, Any], line: int) -> dict[str, str]:
    def first(*keys: str) -> str:
        texts = (" ".join(value.split()) for key in keys if isinstance(value := fields.get(key), str))
        return next(filter(None, texts), "")

    details = {"player": first(*_NAME_KEYS), "email": first("invite_email", "email")}
    if not any(details.values()):
        raise InputError(say("This participant has no name."), line)
    return {key: value for key, value in details.items() if value}
