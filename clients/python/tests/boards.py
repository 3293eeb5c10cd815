"""Boards with known answers."""

from itertools import islice, permutations

import numpy as np

from sudokud import Constraint, Variant

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
TWO = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
SECOND = "534678912672195348198342567859763421426851793713924856961537284287419635345286179"
TYPO = "531" + PUZZLE[3:]
CLASH = "555" + PUZZLE[3:]
EMPTY = "." * 81
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
MARKS = "".join(
    digit if given in (".", digit) else "." for given in PUZZLE for digit in "123456789"
)

SMALL = Variant("1.3. 3..2 .14. 4..1", size=4)
SMALL_SOLUTION = "1234341221434321"
# Two solutions without its thermometer.
THERMO = Variant("1234 3412 2.4. 4.2.", size=4, constraints=[Constraint("thermo", "r3c2 r4c2")])


def full_grid(height, width):
    """The rows of a solved board with such boxes."""
    size = height * width
    return [
        [(row % height * width + row // height + column) % size + 1 for column in range(size)]
        for row in range(size)
    ]


def symbols(grid):
    return "".join(".123456789ABCDEFGHIJKLMNOP"[digit] for row in grid for digit in row)


def distinct(count):
    """Puzzles and their solutions, all different, so that a shifted row shows."""
    orders = islice(permutations("123456789"), count)
    tables = [bytes.maketrans(b"123456789", "".join(order).encode()) for order in orders]
    return [[b.encode().translate(t).decode() for t in tables] for b in (PUZZLE, SOLUTION)]


def digits(*boards):
    return np.array([[int(cell) for cell in board.replace(".", "0")] for board in boards])
