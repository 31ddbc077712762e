"""What a person does on the app's pages, and what they see there."""

import re

from playwright.sync_api import expect


def press(scope, label):
    scope.get_by_role("button", name=label, exact=True).locator("visible=true").first.click()


def choose_file(page, name, content):
    buffer = content.encode() if isinstance(content, str) else content
    page.set_input_files("#file", {"name": name, "mimeType": "application/octet-stream", "buffer": buffer})


def turn_storage_off(page):
    """As in a browser that blocks cookies. It holds from the next page on."""
    for name in ("localStorage", "sessionStorage"):
        page.add_init_script(f"Object.defineProperty(window, '{name}', {{get() {{ throw new DOMException('Off'); }}}})")


def show_pane(page, pane):
    """On a phone. A laptop shows them all."""
    if (tab := page.locator(f".pane-tabs [data-shows={pane}]")).is_visible():
        tab.click()


def tile(page, section, name):
    return page.locator(f"[data-section={section}] .tile", has=page.get_by_text(name, exact=True))


def expect_copies(page, section, name, copies):
    expect(tile(page, section, name).locator(".copies")).to_have_text([f"×{copies}"] if copies else [])


def expect_verdict(page, verdict):
    expect(page.locator("body:not(.waiting) #verdict h2")).to_have_text(verdict)


def enter(page, *entries, key="Enter"):
    """Types into the builder's search, without waiting for any result."""
    expect(page.locator("#query")).to_be_enabled()
    show_pane(page, "search")
    page.locator("#query").select_text()
    for entry in entries:
        page.keyboard.type(entry)
        page.keyboard.press(key)


def builder_with(visit, address, text, screen="laptop", **options):
    page = visit(f"{address}build", screen, **options)
    expect_verdict(page, "Not legal")
    with page.expect_navigation(url=re.compile("#id=")):
        choose_file(page, "deck.yaml", text)
    expect(page).to_have_url(re.compile("#d="))
    return page


def exported(page, way):
    """The text in the open dialog of exports."""
    press(page.locator(".ways"), way)
    return page.get_by_label("Exported deck").input_value()
