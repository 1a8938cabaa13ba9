"""A seed for those who name none."""

from random import SystemRandom


def random_seed() -> int:
    return SystemRandom().randrange(1_000_000_000)
