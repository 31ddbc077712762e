from datetime import date
from fractions import Fraction

import pytest
from kit import POT, write, yaml_deck, ydk_deck

import deckcheck


def test_check_returns_a_report_and_prints_nothing(capfd):
    report = deckcheck.check(deckcheck.load_deck(write("a.ydk", ydk_deck(POT))), format="tcg", date=date(2026, 6, 1))
    assert (report.legal, [finding.rule for finding in report.findings]) == (False, ["forbidden"])
    assert (report.format, report.date, report.banlist) == ("tcg", date(2026, 6, 1), date(2026, 5, 18))
    assert capfd.readouterr() == ("", "")


def test_only_update_uses_the_network(mirror):
    report = deckcheck.check(deckcheck.parse_deck(ydk_deck()))
    assert ([warning.rule for warning in report.warnings], mirror.requests) == (["stale-data"], [])
    assert deckcheck.update(lists_only=True).ok
    assert not deckcheck.check(deckcheck.parse_deck(ydk_deck())).warnings


def test_errors_name_the_file_and_the_line():
    with pytest.raises(deckcheck.DeckError, match=r"^a\.yaml:2: Unknown key"):
        deckcheck.load_deck(write("a.yaml", "main: []\nsied: []"))
    with pytest.raises(deckcheck.FormatError):
        deckcheck.check(deckcheck.Deck(), "gaot")


def test_a_deck_made_in_code():
    assert [f.rule for f in deckcheck.check(deckcheck.Deck([POT])).findings] == ["main-size", "forbidden"]


def test_the_other_functions():
    deck = deckcheck.parse_deck(yaml_deck("Pot of Greed"))
    assert deckcheck.odds(deck, '"Pot of Greed"') == Fraction(1, 8)
    assert [(span.first, span.last) for span in deckcheck.when(deck)] == [("2002-03-08", "2005-09-30")]
    assert deckcheck.find_card("Topf der Gier").passcode == POT
    assert deckcheck.check_siding(deck, deck).legal
    assert not deckcheck.check_siding(deck, deckcheck.parse_deck(yaml_deck())).legal


def test_every_exported_name_exists():
    assert all(hasattr(deckcheck, name) for name in deckcheck.__all__)
