"""Conflict policies, and the integrator's own rules, which are files in the home's `rules` folder."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from collegium.answers.reviewers.policy import FIXED_RULES, RULES, Policy
from collegium.errors import InputError, require_choice
from collegium.etl.readers.solver_inputs import policies
from collegium.etl.readers.solver_inputs.policies import preset as preset
from collegium.etl.readers.source import naming
from collegium.graph.analytics.conflicts import check_rule
from collegium.notices import Notice, some
from collegium.runtime.files import replacing
from collegium.service.reviewers.committee.conferences import find_conference, list_conferences
from collegium.service.workspace import Workspace

_RESERVED = (*FIXED_RULES, *RULES, "declared", "same_person")


def presets() -> list[str]:
    return ["default", *policies.PRESETS]


def read_policy(
    workspace: Workspace, source: str | None, extra_rules: Sequence[str] = (), conference: str | None = None
) -> Policy:
    """Read a preset or a TOML file. Rules given as `.cypher` files are installed, and then go by name."""
    is_file = source and (Path(source).suffix or Path(source).is_file())
    policy = policies.read_policy(Path(source or "")) if is_file else preset(source or "default")
    with naming(source or Notice("conflicts.the_policy")):
        return _with_rules(workspace, policy, extra_rules, conference and conference.strip())


@contextmanager
def installing(workspace: Workspace) -> Iterator[None]:
    """Wrap a command that may install rules. If it fails, the installed rules are put back."""
    before = {path: (path.read_bytes(), path.stat()) for path in installed_rules(workspace).values()}
    try:
        yield
    except BaseException:
        for path in installed_rules(workspace).values():
            if path not in before:
                path.unlink()
            elif path.stat().st_mtime_ns != (old := before[path])[1].st_mtime_ns:
                path.write_bytes(old[0])
                os.utime(path, ns=(old[1].st_atime_ns, old[1].st_mtime_ns))  # builds go by it
        raise


def amended(workspace: Workspace, conference: str, extra_rules: Sequence[str]) -> Policy:
    in_force = find_conference(workspace, conference).policy
    return _with_rules(workspace, in_force, extra_rules, conference.strip())


def checked(workspace: Workspace, policy: Policy) -> Policy:
    """Refuse unknown rules, spell each in one way, and drop those that always hold."""
    rules = dict.fromkeys(map(_rule_name, policy.rules))
    chosen = tuple(rule for rule in rules if rule not in (*FIXED_RULES, "declared"))
    for rule in chosen:
        require_choice("conflict rule", rule, [*RULES, *installed_rules(workspace)])
    return replace(policy, rules=chosen)


def installed_rules(workspace: Workspace) -> dict[str, Path]:
    paths = sorted((workspace.settings.home / "rules").glob("[!.]*.cypher"))
    return {name: path for path in paths if (name := _rule_name(path.stem)) not in _RESERVED}


def custom_queries(workspace: Workspace, policy: Policy) -> dict[str, str]:
    return {name: _query(path) for name, path in installed_rules(workspace).items() if name in policy.rules}


def _with_rules(workspace: Workspace, policy: Policy, extra: Sequence[str], conference: str | None) -> Policy:
    rules = (*policy.rules, *extra)
    names = (
        _install(workspace, Path(rule), conference) if policies.is_rule_file(rule) else rule for rule in rules
    )
    return checked(workspace, replace(policy, rules=tuple(names)))


def _install(workspace: Workspace, path: Path, conference: str | None) -> str:
    if (name := _rule_name(path.stem)) in _RESERVED:
        raise InputError(Notice("conflicts.rule_built_in", file=path, rule=name))
    query = _query(path)
    installed = installed_rules(workspace).get(name)
    users = [other.name for other in list_conferences(workspace) if name in other.policy.rules]
    if installed and _query(installed) != query and (others := [key for key in users if key != conference]):
        raise InputError(Notice("conflicts.rule_in_use", file=path, rule=name, conferences=some(others)))
    workspace.graph.transaction(lambda graph: check_rule(graph, name, query))
    with replacing(workspace.settings.home / "rules" / f"{name}.cypher") as draft:
        draft.write_text(query, encoding="utf-8")
    return name


def _query(path: Path) -> str:
    with naming(path):
        return policies.read_small(path)


def _rule_name(text: str) -> str:
    return re.sub(r"\W+", "_", text.strip().lower())
