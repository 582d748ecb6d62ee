"""What was stored with the first release opens whole. `make_format_5.py` says what the fixture holds."""

import json
import re
import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from collegium.cli.main import collegium
from collegium.etl.ledger.erase.marks import NOWHERE, Erasure
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.folding import fold
from collegium.etl.ledger.ties import TIES
from collegium.etl.migrations import format_6
from collegium.etl.resolve.authors.mentions import Mention
from collegium.graph import schema
from collegium.service.admin import backups, database
from collegium.service.data import loading
from collegium.service.workspace import Workspace

from support.graphs import assert_equal, snapshot
from support.rows import paper

HERE = Path(__file__).parent
BIDS = "MATCH (r)-[b:BID_ON]->(s) RETURN s.id, r.id, b.bid"
OUTCOMES = "MATCH (d)-[o:OUTCOME]->() RETURN d.id, o.status, o.note"


@pytest.fixture
def upgraded(workspace):
    backups.restore(workspace, HERE / "format_5.backup", force=True)
    assert workspace.header.format_version == schema.FORMAT
    return workspace


def test_every_value_is_there_and_follows_from_the_ledger(upgraded, found):
    def comparable(lines):
        """Without the entries' ids, and the submitters, whose nodes lose what was private."""
        kept = (line for line in lines if not re.search(r"Vera|wyn@.*'Author'|'Author'.*Wyn|1825-0097", line))
        return sorted(re.sub(r"(, )?\('loads', \[.*?\]\)", "", line) for line in kept)

    assert_equal(
        comparable(snapshot(upgraded, but=["namings"])),
        comparable(json.loads((HERE / "format_5.json").read_bytes())),
    )
    assert found("MATCH (v:Venue) UNWIND v.namings AS naming RETURN v.id, naming") == {("kilns", "Kilns")}
    stored = {tie.name: tie.stored(upgraded.graph, "C") for tie in TIES.values()}
    assert stored == {tie.name: fold(upgraded.graph, tie, "C") for tie in TIES.values()}
    empty = {"settled listings", "waivers", "exports", "profile searches", "papers left out", "career starts"}
    assert {name for name, ties in stored.items() if not ties} == empty
    assert found("MATCH (a)-[w:WROTE]->() RETURN a.name, a.email, a.orcid, w.emails[0], w.orcid") == {
        ("Vera Wick", None, None, "vera@south.test", "0000-0002-1825-0097"),
        ("Wyn Xander", None, None, "wyn@east.test", None),
    }


def test_its_loads_are_undone_and_its_edits_stay(upgraded, load, found):
    assert found(BIDS) == {("s1", "Ra", "no"), ("s3", "Ra", "yes")}
    loading.undo(upgraded, "3")
    assert found(BIDS) == {("s1", "Ra", "no")}
    assert found(OUTCOMES) == {("D", "signed", "Contract 17")}
    assert found("MATCH (r)-[c {rule: 'declared'}]->(s) RETURN s.id, r.id, c.reason") == {
        ("s2", "Tam", "family")
    }
    loading.undo(upgraded, "1")
    assert found("MATCH (n:Lab|Demand) WHERE n.inferred IS NULL RETURN n.id") == {("M",), ("F",)}
    load(labs=[{"id": "L", "name": "Back"}], demands=[{"id": "D", "description": "Back"}])
    assert found(OUTCOMES) == {("D", "signed", "Contract 17")}


def test_the_released_home_opens_whole(real_data, tmp_path, workspace):
    def holds(now, then):
        if isinstance(then, dict):
            return all(holds(now.get(name), value) for name, value in then.items())
        if isinstance(then, list):
            return len(now) == len(then) and all(map(holds, now, then))
        return now == then

    released = real_data / "released" / "228c6af"
    with tarfile.open(released / "home.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    home = Workspace.at(tmp_path / "home")
    try:
        for asked, answer in json.loads((released / "answers.json").read_bytes()).items():
            said = CliRunner().invoke(collegium, [f"--home={home.settings.home}", *asked.split(), "--json"])
            assert said.exit_code == 0, said.exception
            assert holds(json.loads(said.stdout), answer), asked
        backups.back_up(home, migrated := tmp_path / "migrated.backup")
    finally:
        database.stop(home)

    # A new server takes a minute to plan the queries of an undo, and the shared one has them planned.
    backups.restore(workspace, migrated, force=True)
    loads = loading.past_loads(workspace)
    assert loads
    for load in reversed(loads):
        loading.undo(workspace, load.id, force=True)
    assert database.cypher(workspace, "MATCH (n:Paper|Submission|Venue|Output) RETURN n.id") == []


def test_an_erased_person_stays_out_of_later_reference_lists(upgraded, load, found):
    cited = {"references": ["gone|2015|clay"], "cited_authors": ["Gone, E. (2015)", "Tull, C. (2016)"]}
    load(papers=[paper("Glaze", 2021, "Jo Penn") | cited | {"venue": "Kilns"}])
    stored = "MATCH (p:Paper {id: 'Glaze'}) UNWIND p.reference_keys + p.cited_authors AS text RETURN text"
    assert found(stored) == {("[erased]|2015|clay",), ("Tull, C. (2016)",)}


def test_an_erased_person_goes_from_stored_reference_lists(workspace, load, found):
    load(papers=[paper("釉", 2021, "许汀") | {"references": ["欧阳翀|1999|陶器"]}])
    erasure = Erasure.of([Mention(NOWHERE, 1, "欧阳翀")], namesakes=False)
    format_6.finish_erasing(workspace.graph, Erasures([erasure], workspace.graph))
    assert found("MATCH (p:Paper) RETURN p.reference_keys[0]") == {("[erased]|1999|陶器",)}
