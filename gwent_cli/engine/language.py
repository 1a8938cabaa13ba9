"""Effects written as text."""

from gwent_cli.engine.actions import Effect
from gwent_cli.errors import GwentError


def parse_effect(text: str) -> Effect:
    raise GwentError(f"cannot read the effect {text!r}.")
