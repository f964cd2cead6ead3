"""What a visitor does on the chat page."""

from playwright.sync_api import expect

from benchmarks import serving

JWT_KEY = "k" * 32
expect.set_options(timeout=30_000)


def send(page, text):
    box = page.get_by_role("textbox", name="Your message")
    box.fill(text)
    box.press("Enter")


def expect_transcript(page, *texts):
    expect(page.locator(".message:visible .bubble")).to_have_text(list(texts))


def sign_in(page):
    page.get_by_role("button", name="Operator sign-in").click()
    page.get_by_label("Operator token").fill(serving.TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Online, as the operator")
