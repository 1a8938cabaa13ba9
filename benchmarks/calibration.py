"""Are the master's win chances honest? Compares them with the results, in a folder of records."""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from gwent_cli.engine import match_score
from gwent_cli.records.reader import read_record


def main(folder: Path) -> None:
    bands: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    for record in map(read_record, sorted(folder.glob("*.jsonl"))):
        winner = record.winner
        for _, seat, decision, _ in record.steps:
            for move, figures in decision.candidates:
                if move == decision.move and "win_chance" in figures:
                    result = match_score(winner, seat)
                    bands[round(10 * figures["win_chance"])].append((figures["win_chance"], result))
    print("| Called | Mean call | Won | Positions |\n|---|---|---|---|")
    for band, calls in sorted(bands.items()):
        called, won = map(fmean, zip(*calls, strict=True))
        print(f"| {10 * band}% | {called:.1%} | {won:.1%} | {len(calls):,} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
