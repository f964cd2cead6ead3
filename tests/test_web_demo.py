"""The demo's page and console in real Chromium. tests/replicas has the console on PostgreSQL."""

import shutil

import pytest
from console_contract import WholeConsoleContract
from playwright.sync_api import expect

from benchmarks import serving

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def desk(trained_demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk") / "demo"
    shutil.copytree(trained_demo, folder, ignore=shutil.ignore_patterns(".rasa"))
    with serving.served(folder, "--model", "models") as running:
        yield running


class TestOnSqlite(WholeConsoleContract):
    def test_the_demo_explains_with_pictures(self, browser, desk):
        page = browser.new_page()
        page.goto(desk.url)
        page.get_by_role("button", name="My room is a bit cold").click()
        expect(page.get_by_role("log")).to_contain_text("thermostat")
        page.get_by_role("button", name="Why?").click()
        for kind in ("footprints", "ranking"):
            expect(page.locator(f"figure[data-kind={kind}]")).to_be_visible()
