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
        ("{}2-3 Dark Hole\n", "3 Dark Hole", "{}3 Dark Hole\n"),
        ("{}~~3 Dark Hole~~\nSide\n", "Take out 3 Dark Hole", "{}# ~~3 Dark Hole~~\nSide\n"),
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


@pytest.mark.parametrize(("line", "copies"), [("oh and 2 maxx c!!", 2), ("\nmaxx", 1)])
def test_counting_a_line_adds_what_it_says_and_no_more(line, copies):
    counted = "".join(f"3 {name}\n" for name in filler(42)[::3])
    before = contents(viewed(counted).deck)["main"]
    after = settled(f"{counted}{line}\n", f'Count {copies} Maxx "C"')
    assert contents(after.deck) == {"main": {**before, 'Maxx "C"': copies}}


def test_a_deck_that_needs_its_struck_entry_needs_review():
    assert viewed(FORTY.replace(filler(40)[-1], f"~~{filler(40)[-1]}~~")).report.review
    assert viewed(f"{FORTY}~~3 Dark Hole~~\n").report.legal


def test_an_entry_in_a_comment_is_marked():
    lines = viewed(f"{FORTY}1 Dark Hole // 1 Pot of Greed\n#1 Raigeki\n1 Sangan # 1 of them\n").to_dict()["lines"]
    assert [line["role"] for line in lines[-3:]] == ["passed-over", "passed-over", "cards"]


def test_a_block_of_extra_deck_monsters_is_not_guessed_to_start_the_side_deck():
    text = f"{FORTY}\n3 Accesscode Talker\n3 Link Spider\n\n3 Sangan\n3 Raigeki\n3 Kuriboh\n"
    assert viewed(text).report.counts == {"main": 40, "extra": 6, "side": 9}


def test_a_faulty_plan_is_marked_and_leaves_the_deck_legal():
    view = viewed(yaml_deck("3 Sangan", side=["Raigeki"]) + "siding:\n  second: {out: [2 Sangan], in: [Raigeki]}\n")
    assert view.report.legal
    assert "one for one" in view.to_dict()["plans"][0]["faults"][0]


def test_an_unknown_entry_is_given_any_card():
    view = viewed(f"{FORTY}2 the kaiju one\n", lambda editor: editor.rename("the kaiju one", "Sangan"))
    assert view.editable_text == f"{FORTY}2 Sangan\n"
