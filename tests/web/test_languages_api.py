"""`lang` in the API, and the language of a page."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from kit import yaml_deck

DECK = yaml_deck("Pot of Greed")
NAMES = {"de": "Topf der Gier", "ja": "強欲な壺", "en": "Pot of Greed"}


def test_requests_in_several_languages_at_once(api):
    def message(code):
        return api.post(f"check?lang={code}", content=DECK).json()["decks"][0]["findings"][0]["message"]

    codes = [*NAMES] * 8
    with ThreadPoolExecutor(6) as threads:
        for code, said in zip(codes, threads.map(message, codes), strict=True):
            assert [each for each, name in NAMES.items() if name in said] == [code]


def test_no_header_chooses_the_language_of_the_api(api):
    reply = api.post("check", content=DECK, headers={"Accept-Language": "de", "Cookie": "deckcheck-lang=de"})
    assert "Pot of Greed is Forbidden" in reply.text


def test_a_failure_from_a_helper_process_is_translated(api):
    error = api.post("odds?condition=(&lang=de", content=DECK).json()["error"]
    assert "Bedingung" in error["message"]


@pytest.mark.parametrize(
    ("query", "headers", "chosen"),
    [
        ("", {}, "en"),
        ("", {"Accept-Language": "nl-NL, pt-BR;q=0.8, en;q=0.5"}, "pt"),
        ("", {"Accept-Language": "de;q=0, fr;q=0.1, es;q=0.9"}, "es"),
        ("", {"Accept-Language": "zh-Hant-HK"}, "zh-TW"),
        ("", {"Accept-Language": "*;q=., ;;"}, "en"),
        ("", {"Accept-Language": "de", "Cookie": "deckcheck-lang=en"}, "en"),
        ("?lang=ja", {"Cookie": "deckcheck-lang=de"}, "ja"),
        ("?lang=../xx", {"Accept-Language": "it"}, "it"),
    ],
)
def test_the_language_of_a_page(api_server, query, headers, chosen):
    page = httpx.get(api_server.address + query, headers=headers)
    assert f'value="{chosen}" lang="{chosen}" selected' in page.text
    assert "Accept-Language" in page.headers["vary"]
