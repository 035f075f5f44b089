"""A solver to start from: it plays the first code that fits every clue.

mastermind evaluate --command "python3 examples/solver.py"
"""

import os
import sys
from functools import cache
from itertools import permutations, product

PEGS = int(os.environ["MASTERMIND_PEGS"])
SYMBOLS = os.environ["MASTERMIND_SYMBOLS"]
REPEATS = os.environ["MASTERMIND_REPEATS"] == "yes"
CLUES = os.environ["MASTERMIND_CLUES"]

Rows = tuple[tuple[str, str], ...]


def score(secret: str, guess: str) -> str:
    unmatched = [own for own, peg in zip(secret, guess) if own != peg]
    marks = ""
    for own, peg in zip(secret, guess):
        if own == peg:
            marks += "c"
        elif peg in unmatched and CLUES != "correct":
            unmatched.remove(peg)
            marks += "m"
        else:
            marks += "-"
    return marks if CLUES == "places" else "".join(sorted(marks.replace("-", ""))) or "-"


@cache
def fitting(rows: Rows) -> list[str]:
    """Remembered, because games share their first rows."""
    if not rows:
        codes = product(SYMBOLS, repeat=PEGS) if REPEATS else permutations(SYMBOLS, PEGS)
        return ["".join(code) for code in codes]
    guess, clue = rows[-1]
    return [code for code in fitting(rows[:-1]) if score(code, guess) == clue]


def main() -> None:
    rows: Rows = ()
    while True:
        guess = fitting(rows)[0]
        print(guess, flush=True)
        clue = sys.stdin.readline().strip()
        if not clue:
            return
        rows = () if clue == "c" * PEGS else (*rows, (guess, clue))


if __name__ == "__main__":
    main()
