"""Writes N-Queens formulas as users do, right and wrong, and counts how `queensat validate` errs on them."""

import argparse
import csv
import json
import shlex
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import asdict, fields
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from cases import Case, make_case
from judge import Failure, failures

FATAL = ("crash", "false verdict", "false size", "false cause", "false mend", "unknown cause")
WORDS = ("flags", "accepted", "doubts", "tags")
NUMBERS = ("sizes", "queens", "blocked", "reading")


def write_case(folder: Path, seed: int, index: int) -> dict[str, str]:
    case, text = make_case(seed, index)
    (folder / case.name).write_text(text)
    return {key: " ".join(value) if key in WORDS else json.dumps(value) if key in NUMBERS else value
            for key, value in asdict(case).items()}


def read_cases(folder: Path) -> list[Case]:
    with open(folder / "cases.tsv", newline="") as table:
        rows: list[dict[str, Any]] = list(csv.DictReader(table, delimiter="\t"))
    for row in rows:
        row |= {key: row[key].split() for key in WORDS} | {key: json.loads(row[key]) for key in NUMBERS}
    return [Case(**row) for row in rows]


def generate(options: argparse.Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    with Pool(options.jobs) as pool:
        rows = pool.map(partial(write_case, options.folder, options.seed), options.cases or range(options.count), 20)
    with open(options.folder / "cases.tsv", "w", newline="") as table:
        writer = csv.DictWriter(table, [field.name for field in fields(Case)], delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    print(f"{len(rows)} cases, {sum(row['truth'] == 'exact' for row in rows)} exact, "
          f"{sum(bool(row['doubts']) for row in rows)} with more than one acceptable result")
    return 0


def command(options: argparse.Namespace, case: Case) -> list[str]:
    return [options.queensat, "validate", str(options.folder / case.name), *case.flags]


def judge_case(options: argparse.Namespace, case: Case) -> list[Failure]:
    run = subprocess.run([*command(options, case), "--format", "json", "--time-limit", options.time_limit],
                         capture_output=True, text=True)
    if run.returncode not in range(4) or not run.stdout:
        return [("crash", f"status {run.returncode}")]
    return failures(case, (options.folder / case.name).read_text(), json.loads(run.stdout))


def is_chosen(case: Case, only: list[str]) -> bool:
    words = {case.truth, str(int(Path(case.name).stem)), Path(case.name).stem, *case.tags, *case.doubts}
    return all(words.intersection(choice.split(",")) for choice in only)


def judge(options: argparse.Namespace) -> int:
    cases = [case for case in read_cases(options.folder)[: options.first] if is_chosen(case, options.only)]
    if not cases:
        sys.exit("no case is chosen")
    groups: dict[Failure, list[Case]] = defaultdict(list)
    with Pool(options.jobs) as pool:
        for case, found in zip(cases, pool.imap(partial(judge_case, options), cases, 5)):
            for failure in found:
                groups[failure].append(case)

    totals: Counter[str] = Counter()
    for (kind, detail), members in sorted(groups.items()):
        totals[kind] += len(members)
        common = Counter(tag for case in members for tag in case.tags).most_common(8)
        print(f"\n{kind}: {detail} ({len(members)}); " + ", ".join(f"{tag} {times}" for tag, times in common))
        for case in [] if kind == "excused" else sorted(members[: options.show], key=lambda case: case.tags):
            print(f"  {shlex.join(command(options, case))}  # {' '.join(case.tags + case.doubts)}")

    decided = len(cases) - totals["no verdict"] - totals["excused"] - totals["crash"]
    share = decided / max(1, len(cases) - totals["excused"])
    counts = ", ".join(f"{kind}: {totals[kind]}" for kind in (*FATAL, "no verdict", "excused"))
    print(f"\n{len(cases)} cases. {counts}")
    print(f"A verdict for {decided / len(cases):.1%} of all, and for {share:.1%} without those excused.")
    return int(any(totals[kind] for kind in FATAL) or totals["no verdict"] > 0 and share < options.least)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    generating = commands.add_parser("generate", help="write the files and cases.tsv, which holds their truth")
    generating.set_defaults(run=generate)
    generating.add_argument("--count", type=int, default=10000)
    generating.add_argument("--seed", type=int, default=1)
    generating.add_argument("--cases", type=int, nargs="+", metavar="N", help="only the cases with these numbers")
    judging = commands.add_parser("judge", help="validate each file, and list the failures by kind")
    judging.set_defaults(run=judge)
    judging.add_argument("--queensat", default="queensat", help="the command to judge")
    judging.add_argument("--only", action="append", default=[], metavar="A,B",
                         help="cases with one of these numbers or tags; if repeated, each must hold")
    judging.add_argument("--least", type=float, default=0.95, metavar="SHARE", help="that must get a verdict")
    judging.add_argument("--first", type=int, metavar="N", help="only the first N cases")
    judging.add_argument("--show", type=int, metavar="N", help="list at most N failures of a kind")
    judging.add_argument("--time-limit", default="20", metavar="SECONDS", help="for each file")
    for subparser in (generating, judging):
        subparser.add_argument("folder", type=Path)
        subparser.add_argument("-j", "--jobs", type=int, default=1)
    options = parser.parse_args()
    return int(options.run(options))


if __name__ == "__main__":
    sys.exit(main())
