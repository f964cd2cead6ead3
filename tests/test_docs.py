import doctest
import re
import subprocess
from pathlib import Path

import pytest

from fuzzy_component import Lexicon, degrees, project
from fuzzy_component.lexicon import builtin
from rasa_bot.cli import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/commands-and-library.md"])
def test_python_examples_print_what_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "python")), {}, page, page, 0
    )
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried and not failed


def test_the_readmes_conversation_is_real(demo_copy):
    (shown,) = blocks("README.md", "text")
    typed = "".join(f"{line}\n" for line in re.findall(r"Your input -> (.*)", shown))
    said = subprocess.run(
        ["rasa-fuzzy", "chat", "--model", "models"],
        cwd=demo_copy,
        input=typed,
        text=True,
        capture_output=True,
        timeout=300,
    ).stdout
    assert " ".join(shown.split()) in " ".join(re.sub(r"\x1b\[\d+m", "", said).split())


def test_the_lexicon_example_loads_and_every_scale_is_listed(tmp_path):
    (tmp_path / "lexicon.yml").write_text(blocks("docs/lexicon.md", "yaml")[0])
    assert degrees("hecka baltic", lexicon=Lexicon.load(tmp_path / "lexicon.yml"))[0].value < -0.95
    assert all(
        f"`{name}`" in (ROOT / "docs/lexicon.md").read_text("utf-8") for name in builtin.scales()
    )


def test_every_command_and_option_is_documented():
    commands = (ROOT / "docs/commands-and-library.md").read_text("utf-8")
    options = (ROOT / "docs/options.md").read_text("utf-8")
    assert [name for name in COMMANDS if f"`{name}" not in commands] == []
    assert [name for name in project.MATCHER_DEFAULTS if f"`{name}`" not in options] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
