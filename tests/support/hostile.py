"""Files past a limit, each with the words that must name the limit."""

_ALIASES = "".join(f"  g{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))

OVER_A_LIMIT = {
    "large": ("#main\n" + "#" * (1 << 20), "1 MiB"),
    "ydk": ("#main\n" + "55144522\n" * 10_001, "10,000 cards"),
    "short lines": ("#main\n" + "1\n" * 500_000, "10,000 cards"),
    "text": ("Sangan\n" * 100_000, "10,000 cards"),
    "count": ("9999 Sangan\n9999 Sangan", "10,000 cards"),
    "huge count": ("main:\n  Sangan: 99999999999999999999", "10,000 cards"),
    "csv": ("Name,Qty\nSangan,999999999", "10,000 cards"),
    "ydke": ("ydke://" + "AQAAAAEAAAABAAAA" * 60_000 + "!!!", "10,000 cards"),
    "xml": ("<deck><main>" + "<card>Sangan</card>" * 50_000 + "</main></deck>", "10,000 cards"),
    "aliases": (f"groups:\n  g0: &a0 [Sangan]\n{_ALIASES}main: *a11", "10,000 cards"),
    "nesting": ("main: " + "[" * 500_000, "20 levels"),
    "nested aliases": (
        "main:\n  - &a0 [Sangan]\n" + "".join(f"  - &a{n + 1} [*a{n}]\n" for n in range(25)),
        "20 levels",
    ),
    "nested xml": ("<deck>" + "<main>" * 100_000, "20 levels"),
}
