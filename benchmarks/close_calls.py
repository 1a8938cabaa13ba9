"""When a hint claims an edge, do other seeds choose the same move?

python -m benchmarks.close_calls [--hints 300] [--jobs N]
"""

import argparse
from random import Random
from statistics import fmean

from benchmarks.margins import some_view
from gwent_cli.ai.master.agent import Master
from gwent_cli.coach.hints import hint
from gwent_cli.coach.plans.plan import chances_in, is_close
from gwent_cli.workers.pool import Pool

OTHER_SEEDS = range(1, 5)


def asked_again(seed: int) -> tuple[bool, list[bool]]:
    """Whether the hint claims an edge, and for each other seed whether it allowed for that seed's move."""
    rng = Random(seed)
    while not (view := some_view(rng)).legal_moves()[1:]:
        pass
    chances = chances_in(advice := hint(view))
    close = [move for move, chance in chances.items() if is_close(chances[advice.move], chance)]
    return len(close) == 1, [Master(seed=other).choose(view).move in close for other in OTHER_SEEDS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hints", type=int, default=300)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with Pool(options.jobs) as pool:
        hints = list(pool.map(asked_again, range(options.hints)))
    edges = [all(allowed) for is_edge, allowed in hints if is_edge]
    print(f"{len(edges) / len(hints):.0%} of {len(hints)} hints claim an edge.")
    print(f"All other seeds agree with {fmean(edges):.0%} of those.")
    allowed = fmean(one for _, allowed in hints for one in allowed)
    print(f"Another seed's move is the hinted one, or was called too close, in {allowed:.1%}.")


if __name__ == "__main__":
    main()
