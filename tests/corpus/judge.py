"""Holds one result of `validate` against a case's truth."""

import re
from typing import Any

from cases import Case, apparent_turns
from truth import harms, parse, solutions, turned

# Each cause: how its sentence is known, and the tags of which a file needs one for it to be true.
CAUSES = {
    "blocking-clause": ("blocking clause", "leftover-blocking"),
    "unit-clause": ("unit clause", "leftover-unit wrong-given stray-unit"),
    "symmetry-breaking": ("symmetry breaking", "symmetry-breaking"),
    "square-as-auxiliary": ("also used as an auxiliary", "auxiliaries-over-squares"),
    "reused-auxiliaries": ("reused between lines", "reused-auxiliaries"),
    "shared-variable": ("share a variable", "shared-variables"),
    "from-zero": ("variables from 0", "from-zero"),
    "missing-zero": ("0 is missing", "missing-zero"),
    "one-sign": (r"signs were dropped: 1 clause|flipped", "flipped-sign dropped-minus"),
    "dropped-minus": (r"signs (were )?dropped(?!: 1 clause)", "dropped-minus"),
    "wrap-round": ("wraps round|runs on into the next[.]", "wrap-round"),
    "short-demand": ("leaves out one square", "last-demanded"),
    "last-square": ("last square of each line", "last-square"),
    "neighbours": ("Only neighbouring", "neighbours"),
    "self-pair": ("paired with itself", "self-pair"),
    "diagonal-demand": ("demands a queen on a diagonal", "diagonal-demand"),
    "rooks": ("places rooks", "no-diagonals"),
    "bishops": ("places bishops", "bishops"),
    "other-size": ("for another size", "fixed-size"),
}
# Sentences in the place of a cause that blame no slip.
BLAMELESS = ("However it is read|In whatever order|The order of the squares is a guess|The numbering is a guess|"
             "It has a variable for each square")

Failure = tuple[str, str]  # its kind, and a detail by which to group it


def false_causes(case: Case, result: dict[str, Any]) -> list[Failure]:
    causes = {result["cause"], (result["lost"] or {}).get("cause")} - {None}
    said = " ".join([*causes, (result["spurious"] or {}).get("advice") or ""])
    blamed = [name for name, (sentence, _) in CAUSES.items() if re.search(sentence, said)]
    known = "|".join([BLAMELESS, *(sentence for sentence, _ in CAUSES.values())])
    return ([("false cause", name) for name in blamed if set(CAUSES[name][1].split()).isdisjoint(case.tags)]
            + [("unknown cause", cause[:40]) for cause in causes if not re.search(known, cause)])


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
    mend = (result["spurious"] or {}).get("mend")
    if case.sizes[0] == 1 and result["n"] != 1:
        mend = None  # one square shows no size, so the file is fairly mended as the board that was asked for
    harmful = [("false mend", "removes a solution")] if mend and is_harmful(mend, case, text) else []
    return false_causes(case, result) + harmful
