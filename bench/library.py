#!/usr/bin/env python3
"""Measures the judge on a library in the layout of testcase.ac: loading, verdicts and speed."""

import argparse
import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from harness import JUDGE, ROOT, paired, print_header, print_row, run, seconds, unseen

PARTS = ("load", "speed", "verdicts")
PAIRS = 11


def with_right_solution(library: Path) -> list[Path]:
    """The folders of those problems, but for the numbers that bundled problems have."""
    listed = json.loads(run(JUDGE, "list", "--json"))["problems"]
    bundled = {library / "testcase/boj" / alias for each in listed for alias in each["aliases"]}
    found = []
    for folder, children, files in os.walk(library / "testcase"):
        children[:] = [name for name in children if Path(folder, name) not in bundled]
        if any(name.startswith("correct") for name in files):
            found.append(Path(folder))
    return sorted(found)


def load(problems: list[Path]) -> bool:
    jars = ROOT / "target/builds/current/lib/*"
    outcomes = subprocess.run(
        ["java", "-cp", str(jars), str(ROOT / "bench/LoadLibrary.java")],
        input="".join(f"{folder}\n" for folder in problems),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout.split()
    counts = Counter(outcomes)
    loaded = counts["full"] + counts["samples"] + counts["no-tests"]
    print(f"{loaded} of {len(problems)} load ({loaded / len(problems):.1%}): {dict(counts)}\n")
    return loaded >= 0.97 * len(problems)


def bare_copy(cache: Path, problem: Path, folder: Path) -> None:
    """The samples, and the tests that were made last, as a folder of tests."""
    made = max(cache.glob("judge-entries/tests-*"), key=lambda each: each.stat().st_mtime)
    folder.mkdir()
    for file in [*made.glob("*.in"), *made.glob("*.ans"), *problem.glob("sample_*")]:
        shutil.copy(file, folder)


def speed(library: Path, number: str, work: Path) -> bool:
    problem = library / "testcase/boj" / number
    original = min(problem.glob("correct*"))
    source = work / f"Main{original.suffix}"
    with_library = ("--library", library)

    def submit(*where: object) -> float:
        source.write_text(unseen(original), encoding="utf-8")
        return seconds(JUDGE, "submit", where[0], source, *where[1:])

    title = json.loads(run(JUDGE, "list", number, "--json", *with_library))["problems"][0]["title"]
    print(f"The first submit of {number} took {submit(number, *with_library):.1f} s.\n")
    bare_copy(work / "cache", problem, work / "bare")
    print_header()
    met = [
        print_row(
            f"`{' '.join(words)}` with the library, against `list` without",
            1.5,
            paired(
                PAIRS, lambda: seconds(JUDGE, *words, *with_library), lambda: seconds(JUDGE, "list")
            ),
        )
        for words in (["list"], ["list", title], ["show", number])
    ]
    again = paired(PAIRS, lambda: submit(number, *with_library), lambda: submit(work / "bare"))
    met.append(print_row(f"a second `submit {number}`, against a bare folder", 1.2, again))
    return all(met)


def verdicts(library: Path, drawn: list[Path], options: argparse.Namespace) -> bool:
    """Verifies one problem after the other, and prints all that is not as the library says."""
    tally: Counter[str] = Counter()
    end = time.monotonic() + 60 * options.minutes
    for folder in drawn:
        if time.monotonic() > end:
            break
        name = folder.relative_to(library / "testcase")
        command = [str(JUDGE), "verify", str(folder), "--json", f"--jobs={options.jobs}"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        ) as judge:
            try:
                out, err = judge.communicate(timeout=options.patience)
            except subprocess.TimeoutExpired:
                judge.terminate()  # Not killed, so that it clears its scratch folder.
                judge.communicate()
                tally.update(unfinished=1)
                print(name, "given up", flush=True)
                continue
        report = json.loads(out or '{"checks": [], "warnings": []}')
        checks = [each for each in report["checks"] if each["name"].startswith("correct")]
        wrong = [each for each in report["checks"] if each["name"].startswith("rejected")]
        accepted = bool(checks) and all(each["ok"] for each in checks)
        tally.update(problems=1, accepted=accepted, wrong=len(wrong))
        tally.update(rejected=sum(each["ok"] for each in wrong))
        causes = [
            f"{each['name']}: {each['message']}" for each in report["checks"] if not each["ok"]
        ]
        causes += {each["message"] for each in report["warnings"] if "left out" in each["message"]}
        if not checks:
            causes.append(err.strip())
        print(tally["problems"], name, "accepted" if accepted else "MISSED", *causes, flush=True)
    print(
        f"\nOf {len(drawn)} problems, {tally['unfinished']} were given up and {tally['problems']} verified."
        f" Of those, {tally['accepted']} had every"
        f" right solution accepted. Of {tally['wrong']} wrong ones, {tally['rejected']} were rejected."
    )
    return tally["accepted"] >= 0.99 * len(drawn) and tally["rejected"] == tally["wrong"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--count", type=int, default=200, help="problems to verify")
    parser.add_argument("--seed", type=int, default=1, help="draws them")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="to verify for")
    parser.add_argument("--patience", type=float, help="seconds after which a problem is given up")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--problem", default="1753", help="the number to time")
    options = parser.parse_args()
    library = options.library.resolve()
    parts = options.part or PARTS
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ.update(JUDGE_CACHE=str(work / "cache"), XDG_CONFIG_HOME=folder, JUDGE_LIBRARY="")
        problems = with_right_solution(library)
        drawn = random.Random(options.seed).sample(problems, min(options.count, len(problems)))
        met = [
            "load" not in parts or load(problems),
            "speed" not in parts or speed(library, options.problem, work),
            "verdicts" not in parts or verdicts(library, drawn, options),
        ]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
