"""A table under headers of the user's own loads by each way in."""

import re
import shlex

from collegium.service.api import Collegium

from support.api import Api

TABLE = "Titel;Verfasst von;Jahr\nGlazes of the northern kilns;Ann Lee, Bo Chen, Cy Dunn;2019\n"
COLUMNS = {"title": "Titel", "authors": "Verfasst von", "year": "Jahr"}
BYLINES = "MATCH (p:Paper)<-[:AUTHORED]-(a) RETURN p.year, count(a)"


def test_a_commands_advice_loads_the_table_as_python_does(workspace, command, found, tmp_path):
    (path := tmp_path / "liste.csv").write_text(TABLE)
    refusal = " ".join(command("load", path, home=workspace, status=1).stderr.split())
    advice = shlex.split(" ".join(re.findall(r"--column (?!'?none)(?:'[^']*'|[\w=]+)", refusal)))
    report = command("load", path, *advice, "--json", home=workspace)
    assert found(BYLINES) == {(2019, 3)}
    with Collegium(str(workspace.settings.home)) as graph:
        assert graph.load(path, columns=COLUMNS).id == report["id"]


def test_a_refused_conference_table_is_previewed_and_then_loaded(workspace, found):
    api, files = Api.of(workspace), {"in.csv": "Paper ID,Title,Team\n1,Soft state,Di Roy; Ed Fox\n"}
    query = """mutation ($files: [Upload!]!) {
        startLoad(files: $files, conference: "C", year: 2026, dryRun: true) { id } }"""
    job = api.upload(query, files)["data"]["startLoad"]
    tried = api.ended(job, "load { unreadable { cause } tables { kind columns { header field values } } }")
    assert "`columns`" in tried["load"]["unreadable"][0]["cause"]
    (table,) = tried["load"]["tables"]
    assert table["columns"][2] == {"header": "Team", "field": None, "values": ["Di Roy; Ed Fox"]}
    job = api.load(files, 'conference: "C", year: 2026, columns: [{field: "authors", header: "Team"}]')
    assert job["load"]["loaded"] == [{"name": "submissions", "count": 1}]
