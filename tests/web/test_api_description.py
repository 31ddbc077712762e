"""The API keeps to its OpenAPI description, and a client can be made from that."""

import json
import shutil

import pytest
import schemathesis
from api_calls import BLUE_EYES, PATIENCE, document
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from kit import DAY, POT, ROOT, SAMPLES, TODAY, process, require, write
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from serving import serving

from deckcheck.web.app import create_app
from deckcheck.web.settings import Settings

KEY = "the-key"
STORED_EVENT = ROOT / "tests/stored/event-1"
EVENT_KEYS = json.loads((STORED_EVENT / "contents.json").read_bytes())["keys"]
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
OPERATIONS = [(method.upper(), path) for path, of in create_app(Settings()).openapi()["paths"].items() for method in of]
REAL_DECKS = [
    BLUE_EYES,
    b"Some words first.\n3 Sagnan\n2 Trade-In\n\nSide\n1 Pot of Greed\n",
    *(path.read_bytes() for path in sorted(SAMPLES.glob("*legal/*"))),
]
SOUND_QUERY = {"to": "text", "condition": "Trade-In", "vary": ["Trade-In=0-3"], "name": "a.yaml", "entry": "Player 1"}


@pytest.fixture(scope="module")
def api_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("described")
    write(folder / "decks/a.yaml", BLUE_EYES)
    shutil.copy(STORED_EVENT / "cup.event", folder)
    options = {
        "home": str(folder / "home"),
        "decks": str(folder / "decks"),
        "key": KEY,
        "events": (folder / "cup.event",),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKCHECK_TODAY", TODAY)
        patch.setenv("no_proxy", "127.0.0.1")
        with serving(**options, offline=True, rate=100_000) as server:
            yield server


@pytest.fixture(scope="module")
def schema(api_server):
    return schemathesis.openapi.from_url(f"{api_server.local_address}api/v1/openapi.json", timeout=PATIENCE)


def conforming(case):
    """The status of a reply that has passed the checks."""
    key = KEY
    if "{slug}" in case.path:
        case.path_parameters = {"entry": 1, **(case.path_parameters or {}), "slug": "city-cup"}
        key = EVENT_KEYS["player" if case.path.endswith("mine") else "head"]
    headers = {"Authorization": f"Bearer {key}"}
    return case.call_and_validate(checks=CHECKS, headers=headers, timeout=PATIENCE).status_code


def sound_case(operation, deck):
    """A request that means something, which a generated one seldom does."""
    query = {each.name: SOUND_QUERY[each.name] for each in operation.query if each.is_required}
    if operation.method.upper() == "GET":
        query |= {"name": "Sangan"} if operation.path.endswith("/card") else {}
        return operation.Case(
            query=query, path_parameters={"passcode": POT} if "{passcode}" in operation.path else None
        )
    if operation.method.upper() == "PUT":
        return operation.Case(query={"name": "new.yaml"}, body={"text": deck.decode(), "version": None})
    if operation.path.endswith("/cards"):
        return operation.Case(body={"collection": str(POT)})
    return operation.Case(query=query, body={"deck": deck.decode()} if takes_json(operation) else deck)


def takes_json(operation):
    return "application/json" in operation.get_request_payload_content_types()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "path"), [each for each in OPERATIONS if each[0] == "GET" or "{slug}" not in each[1]]
)
def test_real_decks_get_replies_that_conform(schema, method, path):
    operation = schema[path][method]
    assert conforming(sound_case(operation, BLUE_EYES)) in (200, 204)
    decks = REAL_DECKS[1:] if path.endswith(("check", "view")) else REAL_DECKS[1:3] if method == "POST" else []
    for deck in decks:
        conforming(sound_case(operation, deck))


@pytest.mark.slow
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_generated_requests_get_replies_that_conform(schema, method, path):
    """Beside requests that are wholly made up, made-up options and edits go with a real deck."""
    operation = schema[path][method]
    valid = operation.as_strategy()
    invalid = operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @settings(max_examples=40 if path.endswith("edit") else 12, phases=[Phase.generate])
    @given(valid | invalid, st.sampled_from(REAL_DECKS))
    def call(case, deck):
        conforming(case)
        if method == "POST" and isinstance(case.body, dict) and takes_json(operation):
            conforming(operation.Case(body={**case.body, "deck": deck.decode()}))
        elif method == "POST" and isinstance(case.query, dict) and not takes_json(operation):
            options = {name: value for name, value in case.query.items() if name not in ("format", "date", "part")}
            conforming(operation.Case(query=options | sound_case(operation, deck).query, body=deck))

    call()


def test_every_reply_in_json_has_a_named_type(api):
    for path, operations in document(api.get("openapi.json"))["paths"].items():
        for operation in operations.values():
            replies = operation["responses"]
            assert replies["4XX"]["content"]["application/json"]["schema"]["$ref"].endswith("/Failure"), path
            assert replies[min(replies)]["content"].get("application/json", {"schema": True})["schema"], path
            assert "ValidationError" not in str(replies), path


def test_the_manual_names_every_route_and_parameter(api):
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for path, operations in document(api.get("openapi.json"))["paths"].items():
        for method, operation in operations.items():
            assert f"`{method.upper()} {path.removeprefix('/api/v1')}`" in manual
            names = [parameter["name"] for parameter in operation.get("parameters", ())]
            assert [name for name in names if f"`{name}`" not in manual] == []


CLIENT = """
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

const client = createClient<paths>({ baseUrl: ROOT });
const { data } = await client.POST("/api/v1/check", {
  params: { query: { date: DAY } },
  body: DECK,
  bodySerializer: (text) => text,
});
const { error } = await client.GET("/api/v1/cards", { params: { query: { format: "tgc" } } });
console.log(JSON.stringify([data?.decks[0].status, data?.decks[0].cards?.main[0].name, error?.error.kind]));
// @ts-expect-error The replies have types, so a key that is not there is an error.
data?.decks[0].verdict_in_latin;
"""


@pytest.mark.slow
def test_a_node_client_made_from_the_description(api_server, api, tmp_path):
    modules, node = ROOT / "node_modules", shutil.which("node")
    needed = ("openapi-typescript", "openapi-fetch", "typescript")
    require(node and all((modules / name).is_dir() for name in needed), "needs Node and `npm install`")
    for name in ("openapi-fetch", "openapi-typescript-helpers"):
        shutil.copytree(modules / name, tmp_path / "node_modules" / name)
    values = {"ROOT": api_server.local_address, "DAY": DAY, "DECK": BLUE_EYES.decode()}
    write("client.ts", "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items()) + CLIENT)
    write("package.json", '{"type": "module"}')
    write("openapi.json", api.get("openapi.json").content)
    for line in (
        [modules / "openapi-typescript/bin/cli.js", "openapi.json", "--output", "api.d.ts"],
        [modules / "typescript/bin/tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "client.ts"],
        ["client.js"],
    ):
        result = process([node, *line])
        assert result.returncode == 0, result.stdout + result.stderr
    assert json.loads(result.stdout) == ["legal", "Blue-Eyes White Dragon", "format"]
