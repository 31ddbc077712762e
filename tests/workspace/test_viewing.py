"""A deck as it was read, and the remedies that settle it."""

import pytest
from kit import DAY, SAMPLES, contents, filler, yaml_deck

from deckcheck import InputError, Source, Workspace

FORTY = "".join(f"{name}\n" for name in filler(40))


def viewed(text, change=None, **options):
    return Workspace(sandbox=True).view(Source("deck", text), change=change, **{"date": DAY, **options})


def remedies(text):
    view = viewed(text).to_dict()
    offers = [view, *view["problems"], *view["lines"]]
    return {remedy["label"]: remedy["id"] for offer in offers for remedy in offer["remedies"]}


def settled(text, label):
    return viewed(text, lambda editor: editor.settle(remedies(text)[label]))


def test_each_line_has_its_role():
    text = "Main Deck\n3 Sangan\n\n2 Pot of Gred\nI also run 2 Raigeki sometimes\n1 Kuriboh\n# mine\n"
    lines = viewed(text).to_dict()["lines"]
    roles = {1: "heading", 2: "cards", 4: "unknown", 5: "passed-over", 6: "cards", 7: "other"}
    assert {line["line"]: line["role"] for line in lines} == roles
    assert lines[1]["cards"] == [{"ref": "26202165", "name": "Sangan", "copies": 3, "section": "main"}]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "label", "after"),
    [
        ("{}2 sangen  # mine\n", "Sangan", "{}2 Sangan  # mine\n"),
        ("{}2 Sangen\n", "Take it out", "{}"),
        (
            "{}2 Effect Vieler\n1 nibiru\n",
            "Accept the 2 clear names",
            "{}2 Effect Veiler\n1 Nibiru, the Primal Being\n",
        ),
        ("{}4 Sangan\n", "Cut 1 Sangan", "{}3 Sangan\n"),
        ("Blue-Eyes for Saturday\n\n{}", "Yes, that is its title", "Deck name: Blue-Eyes for Saturday\n\n{}"),
        ("Main Deck (41)\n{}", "40 is right", "Main Deck (40)\n{}"),
        (
            "{}\nthanks for looking at my list everyone\n",
            "It is only a note",
            "{}\n# thanks for looking at my list everyone\n",
        ),
    ],
)
def test_a_remedy_changes_only_its_line_and_leaves_nothing_to_settle(before, label, after, ending):
    view = settled(before.format(FORTY).replace("\n", ending), label)
    assert view.editable_text == after.format(FORTY).replace("\n", ending)
    assert view.report.legal and remedies(view.editable_text) == {}


def test_a_line_that_was_passed_over_is_counted_or_left():
    text = f"Main\n1 Sangan\nI also run 2 Raigeki sometimes\n{FORTY}Side\n"
    assert contents(settled(text, "Count 2 Raigeki").deck)["main"]["Raigeki"] == 2
    left = settled(text, "Leave it as it was read")
    assert contents(left.deck) == contents(viewed(text).deck)
    assert remedies(left.editable_text) == {}


def test_a_remedy_of_another_list_is_refused():
    stale = remedies(f"{FORTY}4 Sangan\n")["Cut 1 Sangan"]
    with pytest.raises(InputError, match="no longer open"):
        viewed(f"{FORTY}3 Sangan\n", lambda editor: editor.settle(stale))


def test_a_form_is_rewritten_before_it_is_edited():
    form = (SAMPLES / "event/entries/deck-list.pdf").read_bytes()
    before, after = viewed(form), viewed(form, lambda editor: editor.shift("Sangan", 2, to="side"))
    assert before.editable_text is None and after.editable_text
    wanted = contents(before.deck)
    assert contents(after.deck) == {**wanted, "side": {**wanted["side"], "Sangan": 2}}


def test_a_rewriting_says_what_it_left_out():
    view = viewed(f"1 Sangan\nI also run 2 Raigeki sometimes\n{FORTY}", rewrite="yaml")
    assert "Raigeki" not in view.editable_text
    assert any("2 Raigeki" in text for text in view.left_out)


def test_one_of_several_decks():
    sheet = (SAMPLES / "event/entries/sign-up.csv").read_bytes()
    assert len(viewed(sheet).reports) == 5
    assert viewed(sheet, part=3).deck is None
    with pytest.raises(InputError, match="no deck 6"):
        viewed(sheet, part=6)


def test_the_words_and_groups_of_a_yaml_deck_are_set_in_place():
    text = "# mine\n" + yaml_deck("Sangan")
    named = viewed(text, lambda editor: editor.set_words({"name": "A: b", "format": "goat"}), date=None)
    assert (named.deck.name, named.report.format) == ("A: b", "goat")
    assert viewed(named.editable_text, lambda e: e.set_words({"name": None, "format": None})).editable_text == text
    grouped = viewed(text, lambda editor: editor.set_group("mine", [editor.ref_of("26202165")]))
    assert [card["name"] for card in grouped.to_dict()["groups"][0]["cards"]] == ["Sangan"]
    assert viewed(grouped.editable_text, lambda editor: editor.set_group("mine", [])).deck.groups == {}
