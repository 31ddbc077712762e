"""Finds the players of a sign-up sheet whose upload a file may be."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.names import bare
from deckcheck.decks.deck import ROW, SHEET
from deckcheck.decks.players import id_key, name_key, words_in
from deckcheck.events.result import Player
from deckcheck.events.submissions import sender_of
from deckcheck.intake.incoming import EnclosedText
from deckcheck.intake.uploads import UploadName

_LONGEST_NAME = 5


class Uploader(NamedTuple):
    """A player who sent a link. It is the same for all their rows from one address."""

    number: str
    name: str
    address: str
    team: str
    """Only for a list that stands under no player."""

    @classmethod
    def of(cls, details: Mapping[str, str]) -> "Uploader":
        number, name = id_key(details.get("player-id")), name_key(details.get("player", ""))
        return cls(number, name, sender_of(details), "" if number or name else details.get("team", ""))


class Uploaders:
    """Those who answered one question of a form with a link."""

    def __init__(
        self,
        links: Iterable[EnclosedText],
        names_by_row: Mapping[tuple[str, str], Collection[str]],
        roster: Sequence[Player],
    ) -> None:
        """`names_by_row` has everybody on a team's row, since any of them may have sent it."""
        registered = {id_key(player.player_id): player.name for player in roster if id_key(player.player_id)}
        self._by_id, self._by_name, self._by_sender, self._by_address, self._by_word = (
            defaultdict[str, set[Uploader]](set) for _ in range(5)
        )
        for details in (link.details for link in links):
            who = Uploader.of(details)
            own = {who.name, name_key(registered.get(who.number) or "")}
            senders = own | set(map(name_key, names_by_row[details[SHEET], details[ROW]]))
            for index, keys in (
                (self._by_id, {who.number}),
                (self._by_name, own),
                (self._by_sender, {*senders, "".join(words_in(details.get("player", "")))}),
                (self._by_address, {who.address, bare(who.address.partition("@")[0])}),
                (self._by_word, set(who.name.split())),
            ):
                for key in keys - {""}:
                    index[key].add(who)

    def fitting(self, name: UploadName, said: Sequence[Mapping[str, str]], accounts: Collection[str]) -> set[Uploader]:
        """The players whose file it may be.

        One if it is clear. `said` has the details of the file's decks, and `accounts` the keys of all accounts.
        """
        senders, named = self._senders(name.account, accounts), self._named(name, said)
        sharing = self._sharing_address(senders)
        return (named & sharing) or (named | senders)

    def resembling(self, name: UploadName) -> set[Uploader]:
        """Those with a word of the account's name, which is too little to go by."""
        words = (word for word in words_in(name.account) if len(word) > 2)
        return {who for word in words for who in self._by_word.get(word, ())}

    def _senders(self, account: str, accounts: Collection[str]) -> set[Uploader]:
        words = words_in(account)
        found = (
            self._by_sender.get(name_key(account))
            or self._by_sender.get("".join(words))
            or self._by_address.get(bare(account))
            or {who for who in self._with_more_or_fewer(words) if who.name not in accounts}
        )
        # One account may have sent a friend's list too.
        return found | {who for who in self._sharing_address(found) if who.name not in accounts}

    def _with_more_or_fewer(self, words: list[str]) -> Iterable[Uploader]:
        """Those whose name differs only by a middle name or the like."""
        own = set(words)
        for who in {who for word in own for who in self._by_word.get(word, ())}:
            shorter, longer = sorted((own, set(who.name.split())), key=len)
            if len(shorter) > 1 and shorter < longer and not any(map(str.isdecimal, longer - shorter)):
                yield who

    def _sharing_address(self, senders: set[Uploader]) -> set[Uploader]:
        return senders.union(*(self._by_address[who.address] for who in senders if who.address))

    def _named(self, name: UploadName, said: Sequence[Mapping[str, str]]) -> set[Uploader]:
        """Whom the file itself names: by ID, in its text, or in the name that the player gave it."""
        numbers = [*(details.get("player-id") for details in said), *re.findall(r"\d{7,}", " ".join(name[1:]))]
        words = words_in(name.own_name)
        spans = (words[at : at + size] for size in range(2, _LONGEST_NAME + 1) for at in range(len(words) - size + 1))
        for index, keys in (
            (self._by_id, map(id_key, numbers)),
            (self._by_name, (name_key(details.get("player", "")) for details in said)),
            (self._by_name, (" ".join(sorted(span)) for span in (words, *spans))),
        ):
            if found := {who for key in keys for who in index.get(key, ())}:
                return found
        return set()
