"""A server that was started with a league's folder of lists."""

import requests
from api_calls import PATIENCE
from kit import write, yaml_deck
from serving import serving


def test_the_day_picks_the_leagues_list_and_a_new_list_is_noticed():
    write("lists/1.yaml", "effective: 2026-05-01\nforbidden: [Sangan]")
    with serving(banlist="lists") as server:

        def status(day):
            reply = requests.post(f"{server.address}api/v1/check?date={day}", yaml_deck("Sangan"), timeout=PATIENCE)
            return reply.json()["decks"][0]["status"]

        assert status("2026-06-01") == "illegal"
        write("lists/2.yaml", "effective: 2026-05-15\nforbidden: [Umi]")
        assert (status("2026-05-14"), status("2026-06-01")) == ("illegal", "legal")
