"""Suggestions, stand-ins and a collection in the builder."""

import pytest
from app_pages import builder_with, expect_copies, expect_verdict, press
from browsing import faults_of
from kit import write, yaml_deck
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_forbidden_card_is_swapped_for_a_stand_in(visit, address):
    page = builder_with(visit, address, yaml_deck("2 Pot of Greed", "3 Effect Veiler"))
    expect(page.locator("#panel-odds h3")).to_have_text(["hand-trap", "draw"])
    press(page, "Play something else…")
    expect(page.locator("dialog .reason").first).to_have_text("It also draws cards.")
    assert faults_of(page) == []
    press(page, "Swap in Upstart Goblin")
    expect_verdict(page, "Legal")
    expect_copies(page, "main", "Upstart Goblin", 2)


def test_ideas_come_from_a_pile_and_keep_to_a_collection(visit, address):
    page = builder_with(visit, address, yaml_deck("Pot of Greed"))
    page.get_by_role("tab", name="Ideas").click()
    expect(page.locator("#panel-ideas")).to_contain_text("weaker")
    page.set_input_files("#pile", [write(f"{at}.yaml", yaml_deck("Sparks", "Umi")) for at in range(10)])
    names = page.locator("#panel-ideas .result-name")
    expect(names.first).to_contain_text("Sparks")
    page.set_input_files("#collection", write("owned.csv", "Name,Quantity\nUmi,2\nSangan,1\n"))
    expect(names.first).to_contain_text("Umi")
    page.reload()
    expect(page.locator("#results .result-name")).to_have_text(["Sangan", "Umi"])
    press(page, "Show all")
    expect(page.locator("#results .result-name")).to_have_count(30)
