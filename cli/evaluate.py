"""`evaluate`, under which each recommender adds its own command."""

import click

from collegium.cli.options import shared_options


@click.group()
@shared_options
def evaluate() -> None:
    """Measure every method on your own graph."""


COMMANDS = [evaluate]
