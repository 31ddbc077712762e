"""Whose requests are taken, and the headers of every reply."""

import anyio
import httpx
import pytest
from api_calls import BLUE_EYES, begun, refusal, reply_on

from deckcheck.web.app import create_app
from deckcheck.web.settings import Settings

PUBLIC = "https://decks.example.org/ygo"


def status_of(headers, method="GET", **settings):
    """Without a socket, so that a server for every address listens on none."""

    async def ask():
        transport = httpx.ASGITransport(create_app(Settings(**settings)))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8000") as client:
            return await client.request(method, "/api/v1/formats", headers=headers)

    return anyio.run(ask).status_code


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:1", "127.0.0.1:8000", "[::1]:8000"])
def test_it_answers_to_the_names_of_loopback(api, host):
    assert api.get("formats", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "a@localhost", "192.0.2.1", "[", ""]
)
def test_another_name_for_this_machine_is_refused(api, host):
    assert (
        "--url" in refusal(api.get("formats", headers={"Host": host, "X-Forwarded-Host": "localhost"}), 421)["message"]
    )


def test_a_request_without_a_host_is_refused(api):
    with begun(api, "GET /api/v1/formats HTTP/1.0") as connection:
        refusal(reply_on(connection), 421)


@pytest.mark.parametrize(
    ("settings", "host", "status"),
    [
        ({"url": PUBLIC}, "decks.example.org", 200),
        ({"url": PUBLIC}, "example.org", 421),
        ({"url": "http://bücher.example"}, "xn--bcher-kva.example", 200),
        ({"host": "0.0.0.0"}, "192.0.2.1:8642", 200),
        ({"host": "0.0.0.0"}, "evil.example:8642", 421),
        ({"host": "Desk.local"}, "desk.local:8642", 200),
    ],
)
def test_a_public_server_answers_to_its_own_name_and_to_bare_addresses(settings, host, status):
    assert status_of({"Host": host}, **settings) == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://localhost"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Mode": "cors"},
    ],
    ids=str,
)
@pytest.mark.parametrize(("method", "route"), [("GET", "formats"), ("POST", "check"), ("OPTIONS", "check")])
def test_another_sites_page_is_refused(api, headers, method, route):
    reply = api.request(method, route, content=BLUE_EYES, headers=headers)
    assert refusal(reply, 403)["kind"] == "forbidden"
    assert "access-control-allow-origin" not in reply.headers


def test_another_site_may_link_to_it_but_not_post_a_form(api):
    followed = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert api.get("formats", headers=followed).status_code == 200
    refusal(api.post("check", content=BLUE_EYES, headers=followed), 403)


def test_its_own_pages_are_served(api_server, api):
    own = {"Origin": api_server.local_address.rstrip("/"), "Sec-Fetch-Site": "same-origin"}
    assert api.post("check", content=BLUE_EYES, headers=own).status_code == 200


@pytest.mark.parametrize(("origin", "status"), [("https://decks.example.org", 200), ("https://example.org", 403)])
def test_the_public_origin_is_known_behind_a_proxy_that_changes_the_host(origin, status):
    assert status_of({"Origin": origin}, url=PUBLIC) == status


@pytest.mark.parametrize(
    ("route", "headers"),
    [
        ("formats", {}),
        ("openapi.json", {}),
        ("nothing", {}),
        ("cards?limit=0", {}),
        ("formats", {"Host": "evil.example"}),
    ],
)
def test_every_reply_has_the_guarding_headers(api, route, headers):
    reply = api.get(route, headers=headers).headers
    policy = dict(part.split(" ", 1) for part in reply["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", "blob:"}
    assert reply["x-content-type-options"] == "nosniff"
    assert reply["cross-origin-resource-policy"] == reply["referrer-policy"] == "same-origin"
    assert "server" not in reply
