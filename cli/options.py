"""Options that several commands share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from collegium.runtime import files
from collegium.runtime.decoding import UTF8

if TYPE_CHECKING:
    from collegium.service.workspace import Workspace

F = TypeVar("F", bound=Callable[..., Any])

_READ_IN_A_HOME = ("neo4j", "models", "rules", "harvests", "service.sqlite")


class _Input(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        files.require_not_output(Path(value))
        return super().convert(value, param, ctx)


class OutputPath(click.Path):
    """A file to write, which the command then refuses to read. Its option must be eager, to come first."""

    def written(self, path: Path) -> list[Path]:
        return [path]

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        converted = super().convert(value, param, ctx)
        for path in self.written(Path(value)):
            click.get_current_context().with_resource(files.output(path))
        return converted


class _OutputWithAlternates(OutputPath):
    def written(self, path: Path) -> list[Path]:
        return [path, alternates_path(path)]


def alternates_path(out: Path) -> Path:
    return out.with_stem(f"{out.stem}.alternates")


FILE = _Input(exists=True, dir_okay=False, path_type=Path)
FILE_OR_FOLDER = _Input(exists=True, path_type=Path)
OUTPUT = OutputPath(dir_okay=False, writable=True, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

top = click.option("--top", default=10, metavar="N", help="How many to give. Weak ones are marked.")
run = click.option("--run", type=int, metavar="N", help="By default the latest.")
allow_partial = click.option(
    "--allow-partial",
    is_flag=True,
    help="If not every seat can be filled, fill what can be, and spread the gaps.",
)
encoding = click.option("--encoding", default=UTF8, help="Of text files, such as gb18030 or utf-16.")
out_with_alternates = click.option(
    "--out",
    type=_OutputWithAlternates(dir_okay=False, writable=True, path_type=Path),
    is_eager=True,
    help="Write the result to this CSV file.",
)


def method(default: str) -> Callable[[F], F]:
    return click.option("--method", default=default, help="How to score.")


def pairs(flag: str, help: str) -> Callable[[F], F]:
    return click.option(flag, nargs=2, multiple=True, metavar="PAPER REVIEWER", help=help)


def out(help: str = "Write the result to this CSV file.", *, required: bool = False) -> Callable[[F], F]:
    return click.option("--out", type=OUTPUT, is_eager=True, required=required, help=help)


def share(command: click.Command) -> None:
    """Give a command `--home` and `--json`, which can then stand before or after its name."""
    remembered = partial(click.Option, callback=_remember, expose_value=False)
    command.params.append(remembered(["--home"], type=FOLDER, help="In place of COLLEGIUM_HOME."))
    command.params.append(remembered(["--json"], is_flag=True, help="Print JSON."))


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        context.meta[f"collegium.{option.name}"] = value


def wants_json() -> bool:
    return "collegium.json" in click.get_current_context().meta


def workspace() -> "Workspace":
    """The chosen home, which is closed when the command ends."""
    from collegium.service.workspace import Workspace

    context = click.get_current_context()
    chosen = context.with_resource(Workspace.at(context.meta.get("collegium.home")))
    for name in _READ_IN_A_HOME:
        files.require_not_output(chosen.settings.home / name)
    return chosen


def answering(step: str) -> "Workspace":
    """The chosen home, after a warning if this step of its build is stale or unfinished."""
    from collegium.service.freshness import warn_if_stale

    warn_if_stale(chosen := workspace(), step, needed=False)  # the service says so if it has no model
    return chosen


def require_one(**given: object) -> None:
    if sum(value is not None for value in given.values()) != 1:
        names = [name if name.isupper() else f"--{name}" for name in given]
        raise click.UsageError(f"Give exactly one of {', '.join(names[:-1])} or {names[-1]}.")
