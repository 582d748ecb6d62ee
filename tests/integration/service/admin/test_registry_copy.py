"""A backup keeps the record of changes and the erased, and no token that works."""

import zipfile

import pytest
from pydantic import SecretStr

from collegium.errors import InputError, UnauthenticatedError
from collegium.graph.server.process import Server
from collegium.service.admin import backups, tokens
from collegium.service.admin.registry import registry
from collegium.service.data import identity
from collegium.service.data.changes import list_changes
from collegium.service.data.erase.erasure import erase
from collegium.service.data.erase.kept_marks import kept_marks
from collegium.service.stars.breaks import set_career_breaks
from collegium.service.workspace import Workspace

from support.graphs import empty
from support.rows import paper

PAPERS = [paper("Kilns", 2020, "Mira Oakes", "Cy Tull")]


def lose_the_home(workspace):
    empty(workspace)
    (workspace.settings.home / "service.sqlite").unlink()


def actions(workspace, **page):
    return [change.action for change in list_changes(workspace, **page)]


def test_a_new_home_gets_the_record_and_stays_guarded(workspace, load, tmp_path, caplog):
    load(papers=PAPERS)
    secrets = [tokens.create_token(workspace, name, "chair", ["C"]) for name in ("ann", "bo")]
    tokens.revoke_token(workspace, "bo")
    with registry(workspace.settings.home) as database:
        database.execute("UPDATE changes SET time = '2020-01-01T00:00:00Z'")
        digests = [digest.encode() for (digest,) in database.execute("SELECT digest FROM tokens")]
    record = [(change.time, change.who, change.subject, change.outcome) for change in list_changes(workspace)]
    backups.back_up(workspace, path := tmp_path / "backup")
    with zipfile.ZipFile(path) as archive:
        assert not any(digest in archive.read(name) for name in archive.namelist() for digest in digests)
    lose_the_home(workspace)

    backups.restore(workspace, path)
    latest, *earlier = list_changes(workspace)
    assert [(change.time, change.who, change.subject, change.outcome) for change in earlier] == record
    assert actions(workspace, last=2, before=latest.number) == ["revoke token", "create token"]
    assert "no longer work: ann. Every caller" in caplog.text
    assert tokens.new_owner_token(workspace) is None
    assert [
        (token.name, token.conferences, bool(token.revoked)) for token in tokens.list_tokens(workspace)
    ] == [
        ("ann", ["C"], True),
        ("bo", ["C"], True),
    ]
    for secret in (*secrets, ""):
        with pytest.raises(UnauthenticatedError):
            tokens.authenticate(workspace, secret)
    assert tokens.authenticate(workspace, tokens.create_token(workspace, "ann", "reader")).role == "reader"
    with pytest.raises(InputError):
        tokens.create_token(workspace, "ann", "reader")


def test_the_same_home_keeps_its_tokens_and_its_record_as_they_are(workspace, load, tmp_path):
    load(papers=PAPERS)
    kept, revoked = (tokens.create_token(workspace, name, "reader") for name in ("ann", "bo"))
    backups.back_up(workspace, path := tmp_path / "backup")
    tokens.revoke_token(workspace, "bo")
    before = actions(workspace)
    backups.restore(workspace, path, force=True)
    assert actions(workspace) == ["restore", *before]
    assert tokens.authenticate(workspace, kept).name == "token:ann"
    with pytest.raises(UnauthenticatedError):
        tokens.authenticate(workspace, revoked)


def test_erasures_outlast_the_home_and_reach_the_restored_record(workspace, load, found, tmp_path):
    load(papers=PAPERS)
    set_career_breaks(workspace, "Mira Oakes", [2021])
    assert any("oakes" in change.subject.lower() for change in list_changes(workspace))
    backups.back_up(workspace, before := tmp_path / "before")
    erase(workspace, ["Mira Oakes"])
    marks = kept_marks(workspace.settings.home)
    backups.back_up(workspace, after := tmp_path / "after")
    lose_the_home(workspace)

    backups.restore(workspace, after)
    assert kept_marks(workspace.settings.home) == marks
    with registry(workspace.settings.home) as database:
        database.execute("DELETE FROM changes")
    backups.restore(workspace, before, force=True)
    assert found("MATCH (a:Author) RETURN a.name") == {("Cy Tull",)}
    assert "load" in actions(workspace)
    assert b"oakes" not in (workspace.settings.home / "service.sqlite").read_bytes().lower()


def test_an_erasure_on_a_server_of_ones_own_says_what_is_left_to_do(workspace, load, caplog):
    load(papers=PAPERS)
    server = Server(workspace.settings)
    own = {"neo4j_uri": server.uri, "neo4j_password": SecretStr(server.password), "rewrite_store": True}
    with Workspace(workspace.settings.model_copy(update=own)) as remote:
        assert not erase(remote, ["Mira Oakes"]).rewritten
    assert "its administrator must make a Collegium backup" in caplog.text
    assert not identity.look_up(workspace, "Mira Oakes")
