"""Every notice has a code, and both catalogues word it."""

import ast
import json
import pickle
import re
from functools import cache
from string import Formatter

import pytest

from collegium.errors import InputError
from collegium.notices import Notice, Wording, recalled, restored, sentence, some, stored, worded
from collegium.notices.wording import catalogue
from collegium.tables.declarations import TABLES

from support import ROOT

LAYERS = ("core", "graph", "etl", "ml", "service", "gql")  # a command words its own usage
AREAS = sorted(path.stem for path in (ROOT / "core/notices/en").glob("*.toml"))
FLAG = re.compile(r"(?<![\w-])--[a-z]")
TELLING = re.compile(r"warn|announce|.*Error")
BUGS = {"AssertionError", "AttributeError", "KeyError", "NotImplementedError", "RuntimeError", "TypeError"}


@cache
def modules():
    paths = [path for layer in (*LAYERS, "cli") for path in (ROOT / layer).rglob("*.py")]
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text("utf-8")) for path in paths}


def calls(layers=(*LAYERS, "cli")):
    for path, tree in modules().items():
        for node in ast.walk(tree) if path.startswith(layers) else ():
            if isinstance(node, ast.Call) and node.args:
                yield f"{path}:{node.lineno}", ast.unparse(node.func), node


def parts(entry):
    return {"text": entry} if isinstance(entry, str) else entry


def slots(entry):
    return {name for text in parts(entry).values() for _, name, *_ in Formatter().parse(text) if name}


def is_written_out(node):
    if isinstance(node, ast.BinOp):
        return is_written_out(node.left)
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)


@pytest.mark.parametrize("area", AREAS)
def test_every_code_is_translated_with_its_advice(area):
    english, chinese = catalogue("en", area), catalogue("zh", area)
    assert english.keys() == chinese.keys()
    for name, entry in english.items():
        assert parts(entry).keys() - {"command", "python"} == parts(chinese[name]).keys(), name
        assert parts(entry).keys() <= {"text", "advice", "command", "python", "api", "console"}, name
        assert slots(parts(entry)["text"]) <= slots(chinese[name]) <= slots(entry), name
        for way, text in parts(chinese[name]).items():
            has_words = re.search(r"[a-z]{3}", re.sub(r"\{.*?\}", "", parts(entry)[way]))
            assert not has_words or re.search("[一-鿿]", text), name


@pytest.mark.parametrize("area", AREAS)
def test_only_a_commands_advice_names_a_flag(area):
    for language in ("en", "zh"):
        for name, entry in catalogue(language, area).items():
            assert not [
                text for way, text in parts(entry).items() if way != "command" and FLAG.search(text)
            ], name


def test_every_notice_has_an_entry_and_the_parameters_that_it_names():
    wrong = []
    for place, name, call in calls():
        if name == "Notice" and isinstance(call.args[0], ast.Constant):
            area, _, key = call.args[0].value.partition(".")
            entry, given = catalogue("en", area).get(key), {keyword.arg for keyword in call.keywords}
            if entry is None or (None not in given and given != slots(entry)):
                wrong.append(place)
    assert wrong == []


def test_every_entry_is_used():
    paths = [path for layer in (*LAYERS, "cli", "cypher") for path in (ROOT / layer).rglob("*.*")]
    source = "".join(path.read_text("utf-8") for path in paths if path.suffix in (".py", ".cypher"))
    whole = set(re.findall(r"""["'](\w+\.\w+)["']""", source))
    beginnings = tuple(re.findall(r'f"(\w+\.\w*)\{', source))
    codes = [f"{area}.{name}" for area in AREAS for name in catalogue("en", area)]
    assert [code for code in codes if code not in whole and not code.startswith(beginnings)] == []


def test_no_layer_words_a_warning_an_error_or_a_stage_itself():
    def text_of(name, call):
        if name in ("track", "count_down"):
            return call.args[1]
        return call.args[0] if TELLING.fullmatch(name) and name not in BUGS and "." not in name else None

    assert [place for place, name, call in calls(LAYERS) if is_written_out(text_of(name, call))] == []


def test_no_layer_names_a_flag():
    def sentences(tree):
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings]
        return [node for node in texts if isinstance(node.value, str) and " " in node.value]

    # An answer's description may say that it is what `--json` prints.
    assert [
        f"{path}:{node.lineno}"
        for path, tree in modules().items()
        for node in sentences(tree)
        if path.startswith(LAYERS) and FLAG.search(node.value.replace("--json`", ""))
    ] == []


def test_the_consoles_advice_names_its_own_buttons_and_fields():
    console = "".join(path.read_text("utf-8") for path in (ROOT / "web/src").rglob("*.ts*"))
    entries = [parts(entry) for area in AREAS for entry in catalogue("zh", area).values()]
    named = {name for entry in entries for name in re.findall("“([^{”]+)”", entry.get("console", ""))}
    assert "开始生成" in named
    assert [name for name in named if f'"{name}' not in console] == []


def test_every_table_has_a_chinese_name():
    assert [name for name in TABLES if Wording("zh").term(name) == name] == []


def test_a_notice_is_worded_with_those_inside_it():
    cause = InputError(Notice("server.unknown_job", job="7"))
    notice = Notice("general.at", place=some([*"abcd"], 2), cause=cause)
    assert notice == "a, b and 2 more: There is no job '7'."
    assert worded({"notes": [notice, "a title"]}, Wording("zh")) == {
        "notes": ["a、b，另有 2 项：没有任务 '7'。", "a title"]
    }


def test_a_users_text_is_never_a_template():
    assert sentence("{clause.__class__} %s") == "{clause.__class__} %s."
    assert some(["Lee, Ann", "Wu"]) == "Lee, Ann; Wu"


@pytest.mark.parametrize(
    "copy",
    [
        lambda value: restored(json.loads(json.dumps(stored(value)))),
        lambda value: pickle.loads(pickle.dumps(value)),
    ],
)
def test_a_notice_outlasts_storing(copy):
    notice = sentence(Notice("general.line", file="a.csv", line=3))
    assert worded(copy([notice]), Wording("zh")) == ["a.csv 第 3 行。"]


def test_a_stored_notice_whose_code_is_gone_keeps_its_text():
    assert restored({"notice": "general.gone", "parameters": {}, "text": "As it was."}) == "As it was."


@pytest.mark.parametrize(
    ("cell", "chinese"),
    [("declared", "已申报"), ("declared: advisor", "已申报：advisor"), ("I declared: it", "I declared: it")],
)
def test_a_notice_in_a_cell_is_recalled_and_a_users_own_words_stay(cell, chinese):
    assert worded(recalled(cell, "conflicts.declared", "conflicts.declared_as"), Wording("zh")) == chinese


def test_a_quoted_text_shows_its_spaces_and_escapes_what_controls_a_terminal():
    assert "'王 伟 \\x1b'" in Notice("loads.no_match", what="author", text="王\u3000伟\xa0\x1b")
