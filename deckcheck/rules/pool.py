"""unknown-card, not-a-deck-card, not-in-pool, old-passcode, undated-card: what each entry is.

Passes: any card released by the day. Fails: a misspelt name; a Token; an OCG-only card in the TCG.
"""

from collections.abc import Iterator

from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, Places, by_card

# A suggestion compares with every name in every language, so a file of nonsense gets only a few.
MOST_SUGGESTIONS = 15


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    doubtful = rules.doubtful(deck.everything())
    if not doubtful:
        return
    cards, places = rules.cards, Places(deck, doubtful)
    unknown = [ref for ref in dict.fromkeys(doubtful) if cards.by_ref[ref] is None]
    for number, ref in enumerate(unknown):
        message = explain_unknown(ref, cards, suggest=number < MOST_SUGGESTIONS)
        if cards.as_of < rules.day and not message.endswith("?") and not (isinstance(ref, str) and cards.by_name[ref]):
            message += f" If it came out after {cards.as_of}, run `deckcheck update`."
        yield places.finding("unknown-card", message, None, [ref])
    for card, refs in by_card(doubtful, cards).items():
        if not card.is_deck_card:
            article = "an" if card.kind[0] in "aeiou" else "a"
            message = f"{card.name} is {article} {card.kind}, which no deck may hold. Remove it."
            yield places.finding("not-a-deck-card", message, card, refs)
        elif reason := rules.exclusion(card):
            yield places.finding("not-in-pool", f"{card.name} {reason}", card, refs)
        elif rules.is_undated(card):
            release = rules.release(card)
            known = f"says only that it came {release}" if release and release.latest else "has no date for it"
            message = f"{card.name} is released, but the data {known}. Check that it was out by {rules.day}."
            yield places.finding("undated-card", message, card, refs)
        for ref in filter(cards.is_prerelease, refs):
            message = f"{ref} is a pre-release passcode, read as {card.name} ({card.ref}). `deckcheck fix` replaces it."
            yield places.finding("old-passcode", message, card, [ref])
