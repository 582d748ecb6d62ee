"""What Collegium adds to Neo4j Browser: a guide, a style sheet and the guide's queries as favourites."""

import io
import shutil
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from jinja2 import Template
from more_itertools import before_and_after

from collegium import cypher
from collegium.notices import Notice
from collegium.runtime.locks import taking_turns
from collegium.text import fingerprint

SOURCES = Path(__file__).with_name("guide")
SAMPLE_PERSON = "Oseltav Linul"


class GuideStep(NamedTuple):
    title: str
    explanation: str
    query: str


def steps() -> list[GuideStep]:
    """The queries of `cypher/browser`, each of which opens with a comment: its title, and an explanation."""
    return [_step(cypher.query(name)) for name in cypher.names("browser")]


def _step(text: str) -> GuideStep:
    comment, query = before_and_after(lambda line: line.startswith("//"), text.strip().splitlines())
    title, *explanation = (line.removeprefix("//").strip() for line in comment)
    return GuideStep(title, " ".join(explanation), "\n".join(query))


def files() -> dict[str, bytes]:
    template = Template((SOURCES / "guide.html.jinja").read_text(encoding="utf-8"), autoescape=True)
    return {
        "guide.html": template.render(steps=steps(), person=SAMPLE_PERSON).encode(),
        "style.grass": (SOURCES / "style.grass").read_bytes(),
        "favourites.zip": _favourites(),
    }


def extended_copy(libraries: Path) -> Path:
    """Unpack Browser's jar and add our files to it, so that Neo4j serves them under /browser/collegium.

    Browser may fetch only from its own origin, and Neo4j serves only the first `browser` on its classpath.
    It serves nothing from a jar whose path has letters outside ASCII.
    """
    added = files()
    folder = libraries.with_name(f"browser-{fingerprint(added)}")
    with taking_turns(libraries.with_name("browser.lock"), Notice("neo4j.unpacking_browser")):
        if not folder.exists():
            shutil.rmtree(draft := libraries.with_name("browser.draft"), ignore_errors=True)
            with ZipFile(next(libraries.glob("neo4j-browser-*.jar"))) as archive:
                archive.extractall(draft)
            (own := draft / "browser" / "collegium").mkdir()
            for name, content in added.items():
                (own / name).write_bytes(content)
            draft.rename(folder)
    return folder


def _favourites() -> bytes:
    # Browser names a favourite by its first comment. A ZipInfo has a fixed date, so the bytes are stable.
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name in cypher.names("browser"):
            archive.writestr(ZipInfo(f"Collegium/{Path(name).name}.cypher"), cypher.query(name))
    return content.getvalue()
