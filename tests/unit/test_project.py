import re
import subprocess
import sys

import pytest
import yaml
from support import ROOT

from collegium import cypher
from collegium.cli.main import collegium

MAY_IMPORT = {
    "core": "",
    "cypher": "",
    "graph": "cypher",
    "etl": "cypher graph",
    "ml": "cypher graph",
    "service": "cypher graph etl ml",
    "gql": "cypher graph service",
    "cli": "service gql",
}


def source(folder):
    return "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_layers_import_only_what_lies_below(folder):
    imported = set(re.findall(r"(?:from collegium import |(?:from|import) collegium\.)(\w+)", source(folder)))
    assert imported & MAY_IMPORT.keys() <= {folder, *MAY_IMPORT[folder].split()}


def test_help_imports_nothing_heavy():
    script = "import sys, collegium.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"neo4j", "numpy", "pydantic", "sklearn", "strawberry"} & set(loaded)


def test_every_query_is_installed():
    assert len(cypher.names()) == len(list((ROOT / "cypher").rglob("*.cypher")))


def test_every_command_and_option_is_in_the_manual():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for name, command in collegium.commands.items():
        assert f"`{name}" in manual
        assert [
            flag for option in command.params for flag in option.opts if flag[0] == "-" and flag not in manual
        ] == []


def test_compose_has_no_default_secret_and_stays_on_loopback():
    text = (ROOT / "docker-compose.yml").read_text(encoding="utf-8")
    assert set(re.findall(r"\$\{\w*(?:PASSWORD|TOKEN)(..)", text)) == {":?"}
    for service in yaml.safe_load(text)["services"].values():
        assert {"healthcheck", "volumes"} <= service.keys()
        assert all(port.startswith("127.0.0.1:") for port in service["ports"])
