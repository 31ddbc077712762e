"""Entries for the judges' board, and what a judge does on it."""

import csv
import io

from browsing import downloaded
from kit import write, yaml_deck


def entry(path, player=None, player_id=None, *cards, size=40):
    details = {"player": player, "player-id": player_id}
    head = "".join(f'{key}: "{value}"\n' for key, value in details.items() if value)
    return write(path, yaml_deck(*cards, size=size, head=head))


def shown(page):
    return page.locator("article .who b").all_text_contents()


def row_of(page, name):
    return page.locator("article").filter(has=page.locator(".who b").get_by_text(name, exact=True))


def opened(page, name):
    row = row_of(page, name)
    if row.locator(".line").get_attribute("aria-expanded") == "false":
        row.locator(".line").click()
    return row


def check_deck(page, name, outcome="Passed", note="", round="1", judge="Judge 1"):
    row = opened(page, name)
    row.locator(".cards input").first.check()
    row.get_by_role("radio", name=outcome).check()
    for field, text in {"note": note, "round": round, "judge": judge}.items():
        row.locator(f"[name={field}]").fill(text)
    row.get_by_role("button", name="Save the check").click()


def history(page, name):
    return opened(page, name).locator("li.mark").all_text_contents()


def saved_marks(page):
    page.get_by_role("button", name="Marks", exact=True).click()
    content = downloaded(page, page.locator("#save"))
    page.keyboard.press("Escape")
    return content


def rows_in(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def load_marks(page, content):
    """Returns what the page says of the file."""
    page.get_by_role("button", name="Marks", exact=True).click()
    page.set_input_files("#load", {"name": "a.csv", "mimeType": "text/csv", "buffer": content})
    said = page.inner_text("dialog [role=status] p")
    page.keyboard.press("Escape")
    return said
