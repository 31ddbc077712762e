"""What stands on a card besides the facts that the rules need."""

from typing import NamedTuple

from deckcheck.support.messages import say, with_commas


class Markings(NamedTuple):
    scale: int | None = None
    arrows: str = ""
    """The Link Arrows, a character each."""
    has_quick_effect: int = 0
    """1 for a monster with an effect of Spell Speed 2."""

    def __str__(self) -> str:
        scale = [] if self.scale is None else [say("Scale %(scale)s", scale=self.scale)]
        return with_commas(
            scale + ([say("Link Arrows %(arrows)s", arrows=" ".join(self.arrows))] if self.arrows else [])
        )


class CardText(NamedTuple):
    """With its line breaks. Text that an earlier release fetched is all in `effect`."""

    pendulum: str = ""
    materials: str = ""
    effect: str = ""

    def parts(self) -> list[tuple[str, str]]:
        """Each with its heading. Text in one part needs none."""
        last = say("Monster") if self.pendulum else say("Effect") if self.materials else ""
        titles = (say("Pendulum Effect"), say("Materials"), last)
        return [(title, text) for title, text in zip(titles, self, strict=True) if text]
