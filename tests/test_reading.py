import pytest

from fuzzy_component import IntentMatcher, degrees, order_by_pole
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import default_lexicon
from fuzzy_component.reading import Reader
from fuzzy_component.reading.neighbours import alternatives


def value(text):
    return degrees(text)[0].value


@pytest.mark.parametrize(
    "rising",
    [
        "extremely cold|very cold|cold|somewhat cold|slightly cold|very slightly cold|hot",
        "terrible|bad|not very good|okay|not bad|good|very good|really very good",
        "not good at all|not good|hardly good|not quite good|not terrible|not bad|not bad at all",
        "unhappy|not happy|not unhappy|not sad|happy|happiest",
        "a bit too loud|too loud|way too loud",
        "cold as hell|sooo cold|so cold|cold|coldish",
        "below average|average|above average",
        "no pain|a slight headache|a headache|a terrible headache|agony",
        "I hate it|I don't like it|I like it a bit|I like it|I like it a lot|I adore it",
        "never|rarely|sometimes|often|very often|always",
        "impossible|very unlikely|unlikely|possible|likely|very likely|certain",
        "could be better|could be worse|couldn't be better",
        "the noise has stopped|not a terrible noise|a little noise|a terrible noise",
    ],
)
def test_phrases_stand_in_order_on_their_scale(rising):
    values = [value(text) for text in rising.split("|")]
    assert values == sorted(set(values))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("it wasn’t GOOD", "it was not good"),
        ("it wasnt good", "it was not good"),
        ("kinda cold", "kind of cold"),
        ("it is verry freezng", "it is very freezing"),
        ("I don't think it is clean", "it is not clean"),
        ("nothing about it was funny", "it was not funny"),
        ("it is no longer cold", "it is not cold"),
        ("I can't sleep it is so hot", "so hot"),
        ("no it is cold", "it is cold"),
        ("without a doubt the best", "best"),
        ("I am not un-happy", "I am not unhappy"),
        ("not only tasty", "tasty"),
        ("why not a good one", "good"),
        ("I don't know why it is cold", "cold"),
        ("I can't believe how good it is", "good"),
    ],
)
def test_wordings_that_mean_the_same(typed, plain):
    assert value(typed) == value(plain)


@pytest.mark.parametrize(
    ("text", "scale"),
    [
        ("a cool room", "temperature"),
        ("a cool idea", "quality"),
        ("pretty cold", "temperature"),
        ("a pretty room", "beauty"),
        ("the staff were cold", "friendliness"),
        ("the bed is hard", "firmness"),
        ("the exam was hard", "difficulty"),
        ("the curry is hot", "spiciness"),
        ("it hurts", "pain"),
        ("it loads slowly", "speed"),
    ],
)
def test_context_picks_the_sense(text, scale):
    assert [reading.scale for reading in degrees(text)] == [scale]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "please clean my room",
        "how long does it take",
        "my new card",
        "I paid a fine",
        "good morning",
        "I want a refund",
        "what is my pin number",
    ],
)
def test_texts_that_state_no_degree(text):
    assert degrees(text) == []


def test_negation_is_lopsided():
    assert abs(value("not good") - value("bad")) < abs(value("not bad") - value("good"))
    assert -0.25 < value("not very good") < 0 < value("not terrible") < 0.25


def test_the_marked_reading_needs_a_stronger_word_after_it():
    assert value("not good, extraordinary") > value("good")
    assert value("not good, just okay") < 0


def test_neither_nor_is_the_middle_and_or_carries_a_negator():
    assert [r.value for r in degrees("neither hot nor cold")] == [0, 0]
    assert [r.value < 0 for r in degrees("it is not clean or comfortable")] == [True, True]
    assert [r.value < 0 for r in degrees("it is not clean and it is comfortable")] == [True, False]


def test_readings_attach_to_their_nouns_and_the_clause_after_but_leads():
    food, service = degrees("the food was great but the service was awful")
    assert (food.target, service.target) == ("food", "service")
    assert food.weight < service.weight
    assert [r.target for r in degrees("great food, awful service")] == ["food", "service"]


def test_a_wish_says_where_the_speaker_is_not():
    (wish,) = degrees("can you make it a bit warmer")
    assert wish.felt < 0 < wish.value
    assert degrees("it is getting warmer")[0].felt > 0


def test_spans_point_into_the_text_as_typed():
    text = "Ugh — it ISN’T very warm!"
    (reading,) = [r for r in degrees(text) if r.scale == "temperature"]
    assert text[reading.start : reading.end] == reading.text == "ISN’T very warm"


def test_refusals_differ_from_failures():
    read = Reader().read
    assert read("I don't want to renew").refuses
    assert read("please do not cancel it").refuses
    assert (read("I can't renew").refuses, read("I can't renew").denied) == (False, {"renew"})
    assert value("I can't wait") > 0


def test_the_long_tail_gets_a_pole_and_a_wider_footprint():
    for word, sign in [("gelid", -1), ("mendacious", -1), ("benevolent", 1), ("unspicy", -1)]:
        (reading,) = degrees(f"it is {word}")
        assert reading.value * sign > 0
    assert degrees("it is gelid")[0].doubt > degrees("it is cold")[0].doubt
    assert "guessed" in degrees("it is gelid")[0].entry.source


def test_the_published_hedges_keep_their_figures():
    assert value("very big") - value("big") == pytest.approx(0.285)
    assert value("below average") == pytest.approx(-0.3023, abs=0.01)
    lexicon = default_lexicon()
    assert sum(h.source == "Adel et al. 2019" for h in lexicon.hedges_before.values()) == 12
    assert len(lexicon.hedges_before | lexicon.hedges_after) > 162


def test_an_approximator_widens_the_set():
    assert degrees("more or less clean")[0].doubt > degrees("clean")[0].doubt


def test_a_negated_word_offers_alternatives_on_its_scale():
    assert {"hard", "difficult"} <= set(alternatives(degrees("not easy")[0], default_lexicon()))


def test_ordering_by_a_pole():
    words = ["freezing", "cold", "cool", "tepid", "not cold", "warm"]
    assert [word for word, _ in order_by_pole(sorted(words), "hot")] == words
    assert order_by_pole(["ugly", "beautiful"], "gorgeous", by_topic=True)[-1][0] == "beautiful"


def test_five_hundred_stacked_hedges_stay_on_the_scale():
    assert -1 <= value("too " * 499 + "cold") < value("so so cold") < value("so cold")


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 2,000"):
        degrees("a" * 2001)


def test_a_comparison_implies_a_degree_with_a_wide_footprint():
    (sauna,), (fridge,) = degrees("the room is a sauna"), degrees("this is like a fridge")
    assert fridge.value < -0.5 < 0.5 < sauna.value and sauna.scale == fridge.scale == "temperature"
    assert "inferred" in sauna.entry.source and sauna.doubt > degrees("hot")[0].doubt
    for text in ("there is a fridge", "is there a sauna", "I would like a sauna", "I like a sauna"):
        assert "temperature" not in [reading.scale for reading in degrees(text)]


def test_names_and_new_words_are_not_taken_for_typos():
    reader = IntentMatcher.train([("my card is red and too long", "a")]).reader
    typed = "Carl Fred Ann Hong Kong paypal login ought"
    assert reader.read(typed).topic_words == typed.lower().split()


def test_a_letter_that_is_wrongly_doubled_or_left_single_is_mended():
    reader = IntentMatcher.train([("hello", "a")]).reader
    typed = "colld stoped swelterring openning hoped hopped mopped barred"
    meant = "cold stopped sweltering opening hoped hopped mopped barred"
    assert reader.read(typed).topic_words == meant.split()


def test_a_greeting_is_part_of_a_text_that_has_little_else():
    keys = [Reader().read(text).key for text in ("Hi, bot", "bot?", "hi, my card", "My card!")]
    assert keys[0] != keys[1] and keys[2] == keys[3]
