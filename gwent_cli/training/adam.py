"""One step of the AdamW optimiser."""

from typing import Final

import numpy as np

from gwent_cli.ai.master.traits import Floats

MOMENTUM_RATE: Final = 0.1  # 1 - β₁
VARIANCE_RATE: Final = 0.005  # 1 - β₂
EPSILON: Final = 1e-7
TINY: Final = 1e-20  # keeps unused inputs from decaying into denormal numbers, which are slow


def adam_step(
    weights: Floats, gradient: Floats, momentum: Floats, variance: Floats, rate: float, decay: float = 0
) -> None:
    """Update the weights and their two running averages in place."""
    momentum += MOMENTUM_RATE * (gradient + TINY - momentum)
    variance += VARIANCE_RATE * (gradient * gradient + TINY - variance)
    weights -= rate * (momentum / (np.sqrt(variance) + EPSILON) + decay * weights)
