import hashlib
import json
import shutil
import stat
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.errors import FormatVersionError, GraphError, InputError, NotReadyError
from collegium.etl.export.backup import MANIFEST, NODES, REGISTRY, RELATIONSHIPS
from collegium.etl.sample import CONFERENCE
from collegium.graph.client import Graph
from collegium.graph.copying import GraphReader, GraphWriter
from collegium.graph.server.process import Server
from collegium.service.admin import backups
from collegium.service.build import building
from collegium.service.data import demo
from collegium.service.journals import ask as journals
from collegium.service.labs import ask as labs
from collegium.service.reviewers.assignment import assigning, repairing, runs
from collegium.service.stars import ask as stars
from collegium.service.workspace import Workspace

from support.graphs import assert_equal

PAPERS = [
    {"id": "a", "title": "陶器", "authors": "Ann Oakes; Cy Tull"},
    {"id": "b", "title": "B", "references": "a"},
]
RULE = "MATCH (s:Submission), (r:Reviewer) WHERE false RETURN s.id AS paper, r.id AS reviewer"
EVERY_TYPE = """
CREATE (one:`Odd label`:Other {
  whole: 9223372036854775807, real: 1.0, nan: 0.0 / 0.0, infinite: -1.0 / 0.0, yes: true, none: [],
  text: 'a\\n\u2028"😀', reals: [1.0, 2.0], bytes: $bytes, day: date('2020-02-29'),
  time: time('01:02:03.000000004+05:30'), local_time: localtime('23:59'),
  local: localdatetime('2020-01-02T03:04:05.000000006'), utc: datetime('2020-01-02T03:04:05.123456789Z'),
  zoned: datetime('2021-10-31T02:30:00.000000001+01:00[Europe/Berlin]'),
  span: duration('P1M-2DT-3.000000004S'), place: point({latitude: 1.5, longitude: 2, height: 3}),
  days: [date('1999-01-01')], points: [point({x: 1, y: 2})], offset: datetime('2020-01-02T03:04-03:30')
})-[:`odd type` {since: date('2001-01-01')}]->(), (one)-[:LOOP]->(one), (one)-[:LOOP]->(one)
"""


def everything(workspace):
    """Every node and relationship, the ledger's too, with the server's own word for each property's type."""
    described = "[name IN keys({0}) | [name, valueType({0}[name]), {0}[name]]]"
    nodes = workspace.graph.read_text(
        f"MATCH (n) RETURN elementId(n) AS element, labels(n) AS labels, {described.format('n')} AS p", {}
    )
    ties = workspace.graph.read_text(
        f"MATCH (a)-[r]->(b) RETURN elementId(a) AS a, elementId(b) AS b, type(r) AS type, "
        f"{described.format('r')} AS p",
        {},
    )
    lines = {row["element"]: repr([sorted(row["labels"]), sorted(row["p"])]) for row in nodes}
    keys = {element: hashlib.sha256(line.encode()).hexdigest() for element, line in lines.items()}
    return [
        *lines.values(),
        *(repr([keys[row["a"]], row["type"], keys[row["b"]], sorted(row["p"])]) for row in ties),
    ]


def put(workspace, name, text):
    path = workspace.settings.home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def saved(workspace, load, tmp_path):
    load(papers=PAPERS)
    put(workspace, "rules/never.cypher", RULE)
    backups.back_up(workspace, path := tmp_path / "graph.backup")
    return path


def rewrite(path, change, *, checksums=True):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members.pop(MANIFEST))
    change(members, manifest)
    if checksums:
        manifest["checksums"] = {name: hashlib.sha256(data).hexdigest() for name, data in members.items()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (members | {MANIFEST: json.dumps(manifest)}).items():
            archive.writestr(name, data)


def adding(name, data):
    def change(members, manifest):
        members[name] = members.get(name, b"") + data
        if name not in (NODES, RELATIONSHIPS):
            manifest["modified"][name] = 0

    return change


def graph_with(**properties):
    def change(members, _):
        first, rest = members[NODES].split(b"\n", 1)
        labels, stored = json.loads(first)
        members[NODES] = json.dumps([labels, stored | properties]).encode() + b"\n" + rest

    return change


def test_a_round_trip_keeps_the_graph_the_answers_and_the_build(workspace, command, tmp_path):
    def answers():
        with Workspace(workspace.settings) as home:
            return (
                runs.assignments(home, runs.find_run(home, CONFERENCE)),
                [journals.ask(home, demo.MANUSCRIPT, top=5)],
                stars.ask(home, top=5),
                [labs.ask(home, demo.DEMAND, top=5)],
            )

    demo.prepare(workspace, 300)
    assigning.assign(
        workspace,
        CONFERENCE,
        RunSettings(Quotas(per_paper=2, max_load=6), affinity=AffinitySettings("tfidf")),
    )
    path, before, whole = tmp_path / "sample.backup", answers(), everything(workspace)
    written = command("backup", path, "--json", home=workspace)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600

    workspace.graph.run_as_typed("MATCH (n) DETACH DELETE n", {}, write=True)
    shutil.rmtree(workspace.settings.home / "models")
    assert command("restore", path, "--json", home=workspace) == written
    assert_equal(everything(workspace), whole)
    assert all(before)
    assert answers() == before
    assert {step.detail for step in building.build(workspace)} == {building.UP_TO_DATE}
    assert not repairing.rerun(workspace, runs.find_run(workspace, CONFERENCE)).added


def test_every_type_of_property_is_kept_on_a_server_of_ones_own(workspace, command, tmp_path):
    workspace.graph.run_as_typed(EVERY_TYPE, {"bytes": b"\0\xff"}, write=True)
    before, server = everything(workspace), Server(workspace.settings)
    remote = {"NEO4J_URI": server.uri, "NEO4J_PASSWORD": server.password}
    command("backup", "odd.backup", **remote)
    workspace.graph.run_as_typed("MATCH (n:Other) DETACH DELETE n", {}, write=True)
    command("restore", "odd.backup", "--force", **remote)
    assert_equal(everything(workspace), before)
    assert not (tmp_path / "unused" / "neo4j").exists()


def test_rules_and_scorers_come_back_and_the_service_files_stay_out(workspace, load, tmp_path):
    load(papers=PAPERS)
    rule, scorer = (
        put(workspace, "rules/mine.cypher", RULE),
        put(workspace, "models/pairs/cnn.safetensors", "w"),
    )
    private = [put(workspace, name, "before") for name in ("jobs/upkeep.log", "models/another/labs.npz")]
    put(workspace, "models/pairs/cnn.lock", "")
    modified = rule.stat().st_mtime_ns
    backups.back_up(workspace, path := tmp_path / "graph.backup")
    with zipfile.ZipFile(path) as archive:
        assert {*archive.namelist()} == {
            MANIFEST,
            NODES,
            RELATIONSHIPS,
            REGISTRY,
            "rules/mine.cypher",
            "pairs/cnn.safetensors",
        }

    workspace.graph.run_as_typed("MATCH (n) WHERE NOT n:Collegium DETACH DELETE n", {}, write=True)
    rule.unlink()
    for file in (scorer, *private):
        file.write_text("after")
    with pytest.raises(InputError, match=r"another version of .*cnn"):
        backups.restore(workspace, path)
    backups.restore(workspace, path, force=True)
    assert (rule.read_text(), rule.stat().st_mtime_ns, scorer.read_text()) == (RULE, modified, "w")
    assert [file.read_text() for file in private] == ["after", "after"]
    private[0].unlink()


def test_a_graph_with_data_is_replaced_only_by_force(workspace, saved, load, found):
    load(papers=[{"id": "c", "title": "C"}])
    later = put(workspace, workspace.models.folder / "experts.npz", "of the later graph")
    with pytest.raises(InputError, match="--force"):
        backups.restore(workspace, saved)
    assert len(found("MATCH (p:Paper) RETURN p.id")) == 3
    backups.restore(workspace, saved, force=True)
    assert found("MATCH (p:Paper) RETURN p.id") == {("a",), ("b",)}
    assert not later.exists()
    assert load(papers=PAPERS).papers.known == 2


def test_an_empty_graph_does_not_overwrite_a_backup(workspace, tmp_path):
    (path := tmp_path / "graph.backup").write_text("good")
    with pytest.raises(InputError, match="empty"):
        backups.back_up(workspace, path)
    assert path.read_text() == "good"


def test_a_backup_removes_the_draft_of_a_killed_one_and_stays_out_of_itself(workspace, saved):
    (draft := saved.with_name(f".0123abcd.{saved.name}")).touch()
    backups.back_up(workspace, saved)
    assert not draft.exists()
    with pytest.raises(InputError, match="elsewhere"):
        backups.back_up(workspace, workspace.settings.home / "rules" / "graph.backup")


def test_a_bad_file_is_refused_before_anything_is_touched(workspace, saved, tmp_path):
    good, before = saved.read_bytes(), everything(workspace)

    def refused(message, error=InputError):
        with pytest.raises(error, match=message):
            backups.restore(workspace, saved, force=True)
        saved.write_bytes(good)

    for data in (b"", b"title\nA paper\n", good[:-1], good[: len(good) // 2], b"PK\5\6" + bytes(18)):
        saved.write_bytes(data)
        refused("not a Collegium backup")
    saved.write_bytes(good[:200] + bytes(8) + good[208:])
    refused("damaged")
    rewrite(saved, adding(NODES, b"[[], {}]\n"), checksums=False)
    refused("checksum of nodes")
    for name in ("rules/../../escaped", "/escaped", "rules/..\\escaped", "service.sqlite", "jobs/1"):
        rewrite(saved, adding(name, b"x"))
        refused("outside its folders")
    for change in (
        adding(RELATIONSHIPS, b'[1, "CITES", 9999, {}]\n'),
        adding(NODES, b'[["Paper"], {"id": {"pickle": "x"}}]\n'),
        adding(NODES, b'["Paper", {}]\n'),
        adding("models/bomb", bytes(20_000_000)),
        graph_with(id="../../escaped"),
        lambda members, _: members.update({REGISTRY: b'{"tokens": [["ann"]]}'}),
        lambda members, _: members.pop("rules/never.cypher"),
        lambda members, _: members.update({NODES: b""}),
    ):
        rewrite(saved, change)
        refused("damaged")
    for change in (graph_with(format_version=999), lambda _, manifest: manifest.update(format=3)):
        rewrite(saved, change)
        refused("Upgrade Collegium", FormatVersionError)
    rewrite(saved, graph_with(format_version=4))
    refused("no release", FormatVersionError)
    assert_equal(everything(workspace), before)
    assert not [*tmp_path.parent.rglob("escaped")]


def test_checking_a_backup_needs_no_graph(saved, command, tmp_path):
    assert command("restore", saved, "--check").stdout.startswith("Verified")
    assert not (tmp_path / "unused").exists()


class KilledError(Exception):
    pass


def test_a_restore_that_stops_anywhere_passes_for_nothing_and_is_finished_by_the_next(
    workspace, saved, monkeypatch
):
    whole, write, left = everything(workspace), Graph.write, -1

    def dying(graph, name, **parameters):
        nonlocal left
        rows = write(graph, name, **parameters)
        if name != "copying/finish" and (left := left - 1) == 0:
            raise KilledError
        return rows

    monkeypatch.setattr(Graph, "write", dying)
    for transactions in count(1):
        left = transactions
        try:
            backups.restore(workspace, saved, force=True)
            break
        except KilledError:
            with (
                pytest.raises(NotReadyError, match="partly restored"),
                Workspace(workspace.settings) as other,
            ):
                other.graph.check()
        with pytest.raises(NotReadyError, match="partly restored"):
            backups.back_up(workspace, saved)
        backups.restore(workspace, saved)
        assert_equal(everything(workspace), whole)
    assert transactions > 5


def test_a_restore_that_another_client_disturbs_is_not_passed(workspace, saved, monkeypatch):
    add = GraphWriter.add_relationships

    def disturbed(copy, ties):
        workspace.graph.run_as_typed("CREATE (:Paper {id: 'stray'})", {}, write=True)
        add(copy, ties)

    monkeypatch.setattr(GraphWriter, "add_relationships", disturbed)
    workspace.graph.check()
    with pytest.raises(GraphError, match="Another client"):
        backups.restore(workspace, saved, force=True)
    assert workspace.header.partial


def test_a_backup_that_another_client_disturbs_starts_again_or_is_refused(
    workspace, saved, found, monkeypatch
):
    read, disturbances = GraphReader.relationships, [1]

    def disturbed(reader):
        if disturbances and (year := disturbances.pop()):
            both = "MATCH (p:Paper)-[cites:CITES]->() SET p.year = $year, cites.year = $year"
            workspace.graph.run_as_typed(both, {"year": year}, write=True)
        return read(reader)

    monkeypatch.setattr(GraphReader, "relationships", disturbed)
    backups.back_up(workspace, saved)
    disturbances += [2, 3, 4]
    with pytest.raises(GraphError, match="kept changing"):
        backups.back_up(workspace, saved)
    backups.restore(workspace, saved, force=True)
    assert found("MATCH (p)-[cites:CITES]->() RETURN p.year, cites.year") == {(1, 1)}


def test_a_restore_waits_for_a_writer(workspace, saved, found, monkeypatch):
    waiting = threading.Event()
    monkeypatch.setattr("collegium.runtime.progress.log.info", lambda *_: waiting.set())
    with ThreadPoolExecutor() as pool, Workspace(workspace.settings) as other:
        with workspace.writing() as graph:
            restoring = pool.submit(backups.restore, other, saved, force=True)
            assert waiting.wait(60)
            graph.run_as_typed("CREATE (:Paper {id: 'late'})", {}, write=True)
        restoring.result()
    assert found("MATCH (p:Paper) RETURN p.id") == {("a",), ("b",)}
