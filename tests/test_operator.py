import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component.errors import InputError
from rasa_bot import operator

TOKEN = "a-token-for-these-tests"


@pytest.fixture(autouse=True, scope="module")
def token_is_set():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(operator.TOKEN_VARIABLE, TOKEN)
        yield


def signed(sender="ann", message_id="m1", text="undo that"):
    metadata = {operator.MARK_KEY: operator.mark(sender, message_id, text)}
    return {"event": "user", "text": text, "message_id": message_id, "metadata": metadata}


@given(st.text(), st.text(min_size=1), st.text(min_size=1))
def test_a_mark_proves_its_own_message_and_no_other(sender, message_id, text):
    event = signed(sender, message_id, text)
    assert operator.is_operator(sender, event)
    assert not operator.is_operator(f"{sender}x", event)
    assert not operator.is_operator(sender, event | {"message_id": f"{message_id}x"})
    assert not operator.is_operator(sender, event | {"text": f"{text}x"})


@pytest.mark.parametrize("claim", [True, 1, None, "", "1.", "é", TOKEN, ["x"], {"a": 1}])
def test_a_claim_is_no_proof(claim):
    for metadata in (claim, {operator.MARK_KEY: claim}):
        event = signed() | {"metadata": metadata, "input_channel": "cmdline"}
        assert not operator.is_operator("ann", event)


def test_a_mark_holds_only_where_the_token_is_the_same(monkeypatch):
    event = signed()
    monkeypatch.setenv(operator.TOKEN_VARIABLE, f"{TOKEN}\n")
    assert operator.is_operator("ann", event)
    monkeypatch.setenv(operator.TOKEN_VARIABLE, f"{TOKEN}-other")
    assert not operator.is_operator("ann", event)


def test_without_a_token_nobody_is_the_operator(monkeypatch):
    monkeypatch.delenv(operator.TOKEN_VARIABLE)
    assert not operator.is_operator("ann", signed())
    assert not operator.is_token("")


@pytest.mark.parametrize("token", ["secret", "é" * 20])
def test_an_unfit_token_is_refused_without_being_shown(monkeypatch, token):
    monkeypatch.setenv(operator.TOKEN_VARIABLE, token)
    with pytest.raises(InputError, match="at least 16") as refusal:
        operator.token()
    assert token not in str(refusal.value)
