"""The page for the judges' table."""

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions


def render(run: Run, options: RenderOptions) -> str:
    from deckcheck.reports.check import html_page

    return html_page.render(run, options)


HTML = Output(
    "html",
    render,
    r"(?s)<!DOCTYPE html>.{,600}<(?:title>Deck check</title|meta name=\"generator\" content=\"deckcheck\")>",
    needs_decks=True,
)
