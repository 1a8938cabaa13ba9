"""Seeds for those who name none."""

from random import SystemRandom


def random_seed() -> int:
    """Short enough to be printed, and typed again."""
    return SystemRandom().randrange(1_000_000_000)


def secret_seed() -> int:
    """Too large to be found from one's own hand. No seed follows from the last, which a record tells."""
    return SystemRandom().getrandbits(63)
