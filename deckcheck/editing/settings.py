"""Edits to a YAML deck's name and rules, its groups, named hands and siding plans."""

from collections import Counter
from collections.abc import Iterable, Mapping

from deckcheck.cards.card import CardRef
from deckcheck.cards.lookup import find_card_or_short_name
from deckcheck.decks.deck import Mention, NamedHand, Plan
from deckcheck.editing.draft import Draft, WordKey
from deckcheck.editing.edits import Edit, parse_among_own
from deckcheck.support.days import DAY_WORDS, parse_day
from deckcheck.support.errors import InputError
from deckcheck.support.messages import CardName, say, term
from deckcheck.support.wording import listing, quoted


def set_words(draft: Draft, words: Mapping[WordKey, str | None]) -> Edit:
    done = []
    for key, typed in words.items():
        word = " ".join((typed or "").split()) or None
        if not (word or getattr(draft.deck, key)):
            continue
        draft = draft.with_word(key, parse_day(word) if word and key == "date" and word not in DAY_WORDS else word)
        done.append(
            say("Set the %(key)s to %(word)s.", key=term(key), word=quoted(word))
            if word
            else say("Took out the %(key)s.", key=term(key))
        )
    return Edit(draft, done)


def group(draft: Draft, name: str, entries: Iterable[str | int], *, remove: bool = False) -> Edit:
    name, cards, deck = _checked(name), draft.cards, draft.deck
    members = {cards.identity(member.ref): member for member in deck.groups.get(name, ())}
    refs = [
        cards.identity(entry.ref)
        if entry.known or entry.ref in members
        else find_card_or_short_name(str(entry.ref), cards)[0].ref
        for entry in parse_among_own(entries, draft)
    ]
    for ref in dict.fromkeys(refs):
        if not remove:
            members.setdefault(ref, Mention(ref, 1, 0))
        elif members.pop(ref, None) is None:
            raise InputError(
                say("The group %(name)s does not have %(card)s.", name=quoted(name), card=CardName(cards.label(ref))),
                path=deck.path,
            )
    names = listing([CardName(cards.label(ref)) for ref in dict.fromkeys(refs)])
    said = (
        say("Took %(names)s out of %(name)s.", names=names, name=quoted(name))
        if remove
        else say("Put %(names)s in %(name)s.", names=names, name=quoted(name))
    )
    return Edit(set_group(draft, name, members).draft, [said])


def set_group(draft: Draft, name: str, refs: Iterable[CardRef]) -> Edit:
    """Gives a group exactly these cards. One that is left empty goes, unless a named hand asks for it."""
    name, deck, identity = _checked(name), draft.deck, draft.cards.identity
    old, wanted = {identity(member.ref): member for member in deck.groups.get(name, ())}, list(map(identity, refs))
    members = [old.get(ref, Mention(ref, 1, 0)) for ref in dict.fromkeys([*old, *wanted]) if ref in wanted]
    groups = {**deck.groups, name: members}
    if not (members or any(name in hand.condition for hand in deck.hands.values())):
        del groups[name]
    said = say("Set the group %(name)s.") if name in groups else say("Removed the group %(name)s.")
    return Edit(draft.with_setting(deck._replace(groups=groups), "groups", name), [said.filled(name=quoted(name))])


def name_hand(draft: Draft, name: str, condition: str) -> Edit:
    """Sets a named hand. An empty condition takes it out."""
    name, hands = _checked(name), dict(draft.deck.hands)
    hands[name] = NamedHand(" ".join(condition.split()), 0)
    if not hands[name].condition:
        del hands[name]
    said = say("Set the hand %(name)s.") if name in hands else say("Removed the hand %(name)s.")
    return Edit(draft.with_setting(draft.deck._replace(hands=hands), "hands", name), [said.filled(name=quoted(name))])


def set_plan(draft: Draft, name: str, outgoing: Mapping[CardRef, int], incoming: Mapping[CardRef, int]) -> Edit:
    """Sets a siding plan. One that swaps nothing is taken out."""
    name, plans = _checked(name), dict(draft.deck.siding)
    plans[name] = Plan(
        0, *([Mention(ref, n, 0) for ref, n in (+Counter(side)).items()] for side in (outgoing, incoming))
    )
    if not (plans[name].outgoing or plans[name].incoming):
        del plans[name]
    said = say("Set the plan %(name)s.") if name in plans else say("Removed the plan %(name)s.")
    return Edit(draft.with_setting(draft.deck._replace(siding=plans), "siding", name), [said.filled(name=quoted(name))])


def _checked(name: str) -> str:
    if not (name := " ".join(name.split())):
        raise InputError(say("Give it a name."))
    if name.lower() in ("and", "or", "not"):
        raise InputError(say("%(name)s has a meaning of its own in a condition. Pick another name.", name=quoted(name)))
    return name
