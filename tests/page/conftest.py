import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import hosting
import pytest
from browsing import JWT_KEY
from playwright.sync_api import expect, sync_playwright

from benchmarks import serving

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
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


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
