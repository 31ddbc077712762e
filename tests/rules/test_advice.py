import pytest
from kit import judged, yaml_deck

EXODIA = ["Exodia", "Left Arm of", "Right Arm of", "Left Leg of", "Right Leg of"]
PIECES = [f"{part} the Forbidden One" for part in EXODIA]
GAIA = ["Gaia The Fierce Knight", "Curse of Dragon"]
BIG = ["3 Dark Magician", "3 Blue-Eyes White Dragon", "3 Summoned Skull", "3 Curse of Dragon"]


@pytest.mark.parametrize(
    ("main", "extra", "expected"),
    [
        (["Relinquished"], [], ["ritual-spell"]),
        (["Relinquished", "Black Luster Ritual"], [], ["ritual-spell"]),
        (["Relinquished", "Black Illusion Ritual"], [], []),
        (["Relinquished", "Advanced Ritual Art"], [], []),
        (GAIA, ["Gaia the Dragon Champion"], ["fusion-spell"]),
        ([*GAIA, "Polymerization"], ["Gaia the Dragon Champion"], []),
        ([GAIA[0], "Polymerization"], ["Gaia the Dragon Champion"], ["materials"]),
        ([GAIA[0], "Polymerization", "King of the Swamp"], ["Gaia the Dragon Champion"], []),
        (["Metamorphosis"], ["Thousand-Eyes Restrict"], []),
        (["Dark Magician"], ["Number 11: Big Eye"], ["materials"]),
        (["2 Dark Magician"], ["Number 11: Big Eye"], []),
        ([], ["Stardust Dragon"], ["tuner"]),
        (["Elemental HERO Avian", "Elemental HERO Burstinatrix"], ["Elemental HERO Flame Wingman"], ["fusion-spell"]),
        (["Gladiator Beast Bestiari", "Gladiator Beast Laquari"], ["Gladiator Beast Gyzarus"], []),
        (["Flamvell Guard"], ["Stardust Dragon"], []),
        (BIG, [], ["tributes"]),
        (BIG[:1], [], []),
        (PIECES[:4], [], ["exodia"]),
        (PIECES, [], []),
    ],
)
def test_advice(main, extra, expected):
    deck = yaml_deck(*main, extra=extra)
    report = judged(deck, "open", advice=True)
    assert [finding.rule for finding in report.findings] == expected
    assert report.legal
    assert not judged(deck, "open").findings


def test_levels_that_do_not_add_up():
    deck = "main: [3 Flamvell Guard, 3 Mystical Elf]\nextra: [Stardust Dragon, Ally of Justice Catastor]"
    advice = [finding for finding in judged(deck, "open", advice=True).findings if finding.severity == "advice"]
    assert [(finding.rule, finding.card.name) for finding in advice] == [("tuner", "Stardust Dragon")]


def test_a_large_deck_is_told_what_it_costs():
    assert not judged(yaml_deck(size=43), advice=True).findings
    (finding,) = judged(yaml_deck(size=60), advice=True).findings
    assert finding.rule == "deck-size"
    assert "23.3%" in finding.message and "33.8%" in finding.message
    (early,) = judged(yaml_deck(size=60), "goat", advice=True).findings
    assert "27.5% of six-card hands, against 39.4%" in early.message
