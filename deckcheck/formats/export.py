"""Writes the rules of a day as a list file, and says what the file cannot carry or a simulator would misread."""

from typing import NamedTuple

from deckcheck.formats.banlist import BanList
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.lflist import Dialect, holds_points, without_passcodes, write_lflist
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.errors import InputError
from deckcheck.support.wording import unknown_choice

_DIALECTS: dict[str, Dialect] = {"conf": "edopro", "ygopro": "ygopro"}
LIST_FORMATS = (*_DIALECTS, "yaml")
_USUAL_CAP = 100
_MOST_NAMED = 20


class ExportedList(NamedTuple):
    text: str
    caveats: list[str]
    """What the file cannot carry."""


def export_list(rules: Ruleset, to: str, *, with_pool: bool = False) -> ExportedList:
    if to not in LIST_FORMATS:
        raise InputError(unknown_choice("list format", to, LIST_FORMATS))
    banlist, caveats = rules.as_banlist(with_pool=with_pool), []
    if to == "yaml":
        from deckcheck.formats.list_file import write_list

        text = write_list(banlist, {card.key: card.name for card in rules.cards.deck_cards()})
    else:
        text = write_lflist(banlist, rules.cards, _DIALECTS[to])
        caveats = _lflist_caveats(banlist, rules, _DIALECTS[to])
    if banlist.points and banlist.cap != _USUAL_CAP and to != "ygopro":
        caveats.append(f"the file has no place for the cap of {banlist.cap} points. --to ygopro keeps it.")
    if rules.format.copies < UNLIMITED and banlist.whitelist is None:
        caveats.append(
            f"a list has no place for `copies: {rules.format.copies}`, so every card is listed. "
            f"A card newer than {rules.cards.as_of} will not be limited; --whitelist keeps such cards out."
        )
    return ExportedList(text, caveats)


def _lflist_caveats(banlist: BanList, rules: Ruleset, dialect: Dialect) -> list[str]:
    caveats = []
    if missing := without_passcodes(banlist, rules.cards):
        more = f" and {len(missing) - _MOST_NAMED:,} more" if len(missing) > _MOST_NAMED else ""
        names = ", ".join(missing[:_MOST_NAMED])
        caveats.append(f"left out, for want of a passcode: {names}{more}. --to yaml keeps them.")
    if banlist.points and not holds_points(banlist, dialect):
        caveats.append(
            "EDOPro's lflist.conf cannot have both limits and points, so the points are in comments that only "
            "deckcheck reads. --to ygopro keeps both."
        )
    elif banlist.points and dialect == "edopro":
        caveats.append(
            "the released EDOPro does not know points. It reads each price as a limit on copies, so it allows three "
            "of every dear card. The file needs a build that reads `$genesys`."
        )
    elif banlist.points:
        caveats.append(
            "the released YGOPro does not know points, so it keeps no deck to the cap. "
            "The file needs MDPro3, or a build that reads `$genesys`."
        )
    if banlist.whitelist is not None and dialect == "ygopro":
        caveats.append("YGOPro has no `$whitelist`, so it allows cards outside the pool. EDOPro keeps them out.")
    if banlist.groups:
        caveats.append("an lflist.conf has no place for limits on groups of cards. --to yaml keeps them.")
    return caveats
