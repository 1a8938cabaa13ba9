"""One step of the AdamW optimiser."""

import numpy as np

from gwent_cli.ai.master.traits import Floats


def adam_step(
    weights: Floats, gradient: Floats, momentum: Floats, variance: Floats, rate: float, decay: float = 0
) -> None:
    """It changes the weights, and the two running averages that go with them."""
    # The tiny terms keep unused inputs from decaying into denormal numbers, which are slow.
    momentum += 0.1 * (gradient + 1e-20 - momentum)
    variance += 0.005 * (gradient * gradient + 1e-20 - variance)
    weights -= rate * (momentum / (np.sqrt(variance) + 1e-7) + decay * weights)
