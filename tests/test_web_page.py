"""The chat page in real Chromium."""

import re
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import hosting
import jwt
import pytest
import requests
import socketio
import trustme
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from benchmarks import serving
from rasa_bot import turns
from rasa_bot.supervisor import free_port

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
expect.set_options(timeout=30_000)

JWT_KEY = "k" * 32
SETTINGS = """
rasa_bot.web.page.PageChannel:
  title: <i>Plain</i> desk
  prompts: [offer, draw]
  follow_ups: [who am i]
  allowed_origins: http://localhost:{port}
socketio:
  namespace: /desk
  jwt_key: {key}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Another site's folder and port. As localhost it is listed, and as 127.0.0.1 it is not."""
    folder = tmp_path_factory.mktemp("site")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield folder, server.server_port
        server.shutdown()


@pytest.fixture(scope="module")
def bot(tmp_path_factory, site):
    folder = hosting.plain_bot(tmp_path_factory.mktemp("page"))
    (folder / "credentials.yml").write_text(SETTINGS.format(port=site[1], key=JWT_KEY))
    with serving.served(folder) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


@pytest.fixture
def chat(page, bot):
    page.goto(bot.url)
    expect(page.locator("#status")).to_have_text("Online")
    return page


def send(page, text):
    box = page.get_by_role("textbox", name="Your message")
    box.fill(text)
    box.press("Enter")


def expect_transcript(page, *texts):
    expect(page.locator(".message:visible .bubble")).to_have_text(list(texts))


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


def sign_in(page):
    page.get_by_role("button", name="Operator sign-in").click()
    page.get_by_label("Operator token").fill(serving.TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Online, as the operator")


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


PROXY = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log off; client_body_temp_path .; proxy_temp_path .;
  fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate site.pem; ssl_certificate_key site.pem;
    location /help/desk/ {{ proxy_pass {bot}/; proxy_set_header Host $http_host; }}
  }}
}}
"""


@pytest.mark.skipif(not NGINX, reason="needs nginx")
def test_the_page_works_behind_an_https_proxy_under_a_path(browser, bot, tmp_path):
    port = free_port()
    certificate = trustme.CA().issue_cert("localhost")
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    (tmp_path / "nginx.conf").write_text(PROXY.format(port=port, bot=bot.url))
    with (
        subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy,
        browser.new_context(ignore_https_errors=True) as context,
    ):
        try:
            serving.eventually((tmp_path / "nginx.pid").exists, 20)
            page, url, asked = context.new_page(), f"https://localhost:{port}/help/desk/", []
            page.on("response", lambda response: asked.append(response))
            page.goto(url)
            sign_in(page)
            send(page, "who am i")
            expect_transcript(page, "who am i", "The operator.")
            assert all(response.url.startswith(url) and response.status < 400 for response in asked)
        finally:
            proxy.terminate()


def test_the_embedded_button_waits_for_the_bot_and_works_without_storage(page, bot, site):
    (site[0] / "late.html").write_text(f'<input><script src="{bot.url}/embed.js"></script>')
    page.route("**/chat/settings", lambda route: route.abort(), times=1)
    # What a browser that blocks third-party storage does inside the frame.
    page.add_init_script(
        """for (const area of top === self ? [] : ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, {get() { throw new DOMException() }})"""
    )
    page.goto(f"http://localhost:{site[1]}/late.html")
    page.get_by_role("button", name="Chat:").click()
    frame = page.frame_locator("iframe")
    expect(frame.locator("#status")).to_have_text("Online")
    send(frame, "hello")
    expect_transcript(frame, "hello", "Heard: hello")
    page.locator("input").press("Escape")
    expect(page.locator("iframe")).to_be_hidden()


def test_one_script_tag_embeds_the_chat_in_a_listed_site(page, bot, site):
    (site[0] / "tag.html").write_text(f'<script src="{bot.url}/embed.js"></script>')
    page.goto(f"http://localhost:{site[1]}/tag.html")
    launcher = page.get_by_role("button", name="Chat:")
    launcher.click()
    frame = page.frame_locator("iframe")
    expect(frame.locator("#status")).to_have_text("Online")
    send(frame, "hello")
    expect_transcript(frame, "hello", "Heard: hello")
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_be_hidden()
    expect(launcher).to_be_focused()


def test_an_unlisted_site_can_neither_embed_nor_frame_it(page, bot, site):
    tags = f'<script src="{bot.url}/embed.js"></script><iframe src="{bot.url}/"></iframe>'
    (site[0] / "both.html").write_text(tags)
    with page.expect_console_message(lambda message: "--allow-origin" in message.text):
        page.goto(f"http://127.0.0.1:{site[1]}/both.html")
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.frames[1].locator("#composer").count() == 0


def test_beside_the_page_a_widget_keeps_its_namespace_and_jwt(bot):
    options = {"namespace": "/desk", "transports": ["websocket"], "wait_timeout": 30}
    with socketio.SimpleClient() as client:
        with pytest.raises(socketio.exceptions.ConnectionError):
            client.connect(bot.url, **options)
        client.connect(bot.url, auth={"token": jwt.encode({"user": "ann"}, JWT_KEY)}, **options)
        client.emit("user_uttered", {"message": "hello"})
        assert client.receive(30) == ["bot_uttered", {"text": "Heard: hello"}]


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
