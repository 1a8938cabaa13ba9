"""A chance of winning the match, as it is told to a person."""

from typing import Final, NamedTuple

MARGIN: Final = "win_chance_margin"


class WinChance(NamedTuple):
    value: float  # from 0 to 1, a draw counting half
    margin: float = 0  # to either side, if it comes from a sample of deals

    def __str__(self) -> str:
        """Only what is certain reads as 0% or 100%."""
        if 0 < self.value < 0.01:
            return "under 1%"
        if 0.99 < self.value < 1:
            return "over 99%"
        text, low, high = f"{self.value:.0%}", self.value - self.margin, self.value + self.margin
        if low < 0 or high > 1:
            return f"{text} (at most {high:.0%})" if low < 0 else f"{text} (at least {low:.0%})"
        return f"{text} ±{max(100 * self.margin, 1):.0f}" if self.margin else text

    def figures(self) -> dict[str, float]:
        """For a `Candidate`."""
        return {"win_chance": self.value} | ({MARGIN: self.margin} if self.margin else {})
