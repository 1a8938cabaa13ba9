"""The network: a few dense layers from features to a win chance and a reading of the opposing hand."""

import io
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Final, Self

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import CLUES
from gwent_cli.ai.master.features import FEATURES
from gwent_cli.ai.master.status import STAGES
from gwent_cli.ai.master.traits import Floats
from gwent_cli.errors import GwentError
from gwent_cli.files import describe

FORMAT: Final = 1
SHIPPED: Final = Path(__file__).with_name("weights.npz")
WIDTHS: Final = (FEATURES, 384, 160, 96, STAGES + CLUES)
FEW_POSITIONS: Final = 64
MOST_LOG_ODDS: Final = 12  # so that no guess is a certainty


class Network:
    def __init__(self, parameters: Sequence[Floats]) -> None:
        self.parameters = list(parameters)  # weights and biases in turn

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        parameters = []
        for inputs, outputs in pairwise(WIDTHS):
            spread = 0.01 if outputs == WIDTHS[-1] else (2 / inputs) ** 0.5
            parameters += [rng.normal(0, spread, (inputs, outputs)), np.zeros(outputs)]
        return cls([array.astype(np.float32) for array in parameters])

    def layers(self, features: Floats) -> list[Floats]:
        """Every layer's activations, from the features to the outputs."""
        layers = [features]
        for weights, biases in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            sums = _product(layers[-1], weights)
            sums += biases
            layers.append(sums if biases is self.parameters[-1] else np.maximum(sums, 0, out=sums))
        return layers

    def evaluate(self, features: Floats, stages: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """Each position's win chance, and its clues to the opposing hand."""
        return read_outputs(self.layers(features)[-1], stages)

    def to_bytes(self) -> bytes:
        return pack({f"layer_{n}": array.astype(np.float16) for n, array in enumerate(self.parameters)})


def _product(inputs: Floats, weights: Floats) -> Floats:
    """`inputs @ weights`. A few positions leave most inputs at 0, and their weights need not be read."""
    if len(inputs) <= FEW_POSITIONS and len(weights) == FEATURES:
        (used,) = np.logical_or.reduce(inputs).nonzero()
        inputs, weights = inputs.take(used, 1), weights.take(used, 0)
    product: Floats = inputs.dot(weights)
    return product


def read_outputs(outputs: Floats, stages: NDArray[np.intp]) -> tuple[Floats, Floats]:
    odds = np.minimum(np.maximum(outputs[np.arange(len(outputs)), stages], -MOST_LOG_ODDS), MOST_LOG_ODDS)
    return 1 / (1 + np.exp(-odds)), outputs[:, STAGES:]


@lru_cache(maxsize=4)
def load_network(path: Path = SHIPPED) -> Network:
    return Network(layers_in(unpack(path), "layer", path))


def pack(arrays: Mapping[str, np.ndarray]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, format=np.array(FORMAT), **arrays)  # type: ignore[arg-type]
    return buffer.getvalue()


def unpack(path: Path) -> dict[str, np.ndarray]:
    try:
        with path.open("rb") as file:
            arrays = dict(np.lib.npyio.NpzFile(file, allow_pickle=False))
    except OSError as error:
        raise GwentError(f"cannot be read: {describe(error)}.", path) from None
    except Exception:  # zipfile, zlib and the parser of an array's header each have errors of their own
        raise GwentError("is damaged, or was not written by gwent train.", path) from None
    if not np.array_equal(arrays.get("format", 0), FORMAT):
        raise GwentError(f"is not in format {FORMAT} of gwent train.", path)
    return arrays


def layers_in(arrays: Mapping[str, np.ndarray], name: str, path: Path) -> list[Floats]:
    shapes = [shape for inputs, outputs in pairwise(WIDTHS) for shape in ((inputs, outputs), (outputs,))]
    layers = [np.asarray(arrays.get(f"{name}_{number}", ())) for number in range(len(shapes))]
    if [layer.shape for layer in layers] != shapes or any(layer.dtype.kind != "f" for layer in layers):
        raise GwentError("does not hold a network of the master's shape.", path)
    if not all(np.abs(layer).max() <= np.finfo(np.float16).max for layer in layers):
        raise GwentError("holds a weight that is too large, or is not a number.", path)
    return [layer.astype(np.float32) for layer in layers]
