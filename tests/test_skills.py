"""What the skills say, from the archive of a real bot that has its own lexicon and rated pairs."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.actions import REQUESTS
from benchmarks.dialogue import Dialogue
from fuzzy_component import degrees, impressions, similarity
from fuzzy_component.measures import MEASURES
from rasa_bot import archives, pictures
from rasa_bot.cli import main
from rasa_bot.installing.plan import demo_folder, read_mapping
from tests.processes import run

DOMAIN = read_mapping(demo_folder() / "domain.yml")
LABELS = {
    name: own["label"] for i in DOMAIN["intents"] if isinstance(i, dict) for name, own in i.items()
}
MOST_BYTES = 2048 - 850
LEXICON = """\
words:
  cold: {scale: temperature, value: -0.7}
hedges:
  hecka: {kind: intensifier, strength: 0.4}
"""


@pytest.fixture(scope="module")
def model_id(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own_lexicon")
    main(["init", str(folder)])
    (folder / "lexicon.yml").write_text(LEXICON)
    run("rasa", "train", "nlu", cwd=folder)
    # The answers must come from the model, not from the files that it was trained on.
    (folder / "lexicon.yml").unlink()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv(archives.MODELS_VARIABLE, str(folder / "models"))
        yield archives.newest_id()


@pytest.fixture(scope="module")
def matcher(model_id):
    return archives.live_for(model_id).current()


@pytest.fixture
def say(model_id):
    return Dialogue(model_id, domain=DOMAIN).say


def value(text, matcher):
    return matcher.reader.read(text).degrees[0].value


def figures(text):
    return [float(figure) for figure in re.findall(r"[+-]?\d\.\d+", text)]


def test_why_gives_the_example_the_words_the_hedge_and_the_runner_up(say, matcher):
    text = "my room feels slightly cold"
    say(text)
    answer, scale = say("why?").split("\n")
    match = matcher.match(text)
    assert (
        f'as a slightly cold room: it is most like my example "{match.nearest[0].text}"' in answer
    )
    assert "a little towards cold" in answer and '"slightly" softens "cold"' in answer
    assert "without it I would have said a very cold room" in answer
    assert matcher.match("my room feels cold").intent == "room_freezing"
    assert f"next guess was {LABELS[match.ranking[1][0]]}" in answer
    assert not figures(answer) and answer.count(". ") <= 3
    assert re.match(r"cold [-o*|]{21} hot", scale)


def test_without_labels_a_guest_sees_examples_and_no_names(model_id, matcher):
    chat = Dialogue(model_id, pictures.PAGE_CHANNEL)
    for said in ("breakfast was so-so", "what do penguins eat"):
        chat.say(said)
        for request in ("why?", "why not a greeting?", "what if I had said awful?"):
            chat.say(request)
            shown = [chat.reply["text"], chat.reply["custom"]]
            shown += [button["title"] for button in chat.reply["buttons"]]
            names = "|".join(name.replace("_", ".") for name in matcher.intents if "_" in name)
            assert not re.search(rf"\b({names})\b", json.dumps(shown))


@pytest.mark.parametrize("word", ["cold", "good", "loud", "young", "big", "often"])
@pytest.mark.parametrize("hedge", ["very", "slightly", "not", "not very"])
def test_a_pictures_numbers_are_those_of_its_text(model_id, hedge, word):
    chat = Dialogue(model_id, pictures.PAGE_CHANNEL)
    stated = figures(chat.say(f"what does {hedge} do to {word}?"))[:2]
    assert [drawn[1] for drawn in chat.reply["custom"]["pictures"][0]["sets"]] == stated


def test_a_skill_quotes_nothing_that_came_by_another_channel(model_id):
    dialogue = Dialogue(model_id, "socketio")
    dialogue.say("my room is freezing and my code is 4711")
    assert "4711" in dialogue.say("why?")
    dialogue.channel = "rest"
    for request in ("why?", "show me the numbers", 'what if I had said "a bit"?'):
        assert "4711" not in dialogue.say(request)


def test_the_numbers_come_on_request_and_are_the_models(say, matcher):
    text = "dinner was not very good"
    say(text)
    say("why?")
    match, numbers = matcher.match(text), say("show me the numbers")
    assert f"confidence {match.confidence:.2f}; similarity" in numbers
    assert figures(numbers)[1] == pytest.approx(match.nearest[0].similarity, abs=0.0051)
    assert numbers in say("why? with the numbers") and say("numbers please") == numbers


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("the room is hecka cold", "the room is cold"),
        ("breakfast wasn't bad", "breakfast was bad"),
        ("the music is a bit loud", "the music is loud"),
        ("dinner was not very good", "dinner was very good"),
    ],
)
def test_a_stated_hedge_effect_equals_scoring_without_the_hedge(say, matcher, text, plain):
    say(text)
    stated = figures(say("show me the numbers").splitlines()[-1])
    assert stated == pytest.approx([value(plain, matcher), value(text, matcher)], abs=0.0051)


@pytest.mark.parametrize(
    ("question", "rival"),
    [
        ("why not room boiling?", "a very hot room"),
        ("why wasn't that a greeting?", "a greeting"),
        ("why didn't you pick ask_towels", "a request for towels"),
        ("why not a complaint?", '(my nearest to "a complaint")'),
    ],
)
def test_why_not_contrasts_two_intents(say, question, rival):
    say("breakfast was really excellent")
    answer = say(question)
    assert "fits an excellent review better than" in answer and f"{rival}: " in answer


def test_why_not_asks_when_it_knows_no_such_intent(say):
    say("I am so freezing")
    assert "Which meaning did you expect" in say("why not a quasar?")
    assert '"so freezing" is stronger than its' in say("room chilly")


def test_after_a_fallback_the_closest_intents_are_buttons(model_id, matcher):
    chat = Dialogue(model_id)
    assert chat.say("what do penguins eat") == "nlu_fallback"
    assert "wasn't sure enough" in chat.say("why?")
    closest = [f"/{intent}" for intent, _ in matcher.match("what do penguins eat").ranking[:3]]
    assert [button["payload"] for button in chat.reply["buttons"]] == closest


def test_the_last_message_is_no_request_answer_or_payload(say):
    assert "haven't told me anything" in say("why?")
    for text in ["it is icy", "/greet", "what does very mean?", "good", "why?"]:
        say(text)
    assert 'I read "it is icy"' in say("why?")


@pytest.mark.parametrize(
    ("question", "first", "second"),
    [
        ("how similar are 'it's baltic' and 'I am cold'?", "it's baltic", "I am cold"),
        ("How similar is “very cold” to “icy”", "very cold", "icy"),
        ("how alike are fish and chips and rice and beans", "fish and chips", "rice and beans"),
        ("compare the room is hot and the room is warm", "the room is hot", "the room is warm"),
        ('how similar is that to "cold, or hot"?', "it is icy", "cold, or hot"),
    ],
)
def test_compare_finds_the_two_texts_and_gives_the_models_score(
    say, matcher, question, first, second
):
    say("it is icy")
    answer, comparison = say(question), matcher.measure.compare(first, second)
    assert answer.startswith(f'"{first}" and "{second}" are')
    assert f"{comparison.score:.2f} of 1" in answer
    numbers = say("show me the numbers")
    assert all(f"{part:.2f} for {name}" in numbers for name, part in comparison.parts.items())


def test_scores_include_the_fitted_pairs_and_degrees_the_users_lexicon(say):
    fitted = figures(say("how similar are 'it is baltic' and 'it is freezing'"))[0]
    assert fitted > similarity("it is baltic", "it is freezing") + 0.1
    answer = say("what does hecka do to cold?")
    assert figures(answer)[0] == -0.7 != round(degrees("cold")[0].value, 2)
    assert "this bot's own lexicon" in answer


def test_compare_asks_for_what_is_missing_then_shows_every_measure(say):
    assert "first text" in say("how similar are they?")
    assert 'compare "the room is cold" with?' in say("the room is cold")
    assert 'I matched "cold" with "chilly"' in say("it is chilly")
    every = say("show me every measure")
    assert '"the room is cold" and "it is chilly"' in every
    assert all(f"{name} gives" in every for name in MEASURES)


@pytest.mark.parametrize(
    ("question", "word", "phrase"),
    [
        ("what does *very* do to *cold*?", "cold", "very cold"),
        ("what does not bad mean?", "bad", "not bad"),
        ("what happens to loud when you add a bit", "loud", "a bit loud"),
        ("what does enough do to warm", "warm", "warm enough"),
        ("what does not very do to good", "good", "not very good"),
        ("what does pretty do to awful", "awful", "pretty awful"),
    ],
)
def test_a_hedge_is_shown_before_and_after(say, matcher, question, word, phrase):
    answer = say(question)
    expected = [value(word, matcher), value(phrase, matcher)]
    assert figures(answer)[:2] == pytest.approx(expected, abs=0.0051)
    assert f'"{phrase}" is close to' in answer and "My figure" in answer


def test_a_published_figure_is_credited_and_an_ungraded_word_is_named(say):
    assert '"very" is from Adel et al. 2019' in say("what does very do to good?")
    assert 'no degree for "table"' in say("what does very do to table?")


def test_a_question_can_be_answered_dropped_or_passed_over(say):
    assert "Which word" in say("what does slightly do?")
    assert '"slightly" softens "loud"' in say("loud")
    say("what does slightly do?")
    assert "leave that" in say("never mind")
    say("what does slightly do?")
    assert say("when is breakfast?") == "ask_breakfast_hours"
    say("how similar are they?")
    assert 'I read "when is breakfast?"' in say("why?")


@pytest.mark.parametrize(
    ("said", "question", "reworded"),
    [
        ("the room is very cold", "what if I had said *slightly*?", "the room is slightly cold"),
        ("the room is cold!", "what about if I said a bit", "the room is a bit cold!"),
        ("the room is very cold", "what if I hadn't said very?", "the room is cold"),
        ("dinner wasn't very good", "what if I left out not", "dinner was very good"),
        ("dinner wasn't very good", "what if I left out the hedge?", "dinner was good"),
        ("dinner was very good", "what if I had said not?", "dinner was not very good"),
        ("it is a bit chilly", "what if I'd said boiling instead", "it is boiling"),
        ("it is a bit cold", "what if I said hot instead of cold", "it is a bit hot"),
        ("it is so loud", "what if I replaced so with slightly", "it is slightly loud"),
        ("it is cold", 'what if I had said "there are no towels"', "there are no towels"),
    ],
)
def test_what_if_reads_the_reworded_message_again(say, matcher, said, question, reworded):
    was, now = say(said), matcher.match(reworded).intent
    answer = say(question)
    assert f'read "{reworded}" as {LABELS[now]}' in answer
    assert ("still" in answer) == (was == now)


def test_what_if_says_when_there_is_nothing_to_change(say):
    say("towels please")
    assert 'didn\'t say "very"' in say("what if I hadn't said very?")
    assert "What would you have said?" in say("what if I had said it differently?")


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("which is stronger, chilly or freezing?", '"freezing" is stronger than "chilly"'),
        ("which is weaker, 'very loud' or 'loud'", '"loud" is weaker than "very loud"'),
        ("which is warmer, icy or cool?", '"cool" is warmer than "icy"'),
        ("which is better, not bad or good?", '"good" is better than "not bad"'),
        ("is very stronger than extremely?", '"extremely good" is stronger than "very good"'),
        ("which is colder, cool, icy or chilly", '"icy" is colder than "chilly" and "cool"'),
        ("which is stronger, mild or spicy?", "spiciness scale"),
        ("which is stronger, loud or freezing?", "different scales"),
    ],
)
def test_words_are_ranked_as_asked(say, question, verdict):
    assert verdict in say(question)


def test_a_scale_lists_its_words_in_order_with_the_users_values(say):
    assert "runs from cold at -1 to hot at +1" in say("show me the temperature scale")
    numbers = say("show me the numbers")
    assert "cold -0.70" in numbers and figures(numbers) == sorted(figures(numbers))
    assert 'no scale for "banana"' in say("show me the banana scale")
    assert "loudness scale" in say("noisy")


def test_impressions_are_the_librarys(say):
    answer = say("what does 'winter is coming' make you think of?")
    assert all(found.adjective in answer for found in impressions("winter is coming"))
    assert "doesn't bring anything" in say("what does 'qzx' make you think of?")


def test_words_connect_through_the_bots_own_examples(say):
    answer = say("how are *room* and *breakfast* connected?")
    assert re.search(r'"room" and "breakfast" meet at "(\w+)"\. The path.* > \1', answer)
    assert 'Did you mean "room"' in say("how are rooom and breakfast connected?")
    assert "not among the words" in say("how are similar and room connected?")


def test_a_missing_model_or_a_failure_is_told_without_a_traceback(model_id, monkeypatch):
    chat = Dialogue(model_id)
    chat.say("it is cold")
    chat.model_id = "retired"
    assert "running model is not in" in chat.say("/fuzzy_why")
    monkeypatch.setattr("rasa_bot.actions.reasons.own_ranking", lambda match: 1 / 0)
    chat.model_id = model_id
    assert "something went wrong" in chat.say("why?")


def test_every_request_gets_an_answer_and_the_page_gets_pictures(model_id):
    chat = Dialogue(model_id, pictures.PAGE_CHANNEL)
    kinds = set()
    for text in (text for texts in REQUESTS.values() for text in texts):
        chat.say("never mind")
        chat.say("the room is really not very warm")
        assert "went wrong" not in chat.say(text) and chat.size <= MOST_BYTES, text
        kinds |= {picture["kind"] for picture in chat.reply["custom"].get("pictures", [])}
    assert kinds == {"footprints", "scale", "alignment", "ranking", "paths"}


WORDS = st.sampled_from(
    ["not", "very", "a bit", "cold", "good", "but", "😀", "冷", "{x}", '"', "?"]
)
TEXTS = st.lists(WORDS | st.text(max_size=40), min_size=1, max_size=20).map(" ".join)
ASKED = [
    "why?",
    "why, with the numbers?",
    "why not a {}",
    'how similar are "{0}" and "{0} not cold" with the numbers',
    'what does "very" do to "{}"',
    "what if I had said {}",
    'which is stronger, "{}" or "icy"',
    "what does {} make you think of",
    'how are "{}" and "room" connected',
    "show me the {} scale",
]


@settings(max_examples=60)
@given(TEXTS, st.sampled_from(ASKED), TEXTS)
def test_any_text_gets_an_answer_within_two_kilobytes(model_id, said, question, piece):
    chat = Dialogue(model_id, pictures.PAGE_CHANNEL)
    chat.say(f"so {said}")
    assert "went wrong" not in chat.say(question.format(piece))
    assert chat.size <= MOST_BYTES, json.dumps(chat.reply)
