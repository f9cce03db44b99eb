"""Measures whether the time of `decode` follows the length of the answer, whatever the size of the board."""

from pathlib import Path

from measure import race
from table import cost

BYTES = 30_000_000


def decode(size):
    """A command that decodes BYTES of models with only their true literals. `size` is 2 modulo 6."""
    half = size // 2
    top = [(half - 1 + 2 * row) % size for row in range(half)]
    columns = top + [size - 1 - column for column in reversed(top)]
    model = "v " + " ".join(str(row * size + column + 1) for row, column in enumerate(columns)) + " 0\n"
    Path(f"{size}.ans").write_text(model * (BYTES // len(model)))
    return f"queensat decode {size} {size}.ans --format line -o /dev/null"


def decoding(_):
    large, small = race([decode(2000), decode(200)], 3, "1 distinct solution")
    cost(f"`decode 2000`, {BYTES // 10**6} MB of short models", "as many bytes at N = 200", large, small)
