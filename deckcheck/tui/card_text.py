"""A card as a screen shows it. Everything is rich Text, so no name is ever read as markup."""

from rich.text import Text

from deckcheck.cards.card import Card, split
from deckcheck.cards.terms import summary
from deckcheck.formats.ruleset import Ruleset
from deckcheck.support.days import days_between
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import printable

KIND_STYLES = {"Monster": "#e0b070", "Spell": "#50c8b0", "Trap": "#e090c0"}
_RETRO_AFTER_DAYS = 365


def card_details(card: Card, rules: Ruleset, wording: str | None = None, language: Language = ENGLISH) -> Text:
    """`wording` takes the place of today's text."""
    cards = rules.cards
    facts = [
        summary(card, language),
        language(cards.markings(card)),
        ", ".join([language(rules.status(card)), *split(card.archetypes)[:3]]),
    ]
    lines = [Text(printable(language.card_name(card.name)), "bold"), *(Text(printable(fact)) for fact in facts if fact)]
    if wording:
        return Text("\n").join([*lines, *(Text(printable(line)) for line in wording.split("\n"))])
    if (text := cards.text_parts(card)) is None:
        return Text("\n").join([*lines, Text("Run `deckcheck update` to get the card text.", "italic")])
    if rules.format.date or days_between(rules.day, cards.as_of) > _RETRO_AFTER_DAYS:
        lines.append(Text("This is today's wording.", "italic yellow"))
    for title, part in text.parts():
        lines += [Text(title, "bold underline")] if title else []
        lines += [Text(printable(line)) for line in part.split("\n")]
    return Text("\n").join(lines)
