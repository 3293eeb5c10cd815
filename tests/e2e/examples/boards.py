"""Writes COUNT boards, good and bad, and what an example client should print for them."""

import sys
from collections.abc import Iterator
from itertools import cycle, islice, permutations
from pathlib import Path

DIGITS = b"123456789"
PUZZLE = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = b"534678912672195348198342567859761423426853791713924856961537284287419635345286179"
FIRST_GRID = b"123456789456789123789123456214365897365897214897214365531642978642978531978531642"

ODD_BOARDS = [
    (b"." * 81, b"OUTCOME_MULTIPLE\t" + FIRST_GRID),
    (b"531" + PUZZLE[3:], b"OUTCOME_UNSOLVABLE\t"),
    (b"535" + PUZZLE[3:], b"OUTCOME_CONFLICT\t(detail)"),
    (PUZZLE[1:], b"OUTCOME_MALFORMED\t(detail)"),
    (b"\xff" + PUZZLE[1:], b"OUTCOME_MALFORMED\t(detail)"),
    (b"", b"OUTCOME_MALFORMED\t(detail)"),
    (PUZZLE + b"\r", b"OUTCOME_UNIQUE\t" + SOLUTION),
]


def cases() -> Iterator[tuple[bytes, bytes]]:
    """Renaming digits gives boards that differ, with answers known without a solver."""
    odd_boards = cycle(ODD_BOARDS)
    for number, digits in enumerate(cycle(permutations(DIGITS))):
        rename = bytes.maketrans(DIGITS, bytes(digits))
        yield PUZZLE.translate(rename), b"OUTCOME_UNIQUE\t" + SOLUTION.translate(rename)
        if number % 100 == 0:
            yield next(odd_boards)


def main(count: str, boards_path: str, expected_path: str) -> None:
    with Path(boards_path).open("wb") as boards, Path(expected_path).open("wb") as expected:
        expected.write(b"example\tOUTCOME_UNIQUE\t%b\n" % SOLUTION)
        for line, (board, answer) in enumerate(islice(cases(), int(count)), start=1):
            boards.write(board + b"\n")
            expected.write(b"%d\t%b\n" % (line, answer))


if __name__ == "__main__":
    main(*sys.argv[1:])
