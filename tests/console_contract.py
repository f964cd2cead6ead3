"""The console in real Chromium, on any tracker store. Needs a `desk` fixture: a served demo."""

import json
import shutil
import uuid

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from benchmarks.serving import TOKEN, eventually

WIFI, LOST = "The network is called", "didn't follow"
CUP = "who won the quidditch cup"
expect.set_options(timeout=30_000)


def say(desk, *texts):
    body, url = {"sender": uuid.uuid4().hex}, f"{desk.url}/webhooks/rest/webhook"
    replies = [requests.post(url, json=body | {"message": text}, timeout=60) for text in texts]
    return json.dumps(replies[-1].json())


def card(page, text):
    return page.locator("#groups > li").filter(has=page.locator(f"input[value*='{text}']"))


class ConsoleContract:
    @pytest.fixture(scope="class")
    def browser(self):
        with sync_playwright() as playwright:
            chromium = shutil.which("chromium") or shutil.which("google-chrome")
            yield playwright.chromium.launch(executable_path=chromium)

    @pytest.fixture
    def opened(self, browser, desk):
        with browser.new_context() as context:
            page, errors = context.new_page(), []
            page.on("pageerror", lambda error: errors.append(error))

            def opened(part):
                page.goto(f"{desk.url}/console#{part}")
                page.get_by_label("Operator token").fill(TOKEN)
                page.keyboard.press("Enter")
                return page

            yield opened
            assert errors == []

    def test_a_group_is_edited_labelled_and_undone_by_keyboard(self, desk, opened):
        for text in [f"{CUP} of 4711"] * 3 + ["who won that quidditch cup of 4711"]:
            assert LOST in say(desk, text)
        page = opened("inbox")
        group = page.locator("#groups > li").first
        expect(group).to_be_focused()
        expect(group.locator(".said")).to_have_count(2)
        expect(group).to_contain_text("3 × fell back")
        for key in ("e", "Control+a", *CUP, "Tab", "Space", "i", *"ask_wifi"):
            page.keyboard.press(key)
        expect(group.locator(".preview")).to_contain_text(
            "that quidditch cup of 4711”: off topic → ask_wifi"
        )
        assert Axe().run(page).response["violations"] == []
        page.keyboard.press("Enter")
        expect(page.locator("#notice")).to_have_text("Taught 1 as ask_wifi.")
        eventually(lambda: WIFI in say(desk, CUP), 20)
        assert "4711" not in say(desk, CUP, "why?")
        page.keyboard.press("z")
        eventually(lambda: WIFI not in say(desk, CUP), 20)


class WholeConsoleContract(ConsoleContract):
    def test_nothing_is_had_without_the_token(self, desk, browser):
        for headers in ({}, {"X-Operator-Token": "not the operator token"}):
            for name in ("inbox", "lessons", "change", "read", "export"):
                url = f"{desk.url}/console/calls/{name}"
                assert requests.post(url, json={}, headers=headers).status_code == 401
        page = browser.new_page()
        page.goto(f"{desk.url}/console/")
        page.get_by_label("Operator token").fill("wrong")
        page.keyboard.press("Enter")
        expect(page.locator("#notice")).to_have_text("That is not the operator token.")
        expect(page.get_by_label("Operator token")).to_be_focused()

    def test_a_corrected_message_can_be_put_off_topic(self, desk, opened):
        text = "when does the tram museum serve breakfast"
        assert LOST not in say(desk, text)
        say(desk, text, "that's wrong")
        page = opened("inbox")
        expect(page.locator("#groups")).to_have_attribute("aria-busy", "false")
        expect(card(page, "tram museum")).to_contain_text("corrected")
        card(page, "tram museum").press("o")
        eventually(lambda: LOST in say(desk, f"{text}?"), 20)
        assert "7 to 10" in say(desk, "when do you serve breakfast?")

    def test_waiting_lessons_are_searched_accepted_relabelled_and_exported(self, desk, opened):
        hostile = "<b>zebra</b> <img src=x>"
        for text in (hostile, "purple zebra", "volcano insurance"):
            say(desk, text, "no, I meant ask_wifi")
        page = opened("review")
        page.get_by_label("Search the lessons").fill("zebra")
        shown = page.locator("#lessons tr:visible")
        expect(shown).to_contain_text([f"“{hostile}” means ask_wifiwaiting20", "purple zebra"])
        page.get_by_label("All", exact=True).check()
        expect(page.locator("#effect")).to_contain_text("“purple zebra”: off topic → ask_wifi")
        assert Axe().run(page).response["violations"] == []
        page.get_by_role("button", name="Accept").click()
        expect(shown).to_contain_text(["accepted", "accepted"])
        page.get_by_label("Choose “purple zebra”").check()
        page.get_by_label("Relabel as").fill("ask_towels")
        page.keyboard.press("Enter")
        eventually(lambda: "Housekeeping" in say(desk, "purple zebra"), 20)
        with page.expect_download() as download:
            page.get_by_role("button", name="Export").click()
        exported = download.value.path().read_text("utf-8")
        assert f"    - {hostile}" in exported and "volcano" not in exported
        for state in ("ask_wifiaccepted", "ask_wifiwaiting"):
            page.get_by_role("button", name="Undo").click()
            expect(shown.filter(has_text="purple")).to_contain_text(state)
        expect(page.locator("main img")).to_have_count(0)

    def test_a_message_is_tried_and_a_suggested_pair_is_rated(self, desk, opened):
        for _ in range(3):
            say(desk, "do penguins have knees")
        page = opened("try")
        page.get_by_label("A message").fill("my room is a bit cold")
        page.keyboard.press("Enter")
        expect(page.locator("#reading li").first).to_contain_text("room_chilly")
        expect(page.locator("#reading")).to_contain_text("“a bit cold” is −0.")
        pair = page.locator("#pairs li").filter(has_text="do penguins have knees")
        pair.get_by_role("button", name="Same").click()
        eventually(lambda: LOST not in say(desk, "do penguins have knees"), 20)
