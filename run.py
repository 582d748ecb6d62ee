"""Run Collegium from a checkout with nothing installed but Python.

    python run.py demo         or any other `collegium` command
    python run.py test         all tests, on two cores; further arguments go to pytest
    python run.py test unit    the tests that need no Neo4j
    python run.py lint         ruff on all code, and mypy and import-linter on the source

The first call installs all that is needed into .venv, or into the folder that COLLEGIUM_VENV names.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("COLLEGIUM_VENV") or ROOT / ".venv").resolve()
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
SOURCES = ("cli", "core", "cypher", "etl", "gql", "graph", "ml", "service")
LINTERS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy", "-p", "collegium"),
    ("lint-imports", "--no-cache"),
)
TEST_WORKERS = 2  # each has a Neo4j of its own


def install() -> None:
    """The install links each file, so it is repeated when files or dependencies change."""
    files = sorted(
        str(path) for name in SOURCES for path in (ROOT / name).rglob("*.*") if path.suffix != ".pyc"
    )
    state = hashlib.sha256(os.fsencode("\n".join(files)) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / "collegium-installed"
    if stamp.exists() and stamp.read_text() == state and (ROOT / "build").exists():
        return
    print(f"Installing Collegium into {ENVIRONMENT}. The first time takes a few minutes.", file=sys.stderr)
    if not any(PROGRAMS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, "pip>=23"], check=True, stdout=sys.stderr)
    editable = ["--editable", ".[dev]", "--config-settings", "editable_mode=strict"]
    subprocess.run([*pip, *editable], cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Collegium needs Python 3.11 or later.")
    try:
        install()
    except subprocess.CalledProcessError:
        sys.exit("The install failed. The lines above say why.")
    if arguments[:1] == ["test"]:
        chosen = ["tests/unit" if word == "unit" else word for word in arguments[1:]]
        return subprocess.call([PROGRAMS / "pytest", f"--numprocesses={TEST_WORKERS}", *chosen], cwd=ROOT)
    if arguments[:1] == ["lint"]:
        return max(subprocess.call([PROGRAMS / name, *rest], cwd=ROOT) for name, *rest in LINTERS)
    if os.name != "nt":  # take this process's place, so that signals reach the command
        os.execv(PROGRAMS / "collegium", ["collegium", *arguments])
    return subprocess.call([PROGRAMS / "collegium", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
