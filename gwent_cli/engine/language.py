"""Effects written as text. Python's parser finds the shape; only the words listed here mean anything."""

import ast
import operator
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from gwent_cli.cards import limits
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.flags import ABILITY_FLAGS
from gwent_cli.engine import actions, filters, selectors, zones
from gwent_cli.engine.actions import Action, Effect, Recipient, Repeat
from gwent_cli.engine.filters import Trait
from gwent_cli.engine.selectors import Choose, Selector
from gwent_cli.engine.zones import Zones
from gwent_cli.errors import GwentError, did_you_mean

DEEPEST: Final = 40
LARGEST_NUMBER: Final = 100

Value = Action | Selector | Trait | Recipient | int | str


class CardId(str):
    """Text in quotes that must be the id of a card."""


class AbilityName(str):
    """Text in quotes that must be an ability."""


class Signature(NamedTuple):
    build: Callable[..., Value]
    needs: tuple[type, ...]
    may_take: tuple[type, ...] = ()


CALLS: Final = {
    "Draw": Signature(actions.Draw, (int,), (Recipient,)),
    "Give": Signature(actions.Give, (Selector,), (Recipient,)),
    "Summon": Signature(actions.Summon, (Selector,), (Recipient,)),
    "Shuffle": Signature(actions.Shuffle, (Selector,), (Recipient,)),
    "Destroy": Signature(actions.Destroy, (Selector,)),
    "ClearWeather": Signature(actions.ClearWeather, ()),
    "Create": Signature(selectors.Create, (CardId,)),
    "Copy": Signature(selectors.Copy, (Selector,)),
    "Random": Signature(selectors.Random, (Selector,), (int,)),
    "Choose": Signature(selectors.Choose, (Selector,)),
    "Strongest": Signature(selectors.Strongest, (Selector,)),
    "Totalling": Signature(selectors.Totalling, (Selector, int)),
    "Else": Signature(selectors.Else, (Selector, Selector)),
    "Named": Signature(filters.Named, (CardId,)),
    "Has": Signature(filters.Has, (AbilityName,)),
}
CONSTANTS: Final[dict[str, Value]] = {
    **{word.name: word for word in vars(zones).values() if isinstance(word, Zones)},
    **{word.name: word for word in vars(filters).values() if isinstance(word, Trait)},
    **Recipient.__members__,
    "THIS": zones.THIS,
}
SET_OPERATORS: Final = {ast.BitAnd: operator.and_, ast.BitOr: operator.or_, ast.Sub: operator.sub}
KIND_NAMES: Final = {
    Selector: "cards",
    Recipient: "OWN, OPPONENT or HOLDER",
    int: "a number",
    CardId: "a card's id in quotes",
    AbilityName: "an ability in quotes",
}


def parse_effect(text: str, cards: CardSet | None = None) -> Effect:
    """The comma-separated actions of an effect. Given `cards`, the ids it names are checked too."""
    if len(text) > limits.TEXT_LENGTH:
        raise GwentError(f"the effect is past the limit of {limits.TEXT_LENGTH:,} letters.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise GwentError(
            f"the effect {text[:80]!r} cannot be read: check its brackets, quotes and commas."
        ) from None
    parser = Parser(text.strip(), cards)
    effect = tuple(parser.action(node) for node in (tree.elts if isinstance(tree, ast.Tuple) else [tree]))
    if not effect:
        raise GwentError("the effect holds no action.")
    return effect


@dataclass(frozen=True)
class Parser:
    text: str
    cards: CardSet | None

    def action(self, node: ast.expr) -> Action:
        action = self.value(node, 0)
        if not isinstance(action, Action):
            raise self.fault(node, "is no action. Start with one such as Give, Summon or Destroy.")
        if sum(isinstance(word, Choose) for word in action.walk()) > 1:
            raise self.fault(node, "has more than one Choose. Split it into two actions.")
        return action

    def value(self, node: ast.expr, depth: int) -> Value:
        if depth > DEEPEST:
            raise GwentError(f"the effect is nested past the limit of {DEEPEST} levels.")
        match node:
            case ast.Constant(value=str(text)):
                return text
            case ast.Constant(value=int(number)) if not isinstance(number, bool):
                if not 1 <= number <= LARGEST_NUMBER:
                    raise self.fault(node, f"is outside the limits of 1 to {LARGEST_NUMBER}.")
                return number
            case ast.Name(id=name) if name in CONSTANTS:
                return CONSTANTS[name]
            case ast.Call(func=ast.Name(id=name), args=parts, keywords=[]) if name in CALLS:
                return self.call(name, [self.value(part, depth + 1) for part in parts], node)
            case ast.BinOp(left=left, op=ast.Mult(), right=right):
                return self.repeated(self.value(left, depth + 1), self.value(right, depth + 1), node)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in SET_OPERATORS:
                return self.combined(self.value(left, depth + 1), self.value(right, depth + 1), node)
            case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)) if name in CALLS:
                raise self.fault(node, f"should be written {usage(name)}.")
            case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)) if name not in CONSTANTS:
                raise GwentError(f"effects have no word {name!r}.{did_you_mean(name, [*CALLS, *CONSTANTS])}")
        raise self.fault(node, "is not part of the effect language.")

    def call(self, name: str, values: list[Value], node: ast.expr) -> Value:
        build, needs, may_take = CALLS[name]
        kinds = needs + may_take
        pairs = list(zip(values, kinds, strict=False))
        if not len(needs) <= len(values) <= len(kinds) or not all(self.fits(*pair) for pair in pairs):
            raise self.fault(node, f"should be written {usage(name)}.")
        return build(*values)

    def fits(self, value: Value, kind: type) -> bool:
        if not isinstance(value, str):
            return isinstance(value, kind)
        if kind is CardId and self.cards:
            self.cards.card(value)
        if kind is AbilityName and value not in ABILITY_FLAGS.values():
            raise GwentError(f"there is no ability {value!r}.{did_you_mean(value, ABILITY_FLAGS.values())}")
        return kind in (CardId, AbilityName)

    def repeated(self, left: Value, right: Value, node: ast.expr) -> Value:
        what, times = (right, left) if isinstance(left, int) else (left, right)
        if isinstance(what, Choose):
            raise self.fault(node, "would pick one card. To pick again, repeat the whole action.")
        if not isinstance(times, int) or not isinstance(what, Action | Selector):
            raise self.fault(node, "should be an action or cards, times a number.")
        return Repeat(what, times) if isinstance(what, Action) else what * times

    def combined(self, left: Any, right: Any, node: ast.BinOp) -> Value:
        if isinstance(node.op, ast.BitAnd) and isinstance(left, Trait) and isinstance(right, Selector):
            left, right = right, left
        alike = any(isinstance(left, kind) and isinstance(right, kind) for kind in (Selector, Trait))
        is_filter = (
            isinstance(left, Selector) and isinstance(right, Trait) and not isinstance(node.op, ast.BitOr)
        )
        if not alike and not is_filter:
            raise self.fault(node, "joins things that do not go together. Brackets may help.")
        joined: Value = SET_OPERATORS[type(node.op)](left, right)
        return joined

    def fault(self, node: ast.expr, complaint: str) -> GwentError:
        written = ast.get_source_segment(self.text, node) or self.text
        return GwentError(f"in the effect, {written[:80]!r} {complaint}")


def usage(name: str) -> str:
    _, needs, may_take = CALLS[name]
    optional = "".join(f"[, {KIND_NAMES[kind]}]" for kind in may_take)
    return f"{name}({', '.join(KIND_NAMES[kind] for kind in needs)}{optional})"
