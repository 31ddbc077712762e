import re
import runpy

from kit import ROOT

EXTRACTION = runpy.run_path(str(ROOT / "scripts/extract_messages.py"))


def test_the_catalogue_has_every_message():
    held = EXTRACTION["CATALOGUE"].read_text(encoding="utf-8")
    assert held == EXTRACTION["catalogue"](), "run: python scripts/extract_messages.py"


def test_no_template_has_words_of_its_own():
    for template in (ROOT / "deckcheck/web/templates").glob("*.html"):
        text = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|<kbd>.*?</kbd>", "", template.read_text(encoding="utf-8"))
        labels = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', text)
        words = re.findall(r"[A-Za-z]+", " ".join([re.sub(r"(?s)<.*?>", " ", text), *labels]))
        assert set(words) <= {"deckcheck"}, template.name
