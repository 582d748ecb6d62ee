"""Read a conflict policy, and keep the integrator's own rules in the home."""

import tomllib
from dataclasses import fields, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from collegium import limits
from collegium.answers.reviewers.policy import Policy
from collegium.errors import InputError, require_choice
from collegium.etl.readers.source import Source, naming
from collegium.tables.cells import split_list

PRESETS = {path.stem: path for path in sorted(Path(__file__).with_name("presets").glob("*.toml"))}


def preset(name: str) -> Policy:
    require_choice("preset policy", key := name.strip().lower(), ["default", *PRESETS])
    return read_policy(PRESETS[key]) if key in PRESETS else Policy()


def read_policy(path: Path) -> Policy:
    """A rule that is a `.cypher` file comes back as its whole path."""
    with naming(path):
        try:
            given = {name.lower(): value for name, value in tomllib.loads(read_small(path)).items()}
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"it is not TOML: {error}") from None
        if not given:
            raise InputError("it holds no settings")
        for name in given:
            require_choice("setting", name, [each.name for each in fields(Policy)])
        try:
            rules = {"rules": split_list(given["rules"])} if "rules" in given else {}
            policy = TypeAdapter(Policy).validate_python(given | rules)
        except ValidationError as error:
            raise InputError(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}") from None
        except ValueError as error:
            raise InputError(f"rules: {error}") from None
    named = (str(path.parent / rule) if is_rule_file(rule) else rule for rule in policy.rules)
    return replace(policy, rules=tuple(named))


def is_rule_file(rule: str) -> bool:
    return rule.lower().endswith(".cypher")


def read_small(path: Path) -> str:
    if path.is_file() and path.stat().st_size > limits.SETTINGS_BYTES:
        raise InputError(f"it is over {limits.SETTINGS_BYTES:,} bytes")
    return Source(path).text()
