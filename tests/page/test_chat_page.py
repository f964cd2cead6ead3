"""The chat page in real Chromium."""

import re

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from browsing import expect_transcript, send, sign_in
from playwright.sync_api import expect

from benchmarks import serving
from rasa_bot import turns


def test_a_conversation_by_keyboard_from_one_origin(page, bot):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(bot.url)
    expect(page.get_by_role("heading")).to_have_text("<i>Plain</i> desk")
    page.keyboard.type("one")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("two\n")
    expect_transcript(page, "one\ntwo", "Heard: one\ntwo")
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("textbox")).to_have_value("one\ntwo")
    assert all(url.startswith(bot.url) for url in asked)


def test_a_screen_reader_is_told_who_speaks_and_who_types(chat):
    held = []
    chat.route("**/chat/message", lambda route: held.append(route))
    send(chat, "hello")
    expect(chat.locator("#typing")).to_be_visible()
    expect(chat.get_by_role("status").filter(has_text="is typing")).to_have_count(1)
    serving.eventually(lambda: chat.title() and held)[0].continue_()
    expect(chat.get_by_role("log")).to_have_text("You said: helloThe assistant said: Heard: hello")
    expect(chat.get_by_role("log")).to_have_attribute("aria-live", "polite")
    expect(chat.locator("#typing")).to_be_hidden()


def test_prompts_and_buttons_send_and_hand_back_the_focus(chat):
    chat.get_by_role("button", name="offer").press("Enter")
    button = chat.get_by_role("button", name="Who (really)?")
    button.press("Enter")
    expect_transcript(chat, "offer", re.compile("Pick one."), "Who (really)?", "A guest.")
    expect(button).to_be_disabled()
    expect(chat.get_by_role("textbox")).to_be_focused()
    expect(chat.locator("#suggestions button")).to_have_text(["who am i", "draw"])


def test_markup_stays_text_and_history_outlasts_a_reload(chat):
    text = "<img src=x onerror=alert(1)> **{a}** ${HOME}"
    send(chat, text)
    expect_transcript(chat, text, f"Heard: {text}")
    chat.reload()
    send(chat, "count slowly")
    expect_transcript(chat, text, f"Heard: {text}", "count slowly", "Messages: 2")
    expect(chat.locator("#log img")).to_have_count(0)


def test_a_new_chat_has_a_new_unguessable_id(chat, bot):
    ids = set()
    for _ in range(2):
        with chat.expect_request("**/chat/message") as sent:
            send(chat, "count slowly")
        ids.add(sent.value.post_data_json["conversation"])
        for choice in ("Keep this one", "Start again"):
            expect_transcript(chat, "count slowly", "Messages: 1")
            chat.get_by_role("button", name="New chat").click()
            chat.get_by_role("button", name=choice).click()
    assert [len(each) for each in ids] == [32, 32]
    guess = sent.value.post_data_json | {"conversation": "default"}
    assert requests.post(f"{bot.url}/chat/message", json=guess).status_code == 400


@pytest.mark.parametrize("width", [320, 1280])
def test_every_picture_is_drawn_described_and_fits(chat, width):
    chat.set_viewport_size({"width": width, "height": 640})
    send(chat, "draw")
    figures = chat.get_by_role("log").get_by_role("img")
    expect(chat.locator("figure")).to_have_count(5)
    for label in [
        "very cold at −0.80",
        "chilly at −0.30",
        "room and suite",
        "80%",
        "fridge to cold",
    ]:
        expect(figures.and_(chat.get_by_label(label))).to_be_visible()
    expect(chat.locator(".set path")).to_have_count(2)
    expect(chat.locator("#log img")).to_have_count(0)
    expect(chat.get_by_text("Look.")).to_be_in_viewport()
    expect(chat.get_by_role("button", name="Send")).to_be_in_viewport()
    wider = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    assert chat.locator("html, #scroller, .bubble, figure").evaluate_all(wider) == 0


def test_messages_written_offline_go_out_in_order(chat):
    chat.context.set_offline(True)
    send(chat, "first")
    send(chat, "second")
    expect(chat.locator("#status")).to_have_text("Reconnecting…")
    chat.context.set_offline(False)
    expect_transcript(chat, "first", "Heard: first", "second", "Heard: second")
    expect(chat.locator("#status")).to_have_text("Online")


def test_a_lost_reply_is_fetched_and_the_message_is_handled_once(chat):
    chat.route("**/chat/message", lambda route: (route.fetch(), route.abort()), times=1)
    send(chat, "count slowly")
    expect_transcript(chat, "count slowly", "Messages: 1")


def test_a_reload_in_the_middle_of_a_turn_loses_and_repeats_nothing(chat):
    with chat.expect_request("**/chat/message"):
        send(chat, "count slowly")
    chat.reload()
    expect_transcript(chat, "count slowly", "Messages: 1")


def test_two_tabs_show_one_conversation(chat, bot):
    other = chat.context.new_page()
    other.goto(bot.url)
    send(other, "hello")
    expect_transcript(chat, "hello", "Heard: hello")


def test_a_reminder_arrives_once(chat):
    def look_again():
        with chat.expect_response("**/chat/reminders"):
            chat.evaluate("dispatchEvent(new Event('online'))")
        return chat.get_by_text("Time is up.").count()

    send(chat, "remind me")
    expect(chat.get_by_text("I will.")).to_be_visible()
    serving.eventually(look_again)
    look_again()
    send(chat, "break down")
    expect_transcript(
        chat, "remind me", "I will.", "Time is up.", "break down", turns.ACTION_FAILED
    )


def test_a_long_message_stays_in_the_box_with_the_reason(chat):
    send(chat, "a" * 2001)
    expect(chat.locator("#limit")).to_have_text("Too long to send: 2,001 of 2,000 characters.")
    expect(chat.get_by_role("textbox")).to_have_value("a" * 2001)
    expect(chat.locator(".message")).to_have_count(0)


def test_the_operator_signs_in_and_out(chat):
    chat.get_by_role("button", name="Operator sign-in").click()
    token = chat.get_by_label("Operator token")
    token.fill("wrong")
    token.press("Enter")
    expect(chat.get_by_role("alert")).to_have_text("That is not the operator token.")
    token.fill(serving.TOKEN)
    token.press("Enter")
    expect(chat.get_by_role("dialog")).to_be_hidden()
    send(chat, "who am i")
    expect_transcript(chat, "who am i", "The operator.")
    chat.get_by_role("button", name="Operator sign-out").click()
    send(chat, "who am i")
    expect_transcript(chat, "who am i", "The operator.", "who am i", "A guest.")


def test_a_guests_message_is_a_guests_whichever_tab_delivers_it(chat, bot):
    operators = chat.context.new_page()
    operators.goto(bot.url)
    sign_in(operators)
    chat.route("**/chat/**", lambda route: route.abort())
    send(chat, "who am i")
    operators.reload()
    expect_transcript(operators, "who am i", "A guest.")


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_pasted_token_leaves_the_history(chat, signed_in):
    if signed_in:
        sign_in(chat)
    send(chat, f"key {serving.TOKEN}")
    expect_transcript(chat, "key [operator token]", "Heard: key [operator token]")
    assert serving.TOKEN not in chat.evaluate("JSON.stringify(localStorage)")


def test_a_reload_keeps_the_draft(chat):
    chat.get_by_role("textbox").fill("half a thou")
    chat.reload()
    expect(chat.get_by_role("textbox")).to_have_value("half a thou")


def test_on_a_phone_a_double_tap_sends_once_and_nothing_overflows(browser, bot):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        page = context.new_page()
        page.goto(bot.url)
        page.get_by_role("button", name="draw").tap()
        expect(page.get_by_role("textbox")).not_to_be_focused()
        expect(page.locator("figure").first).to_be_visible()
        page.get_by_role("button", name="who am i").dblclick()
        expect(page.get_by_role("log")).to_contain_text("A guest.")
        expect(page.locator(".message.user")).to_have_count(2)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault(browser, bot, scheme):
    def faults():
        return [(v["id"], v["nodes"][0]["target"]) for v in Axe().run(page).response["violations"]]

    with browser.new_context(color_scheme=scheme, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(bot.url)
        expect(page.locator("#status")).to_have_text("Online")
        assert faults() == []
        for text, shown in (("draw", "Look."), ("offer", "Pick one.")):
            send(page, text)
            expect(page.get_by_text(shown)).to_be_visible()
        assert faults() == []
        page.get_by_role("button", name="Operator sign-in").click()
        assert faults() == []


def test_a_turn_under_way_is_answered_when_the_server_stops(chat, bot):
    """The last test of the server that this file shares."""
    (bot.folder / "counting").unlink(missing_ok=True)
    send(chat, "count slowly")
    serving.eventually((bot.folder / "counting").exists)
    bot.process.terminate()
    expect_transcript(chat, "count slowly", "Messages: 1")
    assert bot.process.wait(60) == 0
    send(chat, "hello")
    expect(chat.locator("#status")).to_have_text("Reconnecting…")
