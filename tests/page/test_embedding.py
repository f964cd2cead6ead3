"""The chat behind a proxy, inside other sites, and beside a widget."""

import shutil
import subprocess

import jwt
import pytest
import socketio
import trustme
from browsing import JWT_KEY, expect_transcript, send, sign_in
from playwright.sync_api import expect

from benchmarks import serving
from rasa_bot.supervisor import free_port

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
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
