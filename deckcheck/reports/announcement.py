"""What has changed between two lists, as Markdown for a league to post."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from deckcheck.cards.card import Card
from deckcheck.formats.changes import ListChange
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.formats.standing import listed_as
from deckcheck.support.language import Language
from deckcheck.support.messages import CardName, say, sentences
from deckcheck.support.wording import printable

_MARKUP = r"[\\`*_\[\]<>#|~&]|^[-+]|(?<=^\d)[.)]"


def announcement(
    before: RulesSummary,
    after: RulesSummary,
    changes: Sequence[ListChange],
    joined: Sequence[Card],
    left: Sequence[Card],
    language: Language,
) -> str:
    """The changes in plain headings and bullets, which a chat shows as well as GitHub does."""

    def text(words: str) -> str:
        # A joiner keeps a name such as "Water Leviathan @Ignister" from calling a user.
        return re.sub(_MARKUP, r"\\\g<0>", printable(language(words))).replace("@", "@\u2060")

    def lines() -> Iterator[str]:
        start = after.effective and say("In force from %(day)s.", day=after.effective)
        since = say("Changes since %(list)s:") if changes or joined or left else say("No changes since %(list)s.")
        yield from (f"# {text(after.list_title)}", "", text(sentences(start, since.filled(list=before.list_title))))
        for status, moves in groupby(changes, lambda c: _with_limit(language(c.status), c.group_after, c.after)):
            yield from ("", f"## {text(status)}", "")
            for move in moves:
                was = language(listed_as(move.before, move.uses_points, move.group_before))
                was = _with_limit(was, move.group_before, move.before)
                yield f"- {text(say('%(card)s (was %(status)s)', card=CardName(move.name), status=was))}"
        for title, cards in ((say("Now in the pool"), joined), (say("No longer in the pool"), left)):
            if cards:
                yield from ("", f"## {text(title)}", "", *(f"- {text(CardName(card.name))}" for card in cards))

    return "".join(f"{line}\n" for line in lines())


def _with_limit(status: str, group: str | None, limit: int) -> str:
    """The status, with a group's limit added if the group's name does not say it."""
    return f"{status} ≤ {limit}" if group and str(limit) not in status else status
