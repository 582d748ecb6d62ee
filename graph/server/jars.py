"""Fetch the jars of Neo4j, OpenGDS and Neo4j Browser that `jars.lock` pins, once per user."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pooch

from collegium.errors import GraphError, InputError
from collegium.graph.server.mirror import MavenRepository, repository
from collegium.notices import Notice
from collegium.runtime.locks import taking_turns
from collegium.runtime.progress import announce, track
from collegium.settings import Settings
from collegium.text import fingerprint

LOCK = Path(__file__).with_name("jars.lock")


@dataclass(frozen=True)
class Jar:
    sha256: str
    maven_path: str

    @property
    def file(self) -> str:
        # Neo4j looks for procedures only in its plugins folder.
        folder = "plugins" if self.maven_path.startswith("org/neo4j/gds/") else "lib"
        return f"{folder}/{self.maven_path.rpartition('/')[2]}"


def install(settings: Settings, lock: Path = LOCK) -> Path:
    """The folder that holds `lib` and `plugins`, with every jar present and checked."""
    jars, folder = _pinned(settings, lock)
    if unusable := [letter for letter in str(folder) if ord(letter) > 0xFFFF]:  # such as emoji
        raise InputError(Notice("neo4j.cache_path", cache=settings.cache, letter=unusable[0]))
    for name in ("lib", "plugins"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    with taking_turns(folder / "download.lock", Notice("neo4j.downloading_lock")):
        for leftover in folder.glob("*/tmp*"):
            leftover.unlink()
        if missing := [jar for jar in jars if not _is_intact(folder / jar.file, jar.sha256)]:
            _download(missing, folder, repository(settings))
    return folder


def copy_plugins(installed: Path, home: Path) -> None:
    """Copy them to Neo4j's default folder, since its configuration cannot name a path such as /home/josé."""
    shutil.rmtree(plugins := home / "plugins", ignore_errors=True)
    plugins.mkdir(exist_ok=True)
    for jar in (installed / "plugins").iterdir():
        shutil.copyfile(jar, plugins / jar.name)


def lacking(settings: Settings) -> list[Jar]:
    """The jars that the next start would download."""
    jars, folder = _pinned(settings, LOCK)
    return [jar for jar in jars if not _is_intact(folder / jar.file, jar.sha256)]


def _pinned(settings: Settings, lock: Path) -> tuple[list[Jar], Path]:
    jars = [Jar(*line.split()) for line in lock.read_text(encoding="ascii").splitlines()]
    return jars, settings.cache / "neo4j" / fingerprint(*(jar.sha256 for jar in jars))


def _is_intact(path: Path, sha256: str) -> bool:
    return path.exists() and pooch.file_hash(path) == sha256


def _download(jars: list[Jar], folder: Path, source: MavenRepository) -> None:
    announce(Notice("neo4j.downloading_jars", count=len(jars), folder=folder))
    pooch.get_logger().setLevel("ERROR")
    urls = {jar.file: f"{source.url.rstrip('/')}/{jar.maven_path}" for jar in jars}
    cache = pooch.Pooch(folder, "", {jar.file: jar.sha256 for jar in jars}, urls, retry_if_failed=2)
    downloader = pooch.HTTPDownloader(auth=source.login, timeout=(10, 180), chunk_size=1 << 16)

    def fetch(jar: Jar) -> None:
        try:
            cache.fetch(jar.file, downloader=downloader)
        except (OSError, ValueError) as error:
            notice = Notice(
                "neo4j.download_failed", jar=jar.maven_path, host=source.host, cause=_cause(error)
            )
            raise GraphError(notice) from error

    with ThreadPoolExecutor(8) as pool:
        try:
            list(track(pool.map(fetch, jars), Notice("neo4j.downloading"), len(jars)))
        finally:
            pool.shutdown(cancel_futures=True)


def _cause(error: Exception) -> str:
    if not isinstance(error, OSError):
        return Notice("neo4j.wrong_checksum")
    if (response := getattr(error, "response", None)) is not None:
        return f"HTTP {response.status_code}"
    return error.strerror or type(error).__name__
