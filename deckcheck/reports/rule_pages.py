"""The manual's page of rules and the text of `deckcheck rule`, both made from the rules' own records."""

import textwrap
from collections.abc import Iterator, Sequence

from deckcheck.rules.finding import Severity
from deckcheck.rules.rule import Example, RuleDescription

_OPENING = """# Rules

Every problem is reported at once, with one finding for each. `deckcheck rule NAME` shows a rule's examples, which are
decks that pass and fail it. This page is made from the rules themselves, by `deckcheck rule --markdown`.

## Doubt

An error is *uncertain* when a person or newer data could clear it: a name that has suggestions, or a card that
is unknown or unreleased in card data more than seven days older than the date. A deck whose errors are all
uncertain **needs review**. Its status is still `illegal`, and the exit status 1. `fix --cut` never cuts an
uncertain card, and `check --update` fetches the cards if that could settle a doubt."""

_PARTS: dict[Severity, str] = {
    "error": "## Errors\n\nAn error makes a deck illegal.",
    "warning": "## Warnings\n\nA warning fails a run only with `--strict`.",
    "advice": """## Advice

Advice never changes a verdict. It comes with `check --advice`, `show` and the builder, and leaves the Side Deck
out. The importer derives coarse traits from each card's text by patterns, such as "can Fusion Summon" or
"changes Levels", and advice stays silent if any card in the deck might help. So it misses some real problems,
and can be wrong about an unusual effect.""",
}


def markdown_page(rules: Sequence[RuleDescription]) -> str:
    blocks = [_OPENING]
    for severity, introduction in _PARTS.items():
        blocks.append(introduction)
        for rule in (rule for rule in rules if rule.severity == severity):
            text = textwrap.fill(f"{rule.summary} {rule.explanation}", 116, break_on_hyphens=False)
            blocks += [f"### `{rule.id}`", text]
    return "\n\n".join(blocks) + "\n"


def rule_lines(rule: RuleDescription) -> Iterator[str]:
    yield from (
        f"{rule.id} ({rule.severity})",
        "",
        *textwrap.wrap(f"{rule.summary} {rule.explanation}", 88, break_on_hyphens=False),
        "",
    )
    yield from _examples(rule)


def _examples(rule: RuleDescription) -> Iterator[str]:
    for outcome, examples in (("Passes", rule.passes), ("Fails", rule.fails)):
        for example in examples:
            yield f"{outcome}{_circumstances(example)}:"
            yield from (f"    {line}" for line in example.deck.split("\n"))


def _circumstances(example: Example) -> str:
    usual = Example("")
    format = f"a format with `{' '.join(example.format.split())}`" if ":" in example.format else example.format
    files = {"list": example.banlist, "roster": example.roster, "configuration": example.config}
    return "".join(
        [
            f" in {format}" if example.format != usual.format else "",
            f" on {example.date}" if example.date != usual.date else "",
            *(f" with the {name} `{' / '.join(text.splitlines())}`" for name, text in files.items() if text),
            f" with `{example.command}`" if example.command != usual.command else "",
            " with --short-names" if example.short_names else "",
            *(f" with a damaged {name}" for name in example.data_folder if name not in example.format),
        ]
    )
