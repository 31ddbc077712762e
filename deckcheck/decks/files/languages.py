"""The language of a list, and the names in it that are old or in another."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import LANGUAGE_NAMES
from deckcheck.decks.notes import OldName, OtherLanguage
from deckcheck.support.wording import any_one_of


def language_of(unusual: Sequence[tuple[Entry, int]], names: Sequence[Entry], cards: CardIndex) -> str:
    """The one in which most of the list's `names` are written. English wins a tie."""
    foreign = [languages for entry, _ in unusual if (languages := cards.named[entry.name].languages)]
    votes = Counter(language for languages in foreign for language in sorted(languages))
    language, count = votes.most_common(1)[0] if votes else ("en", 0)
    english = len(names) - len(foreign)
    if 1 < count <= english <= 2 * count:  # Close enough for a name such as Kuriboh, which is in both, to decide.
        known = (cards.by_ref[entry.ref] for entry in names)
        english = sum(card is not None and card.name in cards.names_in[language] for card in known) - len(foreign)
    return language if count > english else "en"


def notes_on_names(
    unusual: Sequence[tuple[Entry, int]], language: str, cards: CardIndex
) -> Iterator[OldName | OtherLanguage]:
    for entry, line in unusual:
        named, card = cards.named[entry.name], cards.by_ref[entry.ref]
        languages = {LANGUAGE_NAMES[code] for code in named.languages if code in LANGUAGE_NAMES}
        if card and named.is_former:
            yield OldName(line, card, entry.name)
        elif card and languages and language in LANGUAGE_NAMES and LANGUAGE_NAMES[language] not in languages:
            yield OtherLanguage(line, card, entry.name, any_one_of(sorted(languages)), LANGUAGE_NAMES[language])
