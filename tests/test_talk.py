"""The readers' training data and episodes, which need no torch."""

import random

import pytest
import yaml

from benchmarks.data import CASES, cases
from fuzzy_component.encoding.learned import REQUESTS
from fuzzy_component.lexicon import builtin
from training import families, marked, requests
from training.episodes import NONE, Corpus

CLASSES = {
    "wish": {"want", "refuse", "trouble", "ask"},
    "request": {"want", "refuse"},
    "switch": {"more", "less", "ask"},
    "finding": {"present", "absent", "ask"},
    "change": {"better", "worse", "same", "ask"},
    "answer": {"yes", "no", "unsure"},
    "remark": {"none"},
    "graded": {"more", "less", "ask"},
}


@pytest.fixture(scope="module")
def talk():
    return list(families.talk())


def test_every_class_is_one_that_its_family_may_have(talk):
    for family in talk:
        for found in family.classes:
            assert found.lines, family.topic
            if found.position is not None:
                assert abs(found.position) <= 1 >= abs(found.approval), family.topic
            elif family.kind != "social":
                assert found.name in CLASSES[family.kind], family.topic


def test_no_sentence_of_the_cases_is_in_the_talk(talk):
    said = {line.text.lower() for family in talk for own in family.classes for line in own.lines}
    files = [CASES / f"{name}.yml" for name in ("bots", "fresh", "triage")]
    asked = {text.lower() for file in files for bot in cases(file) for text, *_ in bot.messages}
    # Two writers can't help sharing a short phrase.
    assert [text for text in said & asked if len(text.split()) > 3] == []


def test_a_requests_spans_are_its_gaps_and_no_fresh_request_is_in_the_talk(talk):
    asking, rng = requests.Requests(talk), random.Random(0)
    for text, name, spans in (asking.draw(rng) for _ in range(2000)):
        assert name in REQUESTS and all(text[start:end].strip() for start, end in spans)
    bots = yaml.safe_load((CASES / "skills.yml").read_bytes()).values()
    fresh = {text.lower() for bot in bots for own in bot["messages"].values() for text in own}
    written = {line.lower() for lines in requests.forms().values() for line in lines}
    assert [text for text in fresh & written if len(text.split()) > 3] == []


@pytest.mark.slow
def test_an_episodes_bots_never_see_their_messages_as_examples(tmp_path):
    tables = {
        "reviews": ["text\tstars", *(f"review {k}\t{1 + k % 5}" for k in range(50))],
        "answers": ["question\tanswer\tmeaning"],
        "approval": ["text\tsource\tapproval"],
        "intents": ["text\tsource\tintent", *(f"book {k}\tsnips\ti{k % 3}" for k in range(30))],
    }
    for name, rows in tables.items():
        (tmp_path / f"{name}.tsv").write_text("\n".join(rows))
    corpus = Corpus(tmp_path)
    for seed in range(20):
        episode = corpus.episode(random.Random(seed))
        for bot in episode.bots:
            examples = dict(bot.examples)
            for line, right in bot.messages:
                assert line not in examples and right <= {NONE, *examples.values()}


def test_every_marked_line_parses_to_known_scales_and_to_spans_in_its_text():
    for known in marked.findings():
        for finding in known.findings:
            assert finding.scale in builtin.scales() and abs(finding.value) <= 1, known.line.text
            assert all(end <= len(known.line.text) for _, end in (*finding.phrase, *finding.target))
    (finding,) = marked.parsed("[1 very] => speed 0.8 up | other | x", "Is <1 it> fast?").findings
    assert (finding.phrase, finding.asked_of, finding.direction) == ([(0, 4)], [(3, 5)], "up")
