"""Rewrite graph/server/jars.lock after a change of the versions below. Needs Maven, which users do not."""

import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

NEO4J, BROWSER, GDS = "5.26.30", "5.24.0", "2.13.9"
GDS_MODULES = ["proc", "proc-sysinfo", "opengds-extension", "open-model-catalog", "open-write-services"]

# Neo4j comes first, so that its version wins wherever GDS shares a library with it.
ROOTS = [
    ("org.neo4j", "neo4j", NEO4J),
    ("org.neo4j.client", "neo4j-browser", BROWSER),
    *(("org.neo4j.gds", module, GDS) for module in GDS_MODULES),
]
DEPENDENCY = "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>collegium</groupId><artifactId>server</artifactId><version>1</version>
<dependencies>{}</dependencies></project>"""


def resolve(scratch: Path, repository: Path) -> list[Path]:
    (scratch / "pom.xml").write_text(POM.format("".join(DEPENDENCY.format(*root) for root in ROOTS)))
    options = [f"-Dmaven.repo.local={repository}", "-DincludeScope=runtime", "-Dmdep.outputFile=classpath"]
    command = ["mvn", "--batch-mode", "--quiet", "--strict-checksums", "dependency:build-classpath"]
    subprocess.run([*command, *options], cwd=scratch, check=True)
    return sorted(map(Path, (scratch / "classpath").read_text().split(os.pathsep)))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        repository = Path(scratch, "repository")
        lines = [
            f"{hashlib.sha256(jar.read_bytes()).hexdigest()}  {jar.relative_to(repository).as_posix()}\n"
            for jar in resolve(Path(scratch), repository)
        ]
    (Path(__file__).parent.parent / "graph/server/jars.lock").write_text("".join(lines))


if __name__ == "__main__":
    main()
