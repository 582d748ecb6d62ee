"""Which Maven repository the jars come from."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from defusedxml import ElementTree
from jgo.config import GlobalSettings
from jgo.constants import MAVEN_CENTRAL_URL

from collegium.errors import InputError
from collegium.notices import Notice
from collegium.settings import Settings


@dataclass(frozen=True)
class MavenRepository:
    url: str
    login: tuple[str, str] | None = None

    @property
    def host(self) -> str:
        """The part that is safe to print, since the URL may hold a password."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def repository(settings: Settings) -> MavenRepository:
    """Collegium's own setting, else Maven's mirror of Central, else jgo's, else jgo's default."""
    if settings.maven_mirror:
        return MavenRepository(settings.maven_mirror)
    return _maven_mirror(Path.home() / ".m2" / "settings.xml") or MavenRepository(
        GlobalSettings.load().repositories.get("central", MAVEN_CENTRAL_URL)
    )


def _maven_mirror(path: Path) -> MavenRepository | None:
    if not path.is_file():
        return None
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(Notice("neo4j.bad_maven_settings", path=path, cause=error)) from None

    def entries(tag: str) -> list[dict[str, str]]:
        return [
            {child.tag.rpartition("}")[2]: _expand(child.text or "") for child in element}
            for element in root.iterfind(f"{{*}}{tag}s/{{*}}{tag}")
        ]

    # As in Maven, a mirror of exactly "central" beats a pattern that stands before it.
    for mirror in sorted(entries("mirror"), key=lambda entry: entry.get("mirrorOf") != "central"):
        covered = {name.strip() for name in mirror.get("mirrorOf", "").split(",")}
        if covered & {"central", "*", "external:*"} and "!central" not in covered and "url" in mirror:
            logins = {
                server.get("id"): (server["username"], server.get("password", ""))
                for server in entries("server")
                if "username" in server
            }
            return MavenRepository(mirror["url"], logins.get(mirror.get("id")))
    return None


def _expand(text: str) -> str:
    return re.sub(r"\$\{env\.(\w+)}", lambda match: os.environ.get(match[1], match[0]), text.strip())
