import re
import runpy

import pytest
from catalogues import TEMPLATE, TRANSLATED, entries_of, placeholders
from kit import ROOT

from deckcheck.reports.fonts import font_with
from deckcheck.support.catalogues import catalogue_files

EXTRACTION = runpy.run_path(str(ROOT / "scripts/extract_messages.py"))


def test_the_catalogue_has_every_message():
    held = EXTRACTION["CATALOGUE"].read_text(encoding="utf-8")
    assert held == EXTRACTION["catalogue"](), "run: python scripts/extract_messages.py"


def faults_in(entry, english):
    wanted = english.id[-1] if english.pluralizable else english.id
    forms = entry.string if entry.pluralizable else [entry.string]
    commands = r"(?a)`[^`]*`|(?<![\w-])--[a-z][a-z-]*"
    checks = {
        "missing": entry.id != english.id or entry.fuzzy or not all(forms),
        "placeholders": any(placeholders(form) != placeholders(wanted) for form in forms),
        "commands": any({*re.findall(commands, form)} != {*re.findall(commands, wanted)} for form in forms),
        "no font has it": not all(map(font_with, "".join(forms).replace("\n", ""))),
    }
    return [fault for fault, is_found in checks.items() if is_found]


@pytest.mark.parametrize("code", sorted({*TRANSLATED, *catalogue_files()}))
def test_a_translation_is_whole_and_keeps_its_placeholders(code):
    entries = entries_of(catalogue_files()[code])
    assert entries.keys() == TEMPLATE.keys(), "run: python scripts/extract_messages.py"
    assert {key: faults for key, entry in entries.items() if (faults := faults_in(entry, TEMPLATE[key]))} == {}


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "missing"), ("Entferne %(zahl)s.", "placeholders"), ("%(number)s %", "placeholders")],
)
def test_a_faulty_translation_is_found(translation, fault):
    english = TEMPLATE["Remove %(number)s."]
    entry = english.clone()
    entry.string = translation
    assert fault in faults_in(entry, english)


def test_no_template_has_words_of_its_own():
    for template in (ROOT / "deckcheck/web/templates").glob("*.html"):
        text = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|<kbd>.*?</kbd>", "", template.read_text(encoding="utf-8"))
        labels = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', text)
        words = re.findall(r"[A-Za-z]+", " ".join([re.sub(r"(?s)<.*?>", " ", text), *labels]))
        assert set(words) <= {"deckcheck"}, template.name
