import pytest

from fuzzy_component.errors import InputError
from rasa_bot.web.addresses import OriginPolicy, parse_origins
from rasa_bot.web.page_options import PageOptions


def test_origins_are_spelt_as_browsers_send_them():
    typed = ["HTTPS://Example.com:443/", "http://localhost:3000", "http://[::1]:80", "*"]
    spelt = {"https://example.com", "http://localhost:3000", "http://[::1]", "*"}
    assert parse_origins(typed) == spelt


@pytest.mark.parametrize(
    "text", ["example.com", "https://example.com/chat", "https://*.example.com", "http://a; b", ""]
)
def test_what_is_no_origin_is_refused(text):
    with pytest.raises(InputError, match="not an origin"):
        parse_origins([text])


@pytest.mark.parametrize(
    ("origin", "host", "on_loopback", "in_public"),
    [
        ("http://localhost:5005", "localhost:5005", True, True),
        ("http://[::1]:5005", "[::1]:5005", True, True),
        ("https://listed.example", "127.0.0.1:5005", True, True),
        ("https://bot.example", "bot.example", False, True),
        ("http://listed.example", "127.0.0.1:5005", False, False),
        ("http://localhost:3000", "localhost:5005", False, False),
        ("null", "", False, False),
    ],
)
def test_which_origins_are_allowed(origin, host, on_loopback, in_public):
    listed = frozenset({"https://listed.example"})
    assert OriginPolicy(listed, loopback_only=True).allows(origin, host) == on_loopback
    assert OriginPolicy(listed, loopback_only=False).allows(origin, host) == in_public


def test_one_text_may_stand_for_a_list_and_an_empty_option_for_none():
    settings = PageOptions.from_options({"prompts": "Hi", "title": None})
    assert settings == PageOptions(prompts=("Hi",))


def test_unless_set_the_suggestions_are_those_that_the_bot_can_answer():
    assert PageOptions().suggestions(["greet"]) == ([], [])
    assert PageOptions().suggestions(["greet", "fuzzy_why"]) == ([], ["Why?"])
    assert PageOptions(follow_ups=()).suggestions(["fuzzy_why"]) == ([], ())


@pytest.mark.parametrize(
    ("options", "advice"),
    [({"promts": []}, "prompts"), ({"prompts": [{"Say": "hi"}]}, "quotes"), ("on", "option")],
)
def test_a_mistaken_option_is_named(options, advice):
    with pytest.raises(InputError, match=advice):
        PageOptions.from_options(options)
