"""A league's own format or lists, which a server offers beside the built-in formats."""

from deckcheck.decks.deck import Deck
from deckcheck.workspace.options import FormatOptions
from deckcheck.workspace.workspace import Workspace


class HouseRules:
    """The format and lists that the server was started with. It reads no other files, and notices when these change."""

    def __init__(self, format: str | None, banlist: str | None, home: str | None) -> None:
        self._workspace = Workspace(home, use_config=False)
        self._given = FormatOptions(format=format, banlist=banlist)
        self.name = self._workspace.ruleset(Deck(), **self._given).format.name
        """What requests call it. It takes the place of a built-in format of that name."""

    def options(self) -> FormatOptions:
        return self._workspace.rules_as_values(**self._given)
