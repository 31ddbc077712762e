"""JSON for scripts. Keys are only ever added."""

import json

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.reports.json_text import inert


def render(run: Run, options: RenderOptions) -> str:
    """A deck to a line: the indenting encoder is many times slower, and this suits grep."""
    encode = json.JSONEncoder(check_circular=False).encode
    decks = ",\n".join(encode(report.to_dict(options.language)) for report in run.reports)
    head = encode(run.head(options.language))
    return inert(f'{head[:-1]}, "decks": [\n{decks}\n]}}\n')


JSON = Output("json", render, r'\{\s*"schema": 1,\s*"warnings": ')
