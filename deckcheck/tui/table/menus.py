"""The table's windows. Each ends in a move, so that nobody need learn the script's words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import App

from deckcheck.duel.duel import Duel
from deckcheck.duel.move import Move
from deckcheck.duel.options import Option, options_of
from deckcheck.duel.state import PLACES, ZONE_NAMES, Piece, Place, opponent
from deckcheck.support.wording import listing, printable
from deckcheck.tui.dialog import Chooser, Finder, Reader
from deckcheck.tui.table.board import is_secret

Entry = tuple[str, Callable[[], object]]
_EFFECTS = {
    "Draw a card": "draw 1", "Send the top card to the Graveyard": "mill 1", "Shuffle the Deck": "shuffle",
    "Toss a coin": "coin", "Roll a die": "die",
}  # fmt: skip
_EFFECTS_WITH_NUMBERS = {
    "Change Life Points": ("lp", "Such as -500 or 1000"),
    "Excavate cards": ("excavate", "How many"),
    "Summon a Token": ("token", "ATK, DEF and Level, such as 0 0 1, and perhaps the word defense"),
}


class Menus:
    def __init__(
        self,
        app: App[Any],
        duel: Duel,
        hidden: int | None,
        play: Callable[[Move | str], None],
        renamed: Callable[[str], str],
    ) -> None:
        self._renamed = renamed
        self._app, self._duel, self._hidden, self._play = app, duel, hidden, play

    def card(self, piece: Piece) -> None:
        options = options_of(self._duel, piece)
        by_the_rules, by_hand = ([self._entry(option) for option in each] for each in options[:2])
        if piece.place == "monsters":
            by_hand.append(("Change its ATK and DEF", partial(self._stats, piece)))
        extras: list[Entry] = []
        if materials := self._duel.held_by(piece, "attached"):
            extras.append(("Its materials…", partial(self._find, f"Materials of {piece.name}", materials)))
        if options.refusals:
            reasons = Reader(
                self._renamed(piece.name), Text(self._renamed("\n\n".join(map(printable, options.refusals))))
            )
            extras.append(("Why no other move?", partial(self._app.push_screen, reasons)))
        if piece.place in ("hand", "monsters", "spells") and by_the_rules and by_hand:
            by_hand = [("By a card's effect…", partial(self._menu, f"{piece.name}, by an effect", by_hand))]
        self._menu(piece.name, [*by_the_rules, *by_hand, *extras])

    def pile(self, player: int, place: Place) -> None:
        """A Deck is shown by name, after any excavated cards, so that its order stays unknown."""
        pieces = [piece for piece in self._duel.cards(player, place) if not is_secret(piece, self._hidden)]
        if place == "deck":
            pieces.sort(key=lambda piece: "" if piece.is_excavated else piece.name)
        self._find(f"Player {player}'s {PLACES[place]}", pieces)

    def effects(self, player: int) -> None:
        entries: list[Entry] = [(title, partial(self._play, f"{player}: {line}")) for title, line in _EFFECTS.items()]
        for title, (verb, hint) in _EFFECTS_WITH_NUMBERS.items():
            entries.append((title, partial(self.ask, title, hint, f"{player}: {verb} ")))
        entries.append(("Concede", partial(self._play, f"{player}: concede")))
        entries.append((f"For Player {opponent(player)}…", partial(self.effects, opponent(player))))
        self._menu(f"Effects for Player {player}", entries)

    def between_duels(self) -> None:
        entries: list[Entry] = [
            (f"Begin, with Player {p} going first", partial(self._play, f"duel {p}")) for p in (1, 2)
        ]
        for player, seat in enumerate(self._duel.setup.seats, 1):
            entries += [
                (f"Player {player} sides for {plan}", partial(self._play, f"{player}: side {plan}"))
                for plan in seat.plans
            ]
            if seat.registered.side:
                entries.append((f"Player {player} sides card by card…", partial(self._swaps, player, ())))
        self._menu("The next duel", entries)

    def ask(self, title: str, hint: str, opening: str = "") -> None:
        def entered(text: int | str | None) -> None:
            if isinstance(text, str) and text.strip():
                self._play(opening + text)

        self._app.push_screen(Chooser(title, (), hint), entered)

    def _swaps(self, player: int, chosen: tuple[int, ...]) -> None:
        """One card out and then one in, from the registered deck, until the player is done."""
        main, extra, side = self._duel.setup.seats[player - 1].registered
        names, playing = [card.facts.name for card in (*main, *extra, *side)], len(main) + len(extra)
        is_out = len(chosen) % 2 == 0
        free = {
            names[at]: at
            for at in reversed(range(playing) if is_out else range(playing, len(names)))
            if at not in chosen
        }
        done = Move("side", player, numbers=(*chosen[::2], *chosen[1::2]))
        entries: list[Entry] = (
            [(f"Done, with {len(chosen) // 2} swapped", partial(self._play, done))] if is_out and bool(chosen) else []
        )
        entries += [(name, partial(self._swaps, player, (*chosen, free[name]))) for name in sorted(free)]
        self._menu("A card to take out" if is_out else f"A card to bring in for {names[chosen[-1]]}", entries)

    def _stats(self, piece: Piece) -> None:
        def entered(text: int | str | None) -> None:
            numbers = [int(word) for word in str(text).replace("/", " ").split() if word.isdecimal() and len(word) < 8]
            if len(numbers) == 2:
                self._play(Move("stats", piece.side, piece.id, numbers=tuple(numbers)))

        self._app.push_screen(
            Chooser(f"ATK and DEF of {self._renamed(piece.name)}", (), "Two numbers", f"{piece.atk} {piece.defense}"),
            entered,
        )

    def _entry(self, option: Option) -> Entry:
        ways = {self._cards_of(way): way for way in reversed(option.ways)}
        if len(option.ways) == 1:
            (cards,) = ways
            return f"{option.title}: {cards}" if cards else option.title, partial(self._play, option.ways[0])
        entries: list[Entry] = [
            (cards, partial(self._play, ways[cards])) for cards in dict.fromkeys(map(self._cards_of, option.ways))
        ]
        return f"{option.title}…", partial(self._menu, option.title, entries)

    def _cards_of(self, move: Move) -> str:
        return listing([self._label(piece) for piece in filter(None, map(self._duel.piece, move.others))])

    def _label(self, piece: Piece) -> str:
        if piece.place != "monsters":
            return f"{piece.name} ({PLACES[piece.place]})"
        zone = f"P{piece.side} zone {ZONE_NAMES[piece.zone]}"
        return f"{'The Set monster' if is_secret(piece, self._hidden) else piece.name} ({zone})"

    def _find(self, title: str, pieces: Sequence[Piece]) -> None:
        labels = [
            " #".join([piece.name, *piece.card.groups]) + (" (excavated)" if piece.is_excavated else "")
            for piece in pieces
        ]
        self._app.push_screen(
            Finder(self._renamed(title), list(map(self._renamed, labels))),
            lambda at: None if at is None else self.card(pieces[at]),
        )

    def _menu(self, title: str, entries: Sequence[Entry]) -> None:
        def chosen(at: int | str | None) -> None:
            if isinstance(at, int):
                entries[at][1]()

        self._app.push_screen(Chooser(self._renamed(title), [self._renamed(label) for label, _ in entries]), chosen)
