"""Prints boardref's speed beside its peers', as a Markdown table."""

import argparse
import importlib
from pathlib import Path

from race import Row

AREAS = sorted(path.stem.removeprefix("rows_") for path in Path(__file__).parent.glob("rows_*.py"))


def scaled(rate: float) -> str:
    return f"{rate / 1e6:#.3g} M" if rate >= 1e6 else f"{rate / 1e3:.0f} k"


def line(row: Row, rounds: int) -> str:
    ours, peer = row.race(rounds)
    ratio = ours / peer
    target = f"{row.target:g}×{'' if ratio >= row.target else ', missed'}" if row.target else ""
    times = f"{ratio:.{2 if ratio < 10 else 1 if ratio < 100 else 0}f}×"
    rates = f"{scaled(ours)} {row.unit}/s | {row.peer.name}, {scaled(peer)}"
    return f"| {row.workload} | {rates} | **{times}** | {target} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder that docs/performance.md describes")
    parser.add_argument("--only", choices=AREAS, action="append", help="run these rows alone")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    print("| from Python | ours | peer | ratio | target |\n| --- | ---: | --- | ---: | ---: |")
    for area in arguments.only or AREAS:
        for row in importlib.import_module(f"rows_{area}").rows(arguments.corpus):
            print(line(row, arguments.rounds), flush=True)


if __name__ == "__main__":
    main()
