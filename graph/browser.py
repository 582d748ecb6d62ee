"""What Collegium adds to Neo4j Browser: a guide, a style sheet and the guide's queries as favourites."""

import io
import shutil
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from jinja2 import Template

from collegium import cypher
from collegium.files import replacing
from collegium.text import fingerprint

SOURCES = Path(__file__).with_name("guide")
SAMPLE_PERSON = "Oseltav Linul"


class Step(NamedTuple):
    title: str
    explanation: str
    query: str


def steps() -> list[Step]:
    """The queries of `cypher/browser`, each of which opens with a line of title and one of explanation."""
    texts = (cypher.query(name).split("\n", 2) for name in cypher.names("browser"))
    return [Step(*(part.removeprefix("// ").strip() for part in parts)) for parts in texts]


def files() -> dict[str, bytes]:
    template = Template((SOURCES / "guide.html.jinja").read_text(encoding="utf-8"), autoescape=True)
    return {
        "guide.html": template.render(steps=steps(), person=SAMPLE_PERSON).encode(),
        "style.grass": (SOURCES / "style.grass").read_bytes(),
        "favourites.zip": _favourites(),
    }


def extended_jar(libraries: Path) -> Path:
    """A copy of Browser's jar that also holds the files, for Neo4j to serve under /browser/collegium.

    Browser may fetch only from its own origin, and Neo4j serves only the first `browser` on its classpath.
    """
    added = files()
    jar = libraries.with_name(f"browser-{fingerprint(added)}.jar")
    if not jar.exists():
        with replacing(jar) as draft:
            shutil.copyfile(next(libraries.glob("neo4j-browser-*.jar")), draft)
            with ZipFile(draft, "a") as archive:
                for name, content in added.items():
                    archive.writestr(f"browser/collegium/{name}", content)
    return jar


def _favourites() -> bytes:
    # Browser names a favourite by its first comment. A ZipInfo has a fixed date, so the bytes are stable.
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name in cypher.names("browser"):
            archive.writestr(ZipInfo(f"Collegium/{Path(name).name}.cypher"), cypher.query(name))
    return content.getvalue()
