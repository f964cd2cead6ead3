"""The readers' training data and episodes, which need no torch."""

import random
from pathlib import Path

import pytest

from benchmarks.data import cases
from fuzzy_component.lexicon import builtin
from training import families, marked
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
    files = (Path(__file__).parents[1] / "benchmarks" / "cases").glob("*.yml")
    asked = {text.lower() for file in files for bot in cases(file) for text, *_ in bot.messages}
    # Two writers can't help sharing a short phrase.
    assert [text for text in said & asked if len(text.split()) > 3] == []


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
