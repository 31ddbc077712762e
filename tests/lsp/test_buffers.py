"""An editor's text, as the workspace sees it."""

import pytest
import yaml
from kit import POT, SAMPLES, write, yaml_deck, ydk_deck

import deckcheck
from deckcheck.workspace.buffers.completing import completions

LIST = "name: Week 1\neffective: 2026-05-01\nforbidden:\n  - Sangan\n"
ASH = "Ash Blossom & Joyous Spring"


@pytest.fixture
def read():
    write("deckcheck.toml", 'date = "2026-06-01"\nexclude = ["drafts"]')
    return deckcheck.Workspace(follow_deck_paths=True).read_buffer


def marked(buffer):
    return [
        (problem.rule, buffer.lines[line - 1][start - 1 : end - 1])
        for problem in buffer.problems
        for line, start, end in problem.spans
    ]


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.yaml", yaml_deck("1 Pot of Greed"), [("forbidden", "Pot of Greed")]),
        ("a.ydk", ydk_deck(POT).replace("\n", "\r\n"), [("forbidden", str(POT))]),
        ("a.txt", yaml_deck("1 Pot of Gred").replace("  - ", ""), [("unknown-card", "Pot of Gred")]),
        ("a.yaml", yaml_deck(head="format: goat\nname: forbidden\n").replace("format: goat\n", ""), []),
        ("list.yaml", LIST + "limited: [Sangn, Kuribo]", [("unknown-card", "Sangn"), ("unknown-card", "Kuribo")]),
        ("list.yaml", LIST + "  - filter: archetype:Kuribho", [("empty-filter", "- filter: archetype:Kuribho")]),
        ("house.yaml", "extends: goat\nmain: {min: 40}\ncopys: 2", [("syntax", "copys: 2")]),
        ("house.yaml", "points: 50\nforbidden: [Sangan]", []),
    ],
)
def test_findings_are_on_their_spans(read, path, text, expected):
    assert marked(read(path, text)) == expected


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("compose.yaml", "services:\n  web:\n    image: nginx"),
        (".eslintrc.yml", "extends: standard"),
        ("notes.txt", "Bring sleeves, and lunch for two.\nThe hall opens at nine."),
        ("notes.txt", "Shopping\n3 eggs\n2 milk"),
        ("package.yaml", "name: app\nmain: index.js"),
        ("script.py", "3 Sangan"),
        ("nginx.conf", "server { listen 80; }"),
        ("drafts/a.yaml", yaml_deck("Pot of Greed")),
    ],
)
def test_other_files_are_left_alone(read, path, text):
    assert read(path, text) is None


def test_broken_rules_are_reported_on_the_deck(read):
    write("deckcheck.toml", 'formt = "tcg"')
    (problem,) = read("a.yaml", yaml_deck()).problems
    assert "deckcheck.toml:1" in problem.message
    assert read("compose.yaml", "services: {}") is None


def test_a_list_may_not_take_the_day_of_another(read):
    write("deckcheck.toml", 'banlist = "lists"')
    write("lists/1.yaml", LIST)
    write("lists/2.yaml", LIST.replace("05-01", "05-08"))
    assert read("lists/2.yaml", LIST.replace("05-01", "05-09")).problems == []
    assert "the same day" in read("lists/2.yaml", LIST).problems[0].message


@pytest.mark.parametrize(
    ("path", "text", "choice", "expected"),
    [
        ("a.yaml", yaml_deck("2 Monster Reborn # good"), "Cut 1 Monster Reborn", "  - 1 Monster Reborn # good\n"),
        ("a.yaml", yaml_deck("3 Ash Blosom"), ASH, f"  - 3 {ASH}\n"),
        ("a.yaml", yaml_deck("Sangan", head="groups:\n  a: [Sangn]\n"), "Sangan", "  a: [Sangan]\n"),
        (
            "l.yaml",
            "forbidden: ['Nibiru, the Primal Bing']",
            "Nibiru, the Primal Being",
            "['Nibiru, the Primal Being']",
        ),
    ],
)
def test_choices_settle_their_problem(read, path, text, choice, expected):
    problem = read(path, text).problems[0]
    new = {each.label: each for each in problem.choices()}[choice].rewritten()
    assert expected in new
    assert problem.rule not in [each.rule for each in read(path, new).problems]


@pytest.mark.parametrize(
    ("path", "typed", "expected"),
    [
        ("a.yaml", "main:\n  - Sangan\n  - 3 ash|", f"  - 3 {ASH}"),
        ("a.yaml", 'main:\n  - Sangan\n  - "2 number 39 utopia|"', "  - '2 Number 39: Utopia'"),
        ("a.yaml", "main: [Sangan, nibiru|]", "main: [Sangan, 'Nibiru, the Primal Being']"),
        ("a.txt", "3x ash|", f"3x {ASH}"),
        ("a.ydk", "#main\n2 pot of greed|", f"{POT}\n{POT}"),
        ("l.yaml", "forbidden:\n  - pot of gr|e # dear", "  - Pot of Greed # dear"),
        ("a.yaml", "main:\n  - Umi\n  - 'Harpies F|eather Dustr'", "  - Harpie's Feather Duster"),
        ("a.yaml", "main:\n  Umi: 1\n  pot of g|red: 2", "  Pot of Greed: 2"),
        ("a.yaml", 'main: ["Umi", "Nibiru, the Pri|", Umi]', """main: ["Umi", 'Nibiru, the Primal Being', Umi]"""),
        ("a.yaml", 'main: ["Umi", nibiru|]', """main: ["Umi", 'Nibiru, the Primal Being']"""),
        ("a.yaml", "main:\n  - Umi\n  - 7 Colored Fi|", "  - 7 Colored Fish"),
        ("a.yaml", "main:\n  - 3 Trade-In # draws|", None),
        ("l.yaml", "forbidden:\n  - filter: ash|", None),
        ("a.yaml", "main: [Sangan]\nname: ash|", None),
        ("a.yaml", "main:\n  - Sangan\n  - 3 |", None),
    ],
)
def test_completion(read, path, typed, expected):
    above = typed.partition("|")[0].split("\n")
    buffer = read(path, typed.replace("|", ""))
    line, found = buffer.lines[len(above) - 1], completions(buffer, len(above), len(above[-1]) + 1)
    written = [line[: span.column - 1] + text + line[span.end_column - 1 :] for _, span, text in found]
    assert written[:1] == ([expected] if expected else [])


@pytest.mark.parametrize("name", ["blue-eyes.yaml", "swordsoul.ydk", None])
def test_half_typed_text_has_its_spans_inside_it(read, name):
    text = (SAMPLES / "legal" / name).read_text() if name else LIST + "limit-groups:\n  a: {limit: 1, cards: [Umi]}"
    buffers = [read(name or "l.yaml", text[:end]) for end in range(0, len(text), 1 + len(text) // 60)]
    assert sum(map(bool, buffers)) > 20
    for buffer in filter(None, buffers):
        completions(buffer, len(buffer.lines), len(buffer.lines[-1]) + 1)
        for line, start, end in (span for problem in buffer.problems for span in problem.spans):
            assert 1 <= start <= end <= len(buffer.lines[line - 1]) + 1


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.yaml", 'main:\n  - Umi\n  - "Number 39: Utopa"'),
        ("a.yaml", "main:\n  - Umi\n  - 'Number 39: Utopa'"),
        ("l.yaml", 'name: a\npoints:\n  "Number 39: Utopa": 30'),
    ],
)
def test_a_quoted_name_is_mended_into_standard_yaml(read, path, text):
    (problem,) = [each for each in read(path, text).problems if each.rule == "unknown-card"]
    assert yaml.safe_load(next(iter(problem.choices())).rewritten()) == yaml.safe_load(text.replace("Utopa", "Utopia"))
