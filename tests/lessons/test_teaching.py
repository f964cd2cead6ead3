"""Teaching the demo's trained model through its actions, then reviewing and exporting."""

import asyncio
import json
import uuid
from dataclasses import replace
from pathlib import Path

import pytest
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from benchmarks.dialogue import parse
from benchmarks.serving import TOKEN, eventually
from fuzzy_component import IntentMatcher, project
from fuzzy_component.lessons.lesson import Lesson
from fuzzy_component.lessons.live import LiveMatcher
from fuzzy_component.lessons.origin import STORE_VARIABLE
from rasa_bot import archives, operator
from rasa_bot.actions import teach
from rasa_bot.cli import main

SKILLS = (teach.ActionFuzzyTeachIntent, teach.ActionFuzzyTeachPair, teach.ActionFuzzyUndo)
ODD = "the quokka has gone walkabout"


@pytest.fixture(scope="module")
def model(trained_demo):
    return archives.load_live(trained_demo / "models")


@pytest.fixture
def classifier(model, tmp_path, monkeypatch):
    """The model as Rasa holds it. The actions and commands get their own, as other processes do."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(operator.TOKEN_VARIABLE, TOKEN)
    monkeypatch.setattr(archives, "preload", lambda prepare: None)
    for name in ("live_for", "load_live"):
        monkeypatch.setattr(archives, name, lambda _: LiveMatcher(model.trained, model.origin))
    (tmp_path / "data").mkdir()
    return LiveMatcher(model.trained, model.origin)


class Chat:
    """A conversation that routes each message as Rasa's rules would."""

    def __init__(self, classifier, signed, sender=None, metadata=()):
        self.classifier, self.signed, self.metadata = classifier, signed, dict(metadata)
        self.sender, self.events, self.loop = sender or uuid.uuid4().hex, [], None

    def say(self, text):
        """The reply of a teaching action, or else the intent."""
        parsed, message_id = parse(text, self.classifier.current()), uuid.uuid4().hex
        intent = parsed["intent"]["name"]
        mark = {operator.MARK_KEY: operator.mark(self.sender, message_id, text)}
        event = {"event": "user", "text": text, "message_id": message_id}
        event |= {"parse_data": parsed}
        self.events.append(event | {"metadata": mark if self.signed else self.metadata})
        skill = next(
            (s for s in SKILLS if s.action_name == (self.loop or f"action_{intent}")), None
        )
        if skill is None:
            return intent
        tracker = Tracker.from_dict({"sender_id": self.sender, "events": self.events})
        dispatcher = CollectingDispatcher()
        done = asyncio.run(skill().run(dispatcher, tracker, {}))
        self.events += done
        self.loop = done[0]["name"] if done[0]["event"] == "active_loop" else None
        self.buttons = [b for message in dispatcher.messages for b in message["buttons"]]
        return "".join(message["text"] for message in dispatcher.messages) or intent

    def teach(self, text, intent):
        self.say(text)
        return self.say(f"No, I meant {intent}")

    def comes_to_read(self, text, intent):
        return eventually(lambda: self.say(text) == intent, 20)


@pytest.fixture
def boss(classifier):
    return Chat(classifier, signed=True)


@pytest.fixture
def guest(classifier):
    return Chat(classifier, signed=False)


@pytest.fixture
def command(classifier, capsys):
    def command(*arguments):
        capsys.readouterr()
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return command


def test_a_correction_is_used_for_like_messages_and_can_be_undone(boss):
    before = boss.say(ODD)
    assert before != "ask_wifi"
    assert f'Got it: "{ODD}" means ask wifi' in boss.say("no, I meant wifi")
    assert boss.comes_to_read("my quokka went walkabout again", "ask_wifi")
    assert "forgotten" in boss.say("Undo that")
    assert boss.comes_to_read(ODD, before)
    assert "no lesson" in boss.say("undo that")


@pytest.mark.parametrize("protest", ["that's wrong", "No, you got it wrong!", "not right"])
def test_a_protest_before_a_correction_is_not_what_is_taught(boss, protest):
    boss.say(ODD)
    assert f'"{ODD}" means ask wifi' in boss.teach(protest, "wifi")


@pytest.mark.parametrize("meant", ["the room is not warm", "the room isn't warm"])
def test_a_denied_name_does_not_name_its_intent(boss, meant):
    assert "means room warm" not in boss.teach(ODD, meant)


def test_a_lesson_given_twice_is_undone_at_once(boss):
    for _ in range(2):
        boss.teach(ODD, "wifi")
    assert "forgotten" in boss.say("undo that") and "no lesson" in boss.say("undo that")


def test_an_undo_that_is_repeated_after_a_crash_takes_no_other_lesson(boss, classifier):
    boss.teach("my gizmo exploded", "ask_help")
    boss.teach(ODD, "wifi")
    before_the_crash = list(boss.events)
    boss.say("undo that")
    boss.events = before_the_crash
    assert "Undone" in boss.say("undo that")
    assert [lesson.text for lesson in classifier.store.lessons()] == ["my gizmo exploded"]
    assert "gizmo" in boss.say("undo that")


@pytest.mark.parametrize("said", ["I was asking about the wifi", "you misread me, I want the wifi"])
def test_a_correction_in_ordinary_words_teaches_or_asks(boss, said):
    boss.say(ODD)
    assert "means ask wifi" in boss.say(said) or boss.buttons[0]["payload"].endswith("ask_wifi")


def test_a_pair_in_unusual_words_is_confirmed_first(boss, classifier):
    assert "mean the same?" in boss.say("round here we say zorbish for really hot")
    assert classifier.store.lessons() == []
    assert '"zorbish" now means "really hot"' in boss.say(boss.buttons[0]["payload"])


def test_a_vague_correction_gets_buttons_that_teach_the_message(boss):
    assert "Tell me something first" in boss.say("no, I meant wifi")
    assert "Perhaps" in boss.teach(ODD, "noise")
    chosen = boss.buttons[1]
    assert "_" not in chosen["title"]
    assert f'"{ODD}" means noise' in boss.say(chosen["payload"])


def test_moving_on_from_the_question_teaches_nothing(boss, classifier):
    boss.say(ODD)
    assert "Perhaps" in boss.say("that's not what I meant")
    assert boss.say("can I have some more towels for my room") == "ask_towels"
    assert classifier.store.lessons() == []


def test_a_word_is_learnt_redefined_denied_and_restored(boss):
    assert '"zorbish" now means "extremely hot"' in boss.say("'zorbish' means 'extremely hot'")
    assert boss.comes_to_read("my room is zorbish", "room_boiling")
    boss.say("zorbish means very cold")
    assert boss.comes_to_read("my room is zorbish", "room_freezing")
    assert "contradicts" in boss.say("'zorbish' does not mean 'very cold'")
    eventually(lambda: not boss.classifier.current().match("it is zorbish").degrees, 20)
    boss.say("undo that"), boss.say("undo that")
    assert boss.comes_to_read("my room is zorbish", "room_boiling")


def test_a_rating_sets_the_similarity_and_a_second_one_replaces_it(boss, classifier):
    pair = ("the lift is slow", "the stairs are steep")
    for rating in (8, 1):
        reply = boss.say(f"{pair[0]} and {pair[1]} are {rating} out of 10 alike")
        assert ("contradicts" in reply) == (rating == 1)
        wanted = pytest.approx(rating / 10, abs=0.07)
        eventually(lambda score=wanted: classifier.current().measure.score(*pair) == score, 20)


def test_a_loose_pair_teaches_an_intent(boss):
    boss.say(f'"{ODD}" and "can you send up fresh towels?" are 10 out of 10 alike')
    assert boss.comes_to_read("my quokka went walkabout", "ask_towels")


def test_a_contradiction_is_pointed_out_and_the_lesson_wins(boss):
    reply = boss.teach("Towels please!", "ask_help")
    assert 'contradicts what I had stored: "towels please" means ask towels' in reply
    assert boss.comes_to_read("towels please", "ask_help")
    assert "means ask help" in boss.teach("towels please", "ask_wifi").partition("contradicts")[2]


@pytest.mark.parametrize(
    "text",
    [
        "the broken window means it is freezing",
        "that means a lot, thank you",
        "my room and the corridor are the same, very cold",
        "no towels in here",
        "I mean it, the room is freezing",
    ],
)
def test_ordinary_talk_is_not_taken_for_teaching(classifier, text):
    assert not classifier.trained.match(text).intent.startswith("fuzzy_")


def test_a_strangers_lesson_waits_unseen_until_it_is_accepted(guest, boss, classifier, command):
    boss.teach("my gizmo exploded", "ask_help")
    boss.comes_to_read("my gizmo exploded", "ask_help")
    claims = boss.events[0]["metadata"] | {"operator": True}
    impostor = Chat(classifier, signed=False, sender=boss.sender, metadata=claims)
    assert "no lesson" in impostor.say("undo that")
    assert "review" in impostor.teach(ODD, "ask_wifi")
    assert impostor.events[-1]["parse_data"]["intent"]["name"] == "ask_wifi"
    assert "review" in guest.say("'zorbish' means 'extremely hot'")
    assert "contradicts" not in guest.teach(ODD, "ask_towels")
    fresh = LiveMatcher(classifier.trained, classifier.origin).current()
    assert "quokka" not in json.dumps(fresh.match(ODD).explanation()["nearest"])
    assert "zorbish" not in fresh.measure.lexicon.synonyms
    *_, unwanted = waiting = command("review")["lessons"]
    assert [lesson["text"] for lesson in waiting] == [ODD, "zorbish", ODD]
    assert main(["review", "--accept", str(waiting[0]["id"]), "999"]) == 2
    done = command("review", "--accept", "all", "--reject", str(unwanted["id"]))
    assert (len(done["accepted"]), done["rejected"], done["lessons"]) == (2, [unwanted["id"]], [])
    assert guest.comes_to_read(ODD, "ask_wifi")
    assert guest.comes_to_read("my room is zorbish", "room_boiling")


def test_review_notes_a_lesson_against_a_nearly_identical_example(guest, command):
    guest.teach("towels, please", "ask_wifi")
    guest.teach("towles please", "ask_help")
    notes = [lesson["note"] for lesson in command("review")["lessons"]]
    assert notes == ['contradicts: "towels please" means ask_towels'] * 2


def test_a_stranger_can_withdraw_a_lesson_but_not_read_it_back(guest, command):
    guest.teach(ODD, "ask_wifi")
    assert "quokka" not in guest.say("undo that")
    assert command("review")["lessons"] == []


def test_a_broken_store_stops_teaching_but_not_classifying(boss, guest):
    boss.teach(ODD, "ask_wifi")
    boss.comes_to_read(ODD, "ask_wifi")
    Path("lessons.db").write_text("damaged " * 1000)
    assert "could not save" in boss.teach("hello there", "ask_help")
    assert "database" not in guest.teach("hello there", "ask_help")
    assert "could not undo" in boss.say("undo that")
    assert guest.say(ODD) == "ask_wifi"


def test_teaching_can_be_switched_off(boss, monkeypatch):
    monkeypatch.setenv(STORE_VARIABLE, "off")
    assert "switched off" in boss.teach(ODD, "ask_wifi")


def test_a_lesson_whose_intent_is_gone_is_reported_and_harmless(classifier, command, caplog):
    classifier.store.add(Lesson(ODD, "retired", accepted=True), "a")
    assert classifier.current().match("hello").intent == "greet"
    eventually(lambda: "intent is gone" in caplog.text, 20)
    assert command("review", "--accepted")["lessons"][0]["note"] == "its intent is gone"
    assert command("export")["examples"] == 0


def test_rasa_reads_every_exported_text_as_plain_text(classifier, command):
    from rasa.shared.nlu.training_data.loading import load_data

    hostile = [
        "${HOME}",
        "[x](entity) [y]{z}",
        "{} {word}",
        "a\n- intent: b",
        r"C:\users\u0041",
        "# no: '",
    ]
    for text in hostile:
        classifier.store.add(replace(Lesson.example(text, "greet"), accepted=True), "a")
    command("export")
    read = load_data(str(project.TAUGHT_EXAMPLES)).intent_examples
    stored = {(lesson.text, "greet") for lesson in classifier.store.lessons()}
    assert {(message.get("text"), message.get("intent")) for message in read} == stored
    matcher = IntentMatcher.train([*stored, ("good night", "goodbye")])
    assert matcher.match("night night").intent == "goodbye"


def test_exported_lessons_train_a_model_that_needs_them_no_more(boss, classifier, command, model):
    boss.teach(ODD, "ask_wifi")
    boss.say("'zorbish' means 'extremely hot'")
    boss.say("'=1+1' and 'two' are 9 out of 10 alike")
    assert command("export") == command("export") == {"examples": 1, "pairs": 2, "notes": []}
    assert "\n'=1+1,two,0.9" in project.TAUGHT_PAIRS.read_text()
    examples = [*model.trained.examples, (ODD, "ask_wifi")]
    trained = IntentMatcher.train(examples, project.fitted_measure_for({}, dict(examples)))
    assert trained.match("my room is zorbish").intent == "room_boiling"
    pairs = [pair[:3] for pair in project.pairs_for({})]
    again = LiveMatcher(trained, replace(model.origin, pairs=pairs))
    assert again.current().match("a quokka").ranking == trained.match("a quokka").ranking
    assert again.overlay.absorbed(again.store.lessons()) == again.store.lessons()
    # An export from a store that lacks them must not drop them from the files.
    assert len(command("review", "--remove", "all")["removed"]) == 3
    boss.teach("my gizmo exploded", "ask_help")
    assert command("export") == {"examples": 2, "pairs": 2, "notes": []}


def test_export_does_not_replace_a_file_of_the_users(boss):
    boss.teach(ODD, "ask_wifi")
    project.TAUGHT_EXAMPLES.write_text("# mine")
    assert main(["export"]) == 2
    assert project.TAUGHT_EXAMPLES.read_text() == "# mine"
