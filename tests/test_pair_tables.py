import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzy_component.errors import InputError
from fuzzy_component.pairs import sheets
from fuzzy_component.pairs.table import RatedPair, read_pairs

EXPECTED = [("very cold", "well, icy", 0.85), ("café", "tea", 0.0)]


@pytest.fixture
def read(tmp_path):
    def read(content, score_range=None, name="pairs.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_pairs(tmp_path / name, score_range)

    return read


@pytest.mark.parametrize(
    "content",
    [
        'sentence1,sentence2,score\nvery cold,"well, icy",0.85\ncafé,tea,0',
        '\ufeffSentence 1, Sentence 2, SCORE\r\nvery cold, "well, icy", .85\r\ncafé,tea,0\r\n',
        "sentence1;sentence2;score (0-10)\nvery cold;well, icy;8,5\ncafé;tea;0\n",
        "Pairs;\n\nText A;Text B;Rating (out of 5);;\n;;\nvery cold;well, icy;4,25\ncafé;tea;0",
        "id\tscore [1–5]\tsentence2\tsentence1\n1\t4.4\twell, icy\tvery cold\n2\t1\ttea\tcafé\n",
        'sentence1,sentence2,score\nvery cold,"well, icy",85%\ncafé,tea,Different\n',
    ],
)
def test_files_as_people_save_them(read, content):
    assert [(*pair[:2], round(pair.score, 9)) for pair in read(content)] == EXPECTED


def test_a_workbook_with_a_cover_sheet_and_a_title(tmp_path):
    book = openpyxl.Workbook()
    page = book.create_sheet()
    for row in [["Ratings"], [], ["sentence1", "sentence2", "score"], *EXPECTED]:
        page.append(row)
    book.save(tmp_path / "pairs.xlsx")
    assert read_pairs(tmp_path / "pairs.xlsx") == [(*EXPECTED[0], 4), (*EXPECTED[1], 5)]


def test_a_stray_quote_in_a_tsv_file_swallows_nothing(read):
    pairs = read('sentence1\tsentence2\tscore\n"Stop\tgo\t0\n"a ""b"""\t5"\tsame\n')
    assert pairs == [RatedPair('"Stop', "go", 0, 2), RatedPair('a "b"', '5"', 1, 3)]


@pytest.mark.parametrize("option", ["0-5", "0 to 5", 5, (0, 5), [0, 5]])
def test_the_range_may_be_an_option(read, option):
    assert read("sentence1,sentence2,score\na,b,4\n", option)[0].score == 0.8


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,b,1\n\na,b,7", r"row 4: the score 7 is outside 0-1.*score \(0-10\)"),
        ("a,b,nan", "row 2: 'nan' is not a score"),
        ("a,b,", "row 2: the score is missing"),
        ("a,,1", "row 2: a pair needs two texts"),
        ("a,b,0,5", "row 2: it has 4 cells"),
        ('a,b,1\n"a,b,1\nc,d,1', "row 3: a quote is left open"),
        (f"{'a' * 2001},b,1", "row 2: a text has 2,001 characters"),
    ],
)
def test_a_bad_row_is_named(read, rows, message):
    with pytest.raises(InputError, match=message):
        read(f"sentence1,sentence2,score\n{rows}\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a,b,1\n"], "needs a header"),
        (["sentence1,sentence2\na,b\n"], "no ratings"),
        (["sentence1,sentence2,score,Score\n"], "could be the same column"),
        (["sentence1,sentence2,score (0-10)\n", "0-5"], "the range option says 0-5"),
        (["sentence1,sentence2,score\n", "wide"], "not a range"),
        (["sentence1,sentence2,score\ncafé,b,1".encode("cp1252")], "not UTF-8"),
        (["sentence1,sentence2,score\n", None, "pairs.xlsx"], "not an xlsx workbook"),
    ],
)
def test_a_bad_file_is_explained(read, arguments, message):
    with pytest.raises(InputError, match=message):
        read(*arguments)


def test_a_file_over_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="the limit"):
        read("sentence1,sentence2,score\n")


@pytest.mark.parametrize("name", ["pairs.csv", "pairs.tsv", "pairs.xlsx"])
@settings(max_examples=25)
@given(text=st.text('=+-@",;\n é1a', min_size=1, max_size=8).map(str.strip).filter(bool))
def test_what_is_written_is_read_back(tmp_path_factory, name, text):
    path = tmp_path_factory.mktemp("sheet") / name
    sheets.write_sheet(path, [["sentence1", "sentence2", "score"], [text, "b", 0.5]], ";")
    assert read_pairs(path) == [(text, "b", 0.5, 2)]


def test_text_never_becomes_a_formula(tmp_path):
    rows = [["=1+1", "@SUM(A1)", "-0.5"]]
    assert sheets.sheet_text(rows) == "'=1+1,'@SUM(A1),-0.5\n"
    sheets.write_sheet(tmp_path / "out.xlsx", rows)
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["A1"].data_type == "s"
