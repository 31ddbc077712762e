"""Each rule at its edge, and the numbers that it reports."""

import pytest
from kit import BUNDLED, CARDS, DAY, POT, REBORN, contents, errors, judged, write, yaml_deck, ydk_deck

import deckcheck
from deckcheck.cards.lookup import MOST_SUGGESTIONS
from deckcheck.formats.request import RulesRequest
from deckcheck.rules.context import RuleContext
from deckcheck.rules.siding import sided_deck
from deckcheck.support.days import shift


def found(report, rule):
    return [finding for finding in report.findings if finding.rule == rule]


@pytest.mark.parametrize(
    ("sizes", "count", "allowed", "way_out", "excess"),
    [
        ("{min: 4, max: 6}", 3, "4 to 6", "Add 1", 0),
        ("{min: 4, max: 6}", 8, "4 to 6", "Remove 2", 2),
        ("{min: 4, max: 4}", 5, "4", "Remove 1", 1),
        ("{min: 4, max: none}", 1, "4 or more", "Add 3", 0),
        ("{max: 0}", 2, "none", "Remove 2", 2),
        ("{exactly: [0, 5]}", 2, "0 or exactly 5", "Add 3 or remove 2", 0),
        ("{exactly: [0, 5]}", 6, "0 or exactly 5", "Remove 1", 1),
    ],
)
def test_a_wrong_size_gives_the_nearest_way_out(sizes, count, allowed, way_out, excess):
    report = judged(f"main: []\nside:\n  - {count} Umi", write("house.yaml", f"side: {sizes}"))
    (finding,) = found(report, "side-size")
    assert finding.message.startswith(f"The Side Deck has {count} card")
    assert finding.message.endswith(f"house allows {allowed} on {DAY}. {way_out}.")
    assert (finding.excess, finding.lines) == (excess, (2,))


def test_namesakes_are_counted_together_and_cut_from_the_end():
    (finding,) = found(judged("main: [3 Umi]\nside: [2 A Legendary Ocean]"), "copies")
    assert finding.message == (
        "A deck may have at most 3 of Umi, but the deck has 5: 3 in Main, 2 in Side. "
        "A Legendary Ocean always counts as Umi. Remove 2."
    )
    assert [(step.name, step.section, step.copies) for step in finding.fix] == [("A Legendary Ocean", "side", 2)]


@pytest.mark.parametrize(
    ("limits", "main", "expected"),
    [
        ("limited: [A Legendary Ocean]", "A Legendary Ocean, 2 Umi", []),
        ("limited: [A Legendary Ocean]", "2 A Legendary Ocean, 2 Umi", ["limited"]),
        ("limited: [A Legendary Ocean]", "2 A Legendary Ocean, 3 Umi", ["copies", "limited"]),
        ("limited: [Umi]", "2 A Legendary Ocean", ["limited"]),
        ("limited: [Umi, A Legendary Ocean]", "2 A Legendary Ocean", ["limited"]),
        ("forbidden: [A Legendary Ocean]\nsemi-limited: [Umi]", "A Legendary Ocean", ["forbidden"]),
        ("limited: [Umi]\nsemi-limited: [A Legendary Ocean]", "2 Umi", ["limited"]),
        ("copies: 1\nsemi-limited: [Umi]", "2 Umi", ["copies"]),
    ],
)
def test_a_limit_on_a_card_and_a_limit_on_its_name(limits, main, expected):
    assert errors(judged(f"main: [{main}]", write("house.yaml", f"main: {{min: 0}}\n{limits}"))) == expected


def test_a_limit_says_who_set_it():
    report = judged(yaml_deck("3 Fissure", "Pot of Greed"), write("house.yaml", "limited: [Fissure]"))
    assert [finding.message for finding in report.findings] == [
        "Fissure is Limited (house), but the deck has 3: 3 in Main. Remove 2.",
        "Pot of Greed is Forbidden (TCG list of 2026-05-18), but the deck has 1: 1 in Main. Remove 1.",
    ]


def test_a_group_over_its_limit_is_cut_only_if_there_is_no_choice():
    house = write("house.yaml", "main: {min: 0}\nlimit-groups:\n  Fields: {limit: 1, cards: [Umi, Sogen]}")
    (mixed,), (single,) = (judged(f"main: [{main}]", house).findings for main in ("2 Umi, Sogen", "3 Umi"))
    assert "1 card in all" in mixed.message and mixed.message.endswith("has 3: 2 Umi and 1 Sogen. Remove 2.")
    assert (mixed.excess, mixed.lines, mixed.fix) == (2, (1,), None)
    assert [(step.name, step.copies) for step in single.fix] == [("Umi", 2)]


def test_the_bill_of_points_has_the_dearest_first():
    prices = write("list.yaml", "name: Prices\npoints: {Fissure: 50, Umi: 20, Sogen: 1}")
    (finding,) = judged(yaml_deck("2 Sogen", "Fissure", "3 Umi"), "genesys", banlist=prices).findings
    assert finding.message == (
        "The deck costs 112 points, but the cap is 100 (Prices): 3 Umi at 20, 1 Fissure at 50, 2 Sogen at 1. "
        "Cut cards worth 12."
    )
    assert (finding.excess, finding.lines) == (12, (2, 3, 4))


@pytest.mark.parametrize(("days", "is_old"), [(0, False), (7, False), (8, True)])
@pytest.mark.parametrize(("card", "rule"), [("Leo Wizard", "not-in-pool"), ("Zzzzqqqq", "unknown-card")])
def test_card_data_is_old_after_a_week(card, rule, days, is_old):
    (finding,) = found(judged(f"main: [{card}]", date=shift(CARDS.as_of, days)), rule)
    assert (finding.certain, finding.needs_newer_cards) == (not is_old, is_old)
    assert (CARDS.as_of in finding.message) == (days > 0)


def test_a_token_is_cut_and_has_no_limit():
    token, *others = judged(yaml_deck("4 Sheep Token")).findings
    assert (token.card.name, token.lines, token.excess, others) == ("Sheep Token", (2,), 4, [])
    assert [(step.name, step.copies) for step in token.fix] == [("Sheep Token", 4)]


def test_a_misplaced_card_is_moved_only_from_where_it_is_wrong():
    (finding,) = found(judged("main: [2 Fusionist]\nextra: [Fusionist]"), "wrong-section")
    assert (finding.card.name, finding.section, finding.lines, finding.excess) == ("Fusionist", "main", (1,), 2)
    assert [(step.action, step.section, step.copies, step.to) for step in finding.fix] == [("move", "main", 2, "extra")]


def test_a_pre_release_passcode_is_replaced_in_each_section():
    (finding,) = found(judged(ydk_deck(101108069, 101108069, side=[101108069])), "old-passcode")
    assert finding.message.startswith(f"101108069 is a pre-release passcode, read as {finding.card.name} (17885118).")
    shared = {"action": "replace", "passcode": 101108069, "name": finding.card.name, "replacement": 17885118}
    assert finding.to_dict()["fix"] == [
        shared | {"section": section, "copies": copies, "to": None, "safe": True}
        for section, copies in (("main", 2), ("side", 1))
    ]


@pytest.mark.parametrize(
    ("template", "rule"),
    [
        ("main: [{}]", "unknown-card"),
        ("main: []\ngroups:\n  a: [{}]", "group"),
        ("main: []\nsiding:\n  a: {{out: [{}]}}", "siding"),
    ],
)
def test_only_the_first_unknown_cards_get_suggestions(template, rule):
    names = [f"Pot of Greed{a}{b}" for a in "abcdefghijklm" for b in "abcdefghijklm"]
    findings = found(judged(template.format(", ".join(names[: MOST_SUGGESTIONS + 1]))), rule)
    assert ["Did you mean" in finding.message for finding in findings] == [True] * MOST_SUGGESTIONS + [False]


@pytest.mark.parametrize(("count", "ending"), [(10, "99999909."), (11, "99999909, ....")])
def test_ten_unknown_passcodes_of_a_list_are_shown(count, ending):
    path = write("a.conf", "!A\n" + "".join(f"{99999900 + number} 0\n" for number in range(count)))
    (warning,) = judged(yaml_deck(), banlist=path).warnings
    assert warning.message.startswith(f"A has {count} passcodes") and warning.message.endswith(ending)


@pytest.mark.parametrize(("copies", "breaks"), [(1, False), (2, True)])
def test_an_announced_limit_says_whether_it_breaks_the_deck(copies, breaks, monkeypatch):
    monkeypatch.setenv("DECKCHECK_TODAY", "2005-09-20")
    (finding,) = judged(yaml_deck(f"{copies} Book of Moon"), date="2005-09-20").findings
    assert (finding.facts, finding.lines) == (("Book of Moon", "Limited", "2005-10-01", breaks), (2,))
    assert ("breaks this deck" in finding.message, finding.card.name) == (breaks, "Book of Moon")


def test_findings_come_by_severity_and_then_by_line():
    report = judged(ydk_deck(101108069, REBORN, REBORN, POT, 99999990))
    assert [finding.rule for finding in report.findings] == ["limited", "forbidden", "unknown-card", "old-passcode"]
    assert report.faulty_cards() == {REBORN, POT, 99999990}


def test_a_report_in_json_names_its_rules_and_its_player():
    assert judged(yaml_deck(head="player: Ann\nplayer-id: '0123456789'\n")).to_dict() == {
        "path": "",
        "status": "legal",
        "format": "tcg",
        "date": DAY,
        "banlist": "2026-05-18",
        "banlist_name": "TCG list of 2026-05-18",
        "counts": {"main": 40, "extra": 0, "side": 0},
        "findings": [],
        "warnings": [],
        "review": False,
        "player": "Ann",
        "player_id": "0123456789",
        "team": None,
        "receipt": "YKQ5M-QGJFR",
    }


@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        ("{out: [3 Umi], in: [2 Fissure]}", ("Umi", 3, "main", 2)),
        ("{out: [Umi], in: [Fissure, 2 Fissure]}", ("Fissure", 2, "side", 1)),
        ("{out: [Umi, Umi, Umi], in: [Fissure]}", ("Umi", 1, "main", 0)),
        ("{out: [2 Umi], in: [Fissure]}", ("main", 40, 39)),
        ("{out: [Fusionist], in: [Fissure]}", ("main", 40, 41)),
    ],
)
def test_a_faulty_siding_plan_has_its_numbers(plan, fault):
    deck = yaml_deck("2 Umi", extra=["Fusionist"], side=["2 Fissure"], head=f"siding:\n  Burn: {plan}\n")
    (finding,) = judged(deck).findings
    assert (finding.facts, finding.lines, finding.certain, finding.excess) == (("Burn", fault), (2,), True, 0)


def test_a_misspelt_card_in_a_siding_plan_needs_review():
    assert judged(yaml_deck("Sangan", head="siding:\n  Burn: {out: [Sangen]}\n")).review


def test_a_plan_may_not_side_out_a_fusion_monster_under_the_early_rules():
    house = write("house.yaml", "main: {min: 0}\nside: {extra-monsters: false}")
    plan = "siding:\n  Burn: {out: [Fusionist], in: [Flame Swordsman]}"
    report = judged(f"extra: [Fusionist]\nside: [Flame Swordsman]\n{plan}", house)
    assert "Fusionist is a Fusion Monster" in found(report, "siding")[0].message


def test_a_sided_deck_is_told_what_changed():
    registered, sided = map(deckcheck.parse_deck, ("main: [2 Umi, Sogen]", "name: A\nmain:\n  - 1 Umi\n  - Sogen"))
    report = deckcheck.check_siding(registered, sided, "tcg", DAY)
    assert [(finding.facts, finding.lines, finding.card and finding.card.name) for finding in report.findings] == [
        (("main", 3, 2), (2,), None),
        (("Umi", 2, 1), (3,), "Umi"),
        ((1, "The Main Deck has 3 cards, but tcg allows 40 to 60 on 2026-06-01. Add 37."), (), None),
    ]


def test_a_cards_excess_is_only_what_is_over_its_limit():
    (finding,) = judged(yaml_deck("3 Monster Reborn")).findings
    (step,) = finding.to_dict()["fix"]
    assert (finding.excess, step["copies"], step["safe"]) == (2, 2, False)


def test_an_undated_card_is_named_with_the_day():
    (finding,) = found(judged("main: [Labrynth Cooclock]", "master-duel", "2022-12-01"), "undated-card")
    assert finding.card.name == "Labrynth Cooclock"
    assert str(finding.facts.release) in finding.message and finding.message.endswith("out by 2022-12-01.")


def test_a_wrong_heading_count_stands_on_its_line():
    (finding,) = found(judged("Main Deck\n1 Umi\nSide Deck: 3\n2 Sangan"), "heading-count")
    assert finding.lines == (3,) and "3" in finding.message and "2" in finding.message


def test_a_report_without_a_list_has_no_lists_day():
    assert judged(yaml_deck(), "open").banlist is None


def test_a_deck_after_its_plan_keeps_all_three_sections():
    plans = "siding:\n  Burn: {out: [Umi], in: [Fissure]}\n  Bad: {out: [Sogen]}"
    deck = deckcheck.parse_deck(f"main: [2 Umi]\nextra: [Fusionist]\nside: [Fissure]\n{plans}", "a.yaml")
    context = RuleContext(deck, BUNDLED.catalog().ruleset(RulesRequest("tcg", DAY)))
    sided = contents(sided_deck(context, "Burn"))
    assert sided == {"main": {"Umi": 1, "Fissure": 1}, "extra": {"Fusionist": 1}, "side": {"Umi": 1}}
    for plan, cause in (("Bad", r"a\.yaml:6: .*1 Sogen"), ("Burm", r'a\.yaml: .*Did you mean "Burn"')):
        with pytest.raises(deckcheck.InputError, match=cause):
            sided_deck(context, plan)


def test_a_legend_in_the_extra_deck_counts_with_those_of_the_main_deck():
    deck = deckcheck.Workspace().parse_deck("main: [Blue-Eyes White Dragon]\nextra: [Dark Magician]", format="rush")
    (finding,) = found(deckcheck.check(deck, "rush", DAY), "legend")
    assert (finding.lines, finding.excess) == ((1, 2), 1)
