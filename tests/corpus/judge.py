"""Holds one result of `validate` against a case's truth."""

from typing import Any

from cases import Case, apparent_turns
from truth import harms, parse, solutions, turned, turns

# For each cause, the tags of which a file needs one for it to be true.
CAUSES = {
    "blocking-clause": "leftover-blocking",
    "unit-queen": "leftover-unit wrong-given stray-unit",
    "unit-block": "leftover-unit wrong-given stray-unit",
    "symmetry-breaking": "symmetry-breaking",
    "square-as-auxiliary": "auxiliaries-over-squares",
    "reused-auxiliaries": "reused-auxiliaries",
    "shared-variable": "shared-variables",
    "counts-from-zero": "from-zero",
    "missing-zero": "missing-zero",
    "flipped-sign": "flipped-sign dropped-minus",
    "dropped-signs": "dropped-minus",
    "wrapped-diagonal": "wrap-round",
    "short-line": "last-demanded",
    "line-end-unguarded": "last-square",
    "neighbours-only": "neighbours",
    "self-pair": "self-pair",
    "diagonal-demanded": "diagonal-demand",
    "rooks": "no-diagonals",
    "bishops": "bishops",
    "other-size": "fixed-size",
}

Failure = tuple[str, str]  # its kind, and a detail by which to group it


def false_causes(case: Case, result: dict[str, Any]) -> list[Failure]:
    return [("false cause", name) if name in CAUSES else ("unknown cause", name) for name in result["causes"]
            if set(CAUSES.get(name, "").split()).isdisjoint(case.tags)]


def is_upright(case: Case) -> bool:
    """If not, a file with a slip in its given squares is also an upright one with a stray unit."""
    return apparent_turns(case) == turns(case.sizes[0])[:1]


def is_harmful(mend: str, case: Case, text: str) -> bool:
    n = case.sizes[0]
    wanted = solutions(n, case.queens, case.blocked)
    sides = [wanted]
    if {"wrong-given", "given-forgotten"} & set(case.tags):
        # The given squares then cannot tell which side is up, so any side that looks upright will do.
        sides += [turned(wanted, [turn.index(square) for square in range(n * n)]) for turn in apparent_turns(case)]
    return all(harms(parse(mend)[0], parse(text), case.reading, side) for side in sides)


def failures(case: Case, text: str, result: dict[str, Any]) -> list[Failure]:
    verdict = result["verdict"]
    if verdict not in ("exact", "wrong"):
        return [("excused", case.doubts[0]) if "none" in case.accepted else ("no verdict", f"{verdict}, {case.truth}")]
    if verdict not in case.accepted:
        return [("false verdict", f"{case.truth} called {verdict}")]
    if result["n"] not in (*case.sizes, None):
        return [("false size", verdict)]
    if verdict != case.truth or {"lone-negated-square", "spare-variables"} & set(case.doubts):
        return []  # the file was fairly read in another way, so the author's reading cannot judge the advice
    if {"wrong-given", "given-forgotten"} & set(case.tags) and not is_upright(case):
        result = result | {"causes": [name for name in result["causes"] if not name.startswith("unit-")]}
    mend = (result["spurious"] or {}).get("mend")
    if case.sizes[0] == 1 and result["n"] != 1:
        mend = None  # one square shows no size, so the file is fairly mended as the board that was asked for
    harmful = [("false mend", "removes a solution")] if mend and is_harmful(mend, case, text) else []
    return false_causes(case, result) + harmful
