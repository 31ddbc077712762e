"""Results in other languages."""

import csv
import io
import json
import os
import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from command_lines import USUAL, arguments_of, write_files
from event_desk import FILE, hand_in, imported, new_event, opened, ruling
from kit import CARDS, DAY, SAMPLES, contents, process, run, run_json, slow_but_for, write, yaml_deck
from PIL import Image, ImageChops

import deckcheck
from deckcheck.cards.names import LANGUAGE_NAMES
from deckcheck.reports.check.table import outputs
from deckcheck.reports.fonts import font_with
from deckcheck.support import catalogues
from deckcheck.support.message_data import as_data, from_data
from deckcheck.support.messages import CardName, say, say_count, sentences
from deckcheck.support.wording import listing

CODES = [code for code in LANGUAGE_NAMES if code != "en"]
WORKSPACE = deckcheck.Workspace()
BURN = SAMPLES / "illegal/burn.ydk"


def language(code):
    return WORKSPACE.language(code)


def shown(*arguments):
    result = run(*arguments)
    return result.stdout + result.stderr


@pytest.mark.parametrize(("code", "name"), [("de", "Topf der Gier"), ("ja", "強欲な壺"), ("ko", "욕망의 항아리")])
def test_a_finding_names_the_card_in_the_language_and_its_json_stays_english(code, name):
    english, local = (run_json("check", BURN, "-d", DAY, "--lang", each)["decks"][0] for each in ("en", code))
    finding = local["findings"][0]
    assert finding["card"] == {**english["findings"][0]["card"], "local_name": name}
    assert name in finding["message"]
    assert ("Remove 1." in finding["message"]) == (code == "ko")
    assert (finding["rule"], local["status"], local["banlist_name"]) == (
        "forbidden",
        "illegal",
        english["banlist_name"],
    )


def test_the_option_may_stand_first_and_outranks_the_environment(monkeypatch):
    monkeypatch.setenv("DECKCHECK_LANG", "fr")
    assert "Pot de Cupidité" in process([sys.executable, "-m", "deckcheck", "check", BURN]).stdout
    assert "Topf der Gier" in run("--lang", "DE", "check", BURN).stdout
    assert "Pot of Greed" in run("check", BURN, "--lang", "en").stdout


@pytest.mark.parametrize("line", ["check DECK", "formats", "event history cup.event", "serve --no-browser"])
def test_an_unknown_code_is_an_error_that_lists_the_known_ones(line):
    result = run(*arguments_of(line, write_files()), "--lang", "nl")
    assert result.exit_code == 2
    assert "The choices are: en, de, es, fr, it, pt, ja, ko, zh-TW, zh-CN." in result.stderr


def test_a_check_in_english_loads_no_catalogue_whatever_the_locale():
    line = [sys.executable, "-X", "importtime", "-m", "deckcheck", "check", BURN, "--advice"]
    done = process(line, {"LANG": "de_DE.UTF-8", "LANGUAGE": "de"})
    assert "Pot of Greed is Forbidden" in done.stdout
    assert "deckcheck.support.language" in done.stderr
    assert "babel" not in done.stderr


def test_english_documents_hold_plain_strings():
    deck = WORKSPACE.load_deck(BURN)
    results = [WORKSPACE.check_paths([BURN]), WORKSPACE.show(deck), WORKSPACE.card("Sangan"), WORKSPACE.banlist()]
    results += [WORKSPACE.search("Kuriboh"), WORKSPACE.when(deck), WORKSPACE.add(deck, ["Kuriboh"])]
    for document in (result.to_dict() for result in results):
        assert yaml.safe_load(yaml.safe_dump(document)) == json.loads(json.dumps(document))
        assert "local_" not in json.dumps(document)


def test_two_languages_at_once_on_threads():
    def said(code):
        return WORKSPACE.check_paths([BURN], date=DAY).render(language=language(code))

    alone, codes = {code: said(code) for code in ("de", "ja", "en")}, ["de", "ja", "en"] * 40
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(said, codes)) == [alone[code] for code in codes]
    assert len(set(alone.values())) == 3


@pytest.mark.parametrize("output", [output.name for output in outputs()])
def test_every_output_of_check_follows_the_language_and_can_replace_itself(output):
    arguments = ["check", BURN, SAMPLES / "legal/blue-eyes.yaml", "-d", DAY, "--output-format", output, "--lang", "ja"]
    text = run(*arguments).stdout
    assert "強欲な壺" in text or json.dumps("強欲な壺")[1:-1] in text
    assert "but the deck has" not in text
    assert [run(*arguments, "-o", "report").exit_code for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("code", ["de", "ja"])
def test_a_report_of_legal_decks_can_replace_itself(code):
    arguments = ["check", write("a.yaml", yaml_deck()), "-d", DAY, "--lang", code, "-o", "report.txt"]
    assert [run(*arguments).exit_code for _ in range(2)] == [0, 0]


NAMING_SANGAN = ("remove", "move", "group", "convert", "show", "diff", "tune", "need", "meta", "card", "search")


@pytest.mark.parametrize("line", [line for line in USUAL if line.startswith(NAMING_SANGAN)])
def test_commands_name_cards_in_the_language(line):
    said = shown(*arguments_of(line, write_files()), "--lang", "ja", *["--limit", "0"] * line.startswith("meta"))
    assert "クリッター" in said
    assert "Sangan" not in said


def test_a_duel_and_a_hand_name_cards_in_the_language():
    deck, script = write("a.yaml", yaml_deck("Sangan")), write("a.play", "summon Sangan\n")
    for said in (
        shown("play", deck, "--stacked", "--script", script, "--lang", "ja"),
        shown("draw", deck, "--hand", 40, "--lang", "ja"),
    ):
        assert "クリッター" in said
        assert "Sangan" not in said


@pytest.mark.parametrize("code", slow_but_for(["fr"], CODES))
def test_a_list_in_a_language_reads_back(code):
    """The newest cards have no other names, so the second list is mostly English. `Été` is also a short name."""
    cards, step = [card.ref for card in CARDS.deck_cards()], 1 if os.environ.get("DECKCHECK_TEST_EVERY_CARD") else 40
    tricky = ["Summer", "Typhoon", "7 Completed", "Jinzo #7", 'Maxx "C"', "Number 39: Utopia", "1st Movement Solo"]
    for refs in (cards[::step][:8000], [*cards[:20], *tricky], cards[::step][8000:] or tricky):
        deck = deckcheck.Deck(side=refs)
        for to in ("text", "yaml"):
            back = WORKSPACE.parse_deck(WORKSPACE.convert(deck, to, language=language(code)).text)
            assert contents(back) == contents(deck)


@pytest.mark.parametrize("code", CODES)
def test_the_fonts_have_every_name(code):
    assert {char for name in CARDS.names_in[code].values() for char in name if not font_with(char)} == set()


@pytest.mark.parametrize("code", slow_but_for(["ja"], CODES))
@pytest.mark.parametrize("size", [0, 45, 70])
def test_a_sheet_reads_back(code, size):
    monsters = [card.ref for card in CARDS.deck_cards() if card.kind == "Monster" and card.tcg and card.key > 0]
    monsters = [ref for ref in monsters if CARDS.home(ref) == "main"]
    deck = deckcheck.Deck(monsters[:size]) if size else WORKSPACE.load_deck(SAMPLES / "legal/blue-eyes.yaml")
    pdf = WORKSPACE.sheet([deck], player="Player 1", force=True, language=language(code)).pdf
    back = WORKSPACE.load_deck(deckcheck.Source("sheet.pdf", pdf))
    assert (contents(back), back.details["player"]) == (contents(deck), "Player 1")
    assert list(back.notes) == []


def test_a_picture_draws_each_japanese_name():
    """A font without the characters would draw two names of one length as the same row of boxes."""
    decks = (deckcheck.Deck([name], name="a") for name in ("Monster Reborn", "Pot of Greed"))
    first, second = (Image.open(io.BytesIO(WORKSPACE.picture(deck, language=language("ja")).png)) for deck in decks)
    assert ImageChops.difference(first, second).crop((30, 230, 190, 330)).getbbox()


@pytest.mark.parametrize(("held", "added"), [("Topf der Gier", "Wiedergeburt"), ("Pot of Greed", "Monster Reborn")])
def test_an_added_card_keeps_the_list_in_one_language(held, added):
    deck = write("a.txt", f"Main Deck\n1 {held}\n")
    assert "Wiedergeburt" in run("add", deck, "Monster Reborn", "--lang", "de", "-f", "open").stdout
    assert deck.read_text(encoding="utf-8") == f"Main Deck\n1 {held}\n1 {added}\n"


def test_the_plural_rules_are_the_languages_own():
    forms = {
        code: [language(code)(say_count("%(count)s card", "%(count)s cards", n)) for n in (0, 1, 2000)]
        for code in ("de", "fr")
    }
    assert forms == {"de": ["0 Karten", "1 Karte", "2.000 Karten"], "fr": ["0 carte", "1 carte", "2\u202f000 cartes"]}


def test_a_catalogue_is_added_without_code(monkeypatch, tmp_path):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\\n"\n\n'
    cards = 'msgid "%(count)s card"\nmsgid_plural "%(count)s cards"\n' + "".join(
        f'msgstr[{at}] "%(count)s {word}"\n' for at, word in enumerate(("karta", "karty", "karet"))
    )
    write("locale/cs/LC_MESSAGES/messages.po", f'{header}{cards}\n#, fuzzy\nmsgid "Limited"\nmsgstr "Guess"\n')
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path / "locale")
    catalogues.catalogue_files.cache_clear()
    try:
        czech = language("cs")
    finally:
        catalogues.catalogue_files.cache_clear()
    assert [czech(say_count("%(count)s card", "%(count)s cards", n)) for n in (1, 3, 7)] == [
        "1 karta",
        "3 karty",
        "7 karet",
    ]
    assert (czech(say("Limited")), czech(CardName("Sangan"))) == ("Limited", "Sangan")


def test_a_users_text_is_never_taken_for_a_message_or_a_placeholder():
    said = language("de")(say("%(label)s: %(text)s", label="Forbidden", text="%(label)s 100%"))
    assert said == "Forbidden: %(label)s 100%"


@pytest.mark.parametrize(
    "carry",
    [lambda words: pickle.loads(pickle.dumps(words)), lambda words: from_data(json.loads(json.dumps(as_data(words))))],
)
def test_a_message_that_was_carried_is_still_translated(carry):
    words = sentences(
        listing([CardName("Pot of Greed"), "x", "y"]), say_count("%(count)s card", "%(count)s cards", 1200)
    )
    assert carry(words) == "Pot of Greed, x and y 1,200 cards"
    assert language("de")(carry(words)) == "Topf der Gier, x und y 1.200 Karten"


def test_a_workers_error_is_translated():
    english, german = (shown("check", write("a.pdf", b"%PDF-1.4 broken"), "--lang", code) for code in ("en", "de"))
    assert "This PDF is damaged." in english
    assert language("de")(say("This PDF is damaged.")) in german
    assert "damaged" not in german


def test_each_player_has_their_own_language_and_the_judge_theirs():
    new_event()
    with opened() as event:
        for number, code in ((1, "ja"), (2, "en")):
            hand_in(event, number, yaml_deck("Sangen", "Harpie's Brother"), language=language(code))
    imported(**{"Player 3": yaml_deck("Pot of Greed", head="player: Player 3\n")})
    shutil.copy(FILE, "copy.event")
    with opened("copy.event") as event:
        (row, *_) = event.board(language=language("de"))["rows"]
        doubt, old_name = (finding["message"] for finding in row["lists"][0]["findings"])
        assert language("de").card_name("Sky Scout") in old_name
        event.rule(ruling("accept", entry="Player 1", rule="unknown-card", message=doubt), language=language("de"))
    text = run("event", "report", FILE, "--output-format", "notices", "--lang", "de").stdout
    notices = {row[0]: row[4] for row in csv.reader(io.StringIO(text))}
    assert "クリッター" in notices["Player 1"]
    assert "Did you mean" in notices["Player 2"]
    assert "Topf der Gier" in notices["Player 3"]


def test_a_rush_card_has_its_japanese_name_and_a_code_may_have_a_country():
    workspace = deckcheck.Workspace()
    assert workspace.language("jp").card_name("Sevens Road Magician") == "セブンスロード・マジシャン"
    assert workspace.language("es-MX").code == "es"


def test_names_that_two_languages_share_do_not_make_a_list_english():
    deck = deckcheck.parse_deck("3 Mago Oscuro\n1 Olla de la Codicia\n1 Umi\n1 Kuriboh\n1 Sangan")
    assert (len(deck.main), list(deck.notes)) == (7, [])
