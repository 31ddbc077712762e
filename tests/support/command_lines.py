"""Working command lines for every command, and the files that they need."""

import shlex

from kit import DAY, ROOT, write, yaml_deck

from deckcheck.reports.check.table import outputs

USUAL = [
    "check DECK", "when DECK", "side DECK DECK", "sheet DECK -o - --force", "event history cup.event", "build DECK",
    "new new.yaml --name Burn", "add DECK Kuriboh", "remove DECK Sangan", "move DECK Sangan --to side",
    "group DECK starters Sangan", "skill speed.yaml none", "fix DECK", "convert DECK --to yaml", "show DECK",
    "diff DECK other.yaml", "draw DECK --seed 1", "odds DECK Sangan", "tune DECK Sangan --vary Sangan=0-1",
    "play DECK --script moves.play", "need DECK", "picture DECK -o -", "suggest DECK --from other.yaml --limit 1",
    "meta DECK", "bridges DECK", "card Sangan", "search Sangan", "banlist list", "formats", "rule forbidden",
    "update --status", "schema deck",
]  # fmt: skip
"""One for each command that ends by itself."""
OTHERS = [
    *(f"check DECK --output-format {output.name} -o report --force" for output in outputs()),
    *(f"convert DECK --to {to} -o copy --force" for to in ("ydk", "yaml", "text", "ydke")),
    "check . --roster roster.csv --short-names --advice -f tcg", f"check DECK -d {DAY} --column name=Name",
    "fix . --names --cut --diff", "convert . --to yaml -o folder --force", "new new.txt --name Burn -f tcg",
    "new new.ydk --name Burn", "picture DECK -o a.png --force", "need DECK --collection other.yaml",
    "sheet DECK -o a.pdf --force --player Name --id 1 --country Peru --event Cup", "odds DECK --versus other.yaml",
    "banlist show --banlist list.conf --banlist-name Own", "banlist diff 2024-01-01 2025-01-01 --decks DECK",
    "banlist export --to yaml --banlist list.conf -o list.yaml --force", "banlist export --to conf -f house.yaml",
    "event new new.event --name Cup --json", "event import cup.event DECK",
    "event rule cup.event link judges --reason Leaked", "event set cup.event --name Other --deadline none",
    "suggest DECK --like Sangan --collection other.yaml", "search --role draw --found-by Sangan --arrows top",
    "search --archetype Kuriboh --type Fiend --level 1",
]  # fmt: skip


def write_files():
    """Writes what the lines name, and returns the name of a legal deck."""
    write("other.yaml", yaml_deck("Kuriboh"))
    write("speed.yaml", "format: speed\nskill: Dragon Caller\nmain: [Kuriboh]\n")
    write("moves.play", "seed 1\n")
    write("roster.csv", "Name\nPlayer 1\n")
    write("list.conf", "!Own\n55144522 0\n")
    write("house.yaml", "extends: tcg\n")
    write("cup.event", (ROOT / "tests/stored/event-1/cup.event").read_bytes())
    return str(write("deck.yaml", yaml_deck("Sangan")))


def arguments_of(line, deck):
    return [deck if word == "DECK" else word for word in shlex.split(line)]
