"""copies, forbidden, limited, semi-limited: how many of one name the three decks hold together.

Artworks count together, as do cards that are always treated as one name. A limit on a name binds those
cards too. Passes: 3 Harpie Lady and 3 Harpie Queen. Fails: 2 Harpie Lady and 2 Cyber Harpie Lady.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, compress

from deckcheck.cards.card import Card, CardRef
from deckcheck.decks.deck import Deck
from deckcheck.formats.banlist import STATUS_KEYS, STATUS_NAMES
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, Places, by_card
from deckcheck.support.wording import listing


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    refs = deck.everything()
    name_keys = list(map(rules.name_keys.__getitem__, refs))
    safe, most = rules.safe_copies, rules.format.copies
    counts = Counter(name_keys)
    # Unless some name has too many copies outright, only the listed ones need a look.
    candidates = counts.keys() if counts and max(counts.values()) > most else counts.keys() & safe.keys()
    suspects = {key for key in candidates if counts[key] > safe.get(key, most) and key}
    if not suspects:
        return
    namesakes: defaultdict[int, list[CardRef]] = defaultdict(list)
    for ref, key in compress(zip(refs, name_keys, strict=True), map(suspects.__contains__, name_keys)):
        namesakes[key].append(ref)
    places = Places(deck, chain.from_iterable(namesakes.values()))
    for key, group in namesakes.items():
        yield from _check_name(key, by_card(group, rules.cards), places, rules)


def _check_name(key: int, group: dict[Card, list[CardRef]], places: Places, rules: Ruleset) -> Iterator[Finding]:
    name_limit = min(rules.limits.get(key, rules.format.copies), rules.format.copies)
    left_over = 0
    for card, refs in group.items():
        count, limit = places.count(refs), rules.limits.get(card.key, name_limit)
        if card.key != key and limit < min(count, name_limit):
            yield _over_limit(card, limit, {card: refs}, places, rules)
            count = limit
        left_over += count
    if left_over > name_limit:
        yield _over_limit(rules.cards.by_key[key] or next(iter(group)), name_limit, group, places, rules)


def _over_limit(card: Card, limit: int, group: dict[Card, list[CardRef]], places: Places, rules: Ruleset) -> Finding:
    refs = [ref for appearances in group.values() for ref in appearances]
    count = places.count(refs)
    if rules.limits.get(card.key) == limit:
        rule, opening = (STATUS_KEYS[limit], f"{card.name} is {STATUS_NAMES[limit]} ({rules.limit_source(card.key)})")
    else:
        rule, opening = "copies", f"A deck may have at most {limit} of {card.name}"
    others = [other.name for other in group if other != card]
    note = f" {listing(others)} always count{'s' * (len(others) == 1)} as {card.name}." if others else ""
    message = f"{opening}, but the deck has {count}: {places.spread(refs)}.{note} Remove {count - limit}."
    return places.finding(rule, message, card, refs)
