"""The fetched data could be read. The store notices when it cannot, and gives the reason."""

from deckcheck.rules.finding import RuleId
from deckcheck.rules.rule import Example, Rule

DAMAGED_DATA = Rule(
    RuleId("damaged-data"),
    "warning",
    "Fetched data could not be read, and the bundled data was used.",
    "`deckcheck update` replaces it.",
    passes=[Example("main: [Sangan]")],
    fails=[Example("main: [Sangan]", data_folder={"lists-tcg.json": "{"})],
)
