"""The backup file: a zip of the graph as JSON Lines, the home's registry and files, and their checksums.

Opening it runs no code. The checksums show damage, but not who made the file.
"""

import hashlib
import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID

from more_itertools import constrained_batches
from pydantic import BaseModel

from collegium import limits
from collegium.errors import FormatVersionError, InputError
from collegium.graph import schema
from collegium.graph.client import BATCH_ROWS
from collegium.graph.copying import BATCH_BYTES, CopiedNode, CopiedRelationship, GraphReader
from collegium.graph.values import from_json, to_json
from collegium.notices import Notice
from collegium.runtime.files import replacing
from collegium.runtime.progress import track

FORMAT_VERSION = 2
MANIFEST, NODES, RELATIONSHIPS = "collegium-backup.json", "nodes.jsonl", "relationships.jsonl"
REGISTRY = "registry.json"  # format 1 lacks it
MANIFEST_BYTES = 20_000_000
# No part can be "..", a drive or a Windows path, so a name cannot lead out of its folder.
_FILE_NAME = re.compile(r"(models|pairs|rules)(/[^./\\:\0][^/\\:\0]{0,199}){1,8}")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, RuntimeError)


class Manifest(BaseModel):
    format: int
    release: str
    created: str
    checksums: dict[str, str]  # SHA-256, of every other member
    modified: dict[str, int]  # of each file, in nanoseconds, since `build` knows a rule by that


class ChangeRow(NamedTuple):
    time: str
    who: str
    action: str
    subject: str
    outcome: str
    request: str | None


class TokenRow(NamedTuple):
    name: str
    role: str
    conferences: str
    created: str
    expires: str | None
    revoked: str | None


class RegistryCopy(BaseModel):
    changes: list[ChangeRow] = []
    tokens: list[TokenRow] = []
    erasures: list[list[str]] = []  # the marks of each


def write_backup(path: Path, graph: GraphReader, registry: RegistryCopy, files: Mapping[str, Path]) -> None:
    """Write the graph, and the `files` under their keys as names."""
    for name, file in files.items():
        if not _FILE_NAME.fullmatch(name):
            raise InputError(Notice("backup_file.bad_name", file=file))
    checksums, modified = {}, {name: file.stat().st_mtime_ns for name, file in files.items()}
    members = {
        NODES: _lines(track(graph.nodes(), Notice("backup_file.writing_nodes"))),
        RELATIONSHIPS: _lines(track(graph.relationships(), Notice("backup_file.writing_relationships"))),
        REGISTRY: iter([registry.model_dump_json().encode()]),
    } | {name: _blocks(file) for name, file in files.items()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, blocks in members.items():
            digest = hashlib.sha256()
            with archive.open(name, "w", force_zip64=True) as member:
                for block in blocks:
                    digest.update(block)
                    member.write(block)
            checksums[name] = digest.hexdigest()
        manifest = Manifest(
            format=FORMAT_VERSION,
            release=version("collegium"),
            created=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
            checksums=checksums,
            modified=modified,
        )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))


def _lines(rows: Iterable[CopiedNode | CopiedRelationship]) -> Iterator[bytes]:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    try:
        for row in rows:
            yield f"{encode([*row[:-1], to_json(row.properties)])}\n".encode()
    except ValueError as error:
        raise InputError(Notice("backup_file.bad_value", cause=error)) from error


def _blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(lambda: file.read(1 << 20), b"")


class Backup:
    """A backup that has been read to its end and found undamaged."""

    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive = archive
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > limits.PACKING_RATIO * path.stat().st_size:
            raise ValueError(Notice("backup_file.too_packed", ratio=limits.PACKING_RATIO))
        with archive.open(MANIFEST) as member:
            stated = json.loads(member.read(MANIFEST_BYTES))
        _require_known(path, "backup", stated["format"], FORMAT_VERSION)
        self.manifest = Manifest.model_validate(stated)
        self._check_members()
        self.registry = RegistryCopy.model_validate_json(
            archive.read(REGISTRY) if self._has_registry else "{}"
        )
        self.first = CopiedNode(*next(self._batches(NODES))[0])
        self.graph_id = str(UUID(str(self.first.properties["id"])))
        self.graph_format: int = self.first.properties["format_version"]
        _require_known(path, "graph", self.graph_format, schema.FORMAT)
        if self.graph_format < schema.FIRST_FORMAT:
            raise FormatVersionError(Notice("backup_file.unreleased", path=path, format=self.graph_format))
        self.node_count = 1 + sum(map(len, self.nodes()))
        self.relationship_count = sum(map(len, self.relationships()))

    def nodes(self) -> Iterator[list[CopiedNode]]:
        """Give the nodes in batches, without the first, which describes the graph itself."""
        for number, batch in enumerate(self._batches(NODES)):
            if not all(type(labels) is list and all(map(_is_name, labels)) for labels, _ in batch):
                raise ValueError(Notice("backup_file.bad_labels"))
            yield [CopiedNode(*row) for row in batch[number == 0 :]]

    def relationships(self) -> Iterator[list[CopiedRelationship]]:
        places = range(self.node_count)
        for batch in self._batches(RELATIONSHIPS):
            if not all(
                type(a) is type(b) is int and a in places and b in places and _is_name(kind)
                for a, kind, b, _ in batch
            ):
                raise ValueError(Notice("backup_file.bad_relationship"))
            yield [CopiedRelationship(*row) for row in batch]

    def differs(self, name: str, file: Any) -> bool:
        """Whether an open binary file holds something else than this member should."""
        return hashlib.file_digest(file, "sha256").hexdigest() != self.manifest.checksums[name]

    def unpack(self, name: str, path: Path) -> None:
        with replacing(path, private=True) as draft:
            with self._archive.open(name) as member, draft.open("wb") as file:
                shutil.copyfileobj(member, file)
            os.utime(draft, ns=(self.manifest.modified[name],) * 2)

    @property
    def _has_registry(self) -> bool:
        return self.manifest.format > 1

    def _check_members(self) -> None:
        files = self.manifest.modified
        if not all(map(_FILE_NAME.fullmatch, files)):
            raise ValueError(Notice("backup_file.outside"))
        members = [NODES, RELATIONSHIPS, *files, *([REGISTRY] if self._has_registry else [])]
        if sorted(self._archive.namelist()) != sorted([MANIFEST, *members]):
            raise ValueError(Notice("backup_file.other_members"))
        for name in members:
            with self._archive.open(name) as member:
                if self.differs(name, member):
                    raise ValueError(Notice("backup_file.bad_checksum", name=name))

    def _batches(self, name: str) -> Iterator[list[list[Any]]]:
        with self._archive.open(name) as member:
            lines = iter(lambda: member.readline(limits.DOCUMENT_CHARACTERS), b"")
            for batch in constrained_batches(lines, BATCH_BYTES, BATCH_ROWS, strict=False):
                yield [[*row, from_json(properties)] for *row, properties in map(json.loads, batch)]


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    with path.open("rb") as file:
        try:
            archive = zipfile.ZipFile(file)
            archive.getinfo(MANIFEST)
        except (*_DAMAGE, OSError) as error:
            raise InputError(Notice("backup_file.no_backup", path=path)) from error
        try:
            backup = Backup(archive, path)
        except (*_DAMAGE, AttributeError, OSError, StopIteration) as error:
            has_plain_cause = type(error) in (ValueError, zipfile.BadZipFile)
            code = "backup_file.damaged_so" if has_plain_cause else "backup_file.damaged"
            raise InputError(Notice(code, path=path, cause=error)) from error
        yield backup


def _is_name(value: object) -> bool:
    return type(value) is str and value != ""


def _require_known(path: Path, what: str, given: int, latest: int) -> None:
    if given > latest:
        raise FormatVersionError(Notice(f"backup_file.newer_{what}", path=path, given=given, latest=latest))
