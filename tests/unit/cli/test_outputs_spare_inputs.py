import json

import click
import pytest

from collegium.cli import options
from collegium.cli.main import collegium

INPUTS = {
    "scores.csv": "p,r,1\n",
    "x.alternates.csv": "p,r,1\n",
    "policy.toml": "coauthor_years = 2\n",
    "submissions.json": json.dumps({"p": {"content": {"title": "Kilns"}}}),
    "archives/r.jsonl": json.dumps({"content": {"title": "Kilns"}}),
    "unused/service.sqlite": "",
}
SOLVE = "solve --per-paper 1 --max-load 1 --scores"


@pytest.mark.parametrize(
    "line",
    [
        f"{SOLVE} scores.csv --out scores.csv",
        f"{SOLVE} scores.csv --out new/../scores.csv",
        f"{SOLVE} link.csv --out scores.csv",
        f"{SOLVE} scores.csv --out here/link.csv",
        f"{SOLVE} x.alternates.csv --out x.csv",
        "affinity --submissions submissions.json --archives archives --out archives/r.jsonl",
        "links Meet --settle scores.csv --out scores.csv",
        "conflicts Meet --policy policy.toml --out policy.toml",
        "assign Meet --per-paper 1 --max-load 1 --constraints x.alternates.csv --out x.csv",
        "labs --batch scores.csv --out scores.csv",
        "cypher --file scores.csv --out scores.csv",
        "backup unused/service.sqlite",
    ],
)
def test_no_command_overwrites_a_file_that_it_reads(command, tmp_path, line):
    for name, text in INPUTS.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "link.csv").symlink_to("scores.csv")
    (tmp_path / "here").symlink_to(".")
    assert "would overwrite what this command reads" in command(*line.split(), status=1).stderr
    assert {name: (tmp_path / name).read_text() for name in INPUTS} == INPUTS
    assert not (tmp_path / "x.csv").exists()


def test_every_option_out_announces_its_file():
    def parameters(command):
        inner = command.commands.values() if isinstance(command, click.Group) else ()
        return [*command.params, *(parameter for each in inner for parameter in parameters(each))]

    outs = [parameter for parameter in parameters(collegium) if parameter.name == "out"]
    assert {isinstance(parameter.type, options.OutputPath) for parameter in outs} == {True}
