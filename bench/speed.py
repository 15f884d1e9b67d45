#!/usr/bin/env python3
"""Times the judge against the compiler and a shell loop, and prints the ratios as a table.

Where online-judge-tools is on the PATH, its `oj test` is timed too.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from harness import JUDGE, ROOT, paired, print_header, print_row, run, seconds, submission, unseen

BIN = f"{os.environ['JAVA_HOME']}/bin/" if os.environ.get("JAVA_HOME") else ""
RIGHT = {
    "knight": submission("knight", "accepted/PlainSearch.java"),
    "snake": submission("snake", "accepted/Plain.java"),
    "castle": submission("castle", "accepted/Plain.java"),
}
WRONG = {
    "knight": submission("knight", "wrong_answer/MoveTypo.java"),
    "snake": submission("snake", "wrong_answer/TailMovesFirst.java"),
    "castle": submission("castle", "wrong_answer/TieGoesRight.java"),
}
# Arguments: the folder of tests, then the command that runs the solution.
TEST_LOOP = (
    'd=$1; shift; for t in "$d"/*.in; do "$@" < "$t" | cmp -s - "${t%.in}.ans" || exit 1; done'
)
# Arguments: a count, an input, then the command. It generates and compares nothing.
START_LOOP = (
    'n=$1; t=$2; shift 2; for ((i = 0; i < n; i++)); do "$@" < "$t" > /dev/null || exit 1; done'
)
# Arguments: a count, a folder to work in, Python, and the generator, the reference and the solution.
TRIO_LOOP = """cd "$2"; for ((i = 0; i < $1; i++)); do
"$3" -S "$4" $i > in && "$3" -S "$5" < in > ans && "$3" -S "$6" < in > out && cmp -s ans out || exit 1
done"""
GENERATOR = ROOT / "bench/stress/generator.py"


def plain(problem: str, extension: str) -> Path:
    return submission(problem, f"accepted/plain.{extension}")


@cache
def python() -> str:
    """The interpreter that the judge uses, without a version manager's shim before it."""
    return run("python3", "-c", "import os, sys; print(os.path.realpath(sys.executable))").strip()


class Bench:
    def __init__(self, folder: Path, pairs: int, long_pairs: int) -> None:
        self.folder = folder
        self.pairs = pairs
        self.long_pairs = long_pairs

    def tests(self, problem: str, **counts: int) -> Path:
        """A folder with so many generated tests of each size."""
        tests = self.folder / "-".join([problem, *counts])
        if not tests.exists():
            tests.mkdir()
            for size, count in counts.items():
                made = self.folder / "made"
                options = ["--seed", 1, "--count", count, "--size", size, "--out", made]
                run(JUDGE, "generate", problem, *options)
                for file in made.iterdir():
                    file.rename(tests / f"{size}-{file.name}")
        return tests

    def save(self, original: Path) -> Path:
        file = self.folder / f"Main{original.suffix}"
        file.write_text(unseen(original), encoding="utf-8")
        return file

    def compile(self, original: Path) -> float:
        if original.suffix == ".py":
            self.save(original)
            return 0
        if original.suffix == ".java":
            return seconds(f"{BIN}javac", "-d", self.folder / "classes", self.save(original))
        return seconds("g++", "-O2", "-o", self.folder / "main", self.save(original))

    def start(self, original: Path) -> list[object]:
        if original.suffix == ".java":
            return [f"{BIN}java", "-cp", self.folder / "classes", "Main"]
        if original.suffix == ".py":
            return [python(), "-S", self.folder / "Main.py"]
        return [self.folder / "main"]

    def submit(self, problem: object, original: Path) -> float:
        return seconds(JUDGE, "submit", problem, self.save(original))

    def against_javac(
        self, work: str, target: float | None, ours: Callable[[], float], original: Path
    ) -> bool:
        return print_row(
            f"{work} / `javac`", target, paired(self.pairs, ours, partial(self.compile, original))
        )

    def against_loop(self, work: str, target: float, original: Path, tests: Path) -> bool:
        def loop() -> float:
            return self.compile(original) + seconds(
                "bash", "-c", TEST_LOOP, "-", tests, *self.start(original)
            )

        run(JUDGE, "submit", tests, original)
        results = paired(self.pairs, partial(self.submit, tests, original), loop)
        return print_row(f"`submit`, {work}", target, results)

    def forty_tests(self, label: str, target: float, original: Path) -> bool:
        work = f"40 knight tests, {label} / compiler and shell loop"
        return self.against_loop(work, target, original, self.tests("knight", small=34, large=6))

    def forty_small_tests(self) -> bool:
        work = "40 small snake tests, Python / shell loop"
        return self.against_loop(work, 0.5, plain("snake", "py"), self.tests("snake", small=40))

    def beside_oj(self, label: str, original: Path) -> bool:
        """Its tests are the same files, and it gets as many jobs as there are cores."""
        tests, renamed = self.tests("knight", small=34, large=6), self.folder / "oj"
        renamed.mkdir(exist_ok=True)
        for file in tests.iterdir():
            shutil.copy(file, renamed / file.name.replace(".ans", ".out"))

        def oj() -> float:
            start = shlex.join(map(str, self.start(original)))
            options = ["--directory", renamed, "--command", start, "--jobs", os.cpu_count()]
            return self.compile(original) + seconds("oj", "test", *options)

        run(JUDGE, "submit", tests, original)
        results = paired(self.pairs, partial(self.submit, tests, original), oj)
        return print_row(f"`submit`, 40 knight tests, {label} / compiler and `oj test`", 1, results)

    def against_rate(
        self, work: str, target: float, original: Path, loop: Callable[[], float], *options: object
    ) -> bool:
        def ours() -> float:
            begin = time.perf_counter()
            report = run(JUDGE, "stress", "snake", self.save(original), "--json", *options)
            return int(json.loads(report)["runs"]) / (time.perf_counter() - begin)

        run(JUDGE, "stress", "snake", original, "--runs", 5, *options)
        self.compile(original)
        results = paired(self.long_pairs, ours, loop)
        work = f"`stress` snake, 10 s, {work}"
        return print_row(work, target, results, at_least=True, unit="runs/s")

    def stress(self, label: str, target: float, original: Path, starts: int) -> bool:
        def loop() -> float:
            sample = ROOT / "problems/snake/data/sample/1.in"
            return starts / seconds(
                "bash", "-c", START_LOOP, "-", starts, sample, *self.start(original)
            )

        return self.against_rate(f"{label} / shell loop", target, original, loop)

    def stress_trio(self) -> bool:
        right, rounds = plain("snake", "py"), 40

        def loop() -> float:
            programs = [python(), GENERATOR, right, self.save(right)]
            return rounds / seconds("bash", "-c", TRIO_LOOP, "-", rounds, self.folder, *programs)

        work = "Python with its own generator and reference / shell loop of the three"
        return self.against_rate(
            work, 8, right, loop, "--generator", GENERATOR, "--reference", right
        )

    def floor(self, problem: str) -> bool:
        """The two steps of a Java verdict that come one after the other, whatever the tests are."""
        right, data = RIGHT[problem], ROOT / "problems" / problem / "data"
        tests = json.loads(run(JUDGE, "submit", problem, right, "--json", "--fresh"))["tests"]
        stored = [test for test in tests if not test["name"].startswith("random/")]
        slowest = max(stored, key=lambda test: int(test["timeMs"]))["name"]
        sample = self.folder / f"{problem}-sample"
        sample.mkdir()
        for file in data.glob("sample/1.*"):
            shutil.copy(file, sample)

        def plain_run() -> float:
            self.compile(right)
            return seconds(
                "bash", "-c", START_LOOP, "-", 1, data / f"{slowest}.in", *self.start(right)
            )

        self.against_javac(
            f"`submit` {problem}, one sample", None, partial(self.submit, sample, right), right
        )
        return self.against_javac(
            f"plain `java`, the slowest test of {problem}", None, plain_run, right
        )

    def counterexample(self, problem: str) -> float:
        file = self.save(WRONG[problem])
        begin = time.perf_counter()
        screen = run(JUDGE, "submit", problem, file, "--lang", "en", expect=(1,))
        if "Smallest failing input" not in screen:
            raise SystemExit(f"no counterexample:\n{screen}")
        return time.perf_counter() - begin

    def grade(self) -> bool:
        wrong = sorted(submission("snake", "wrong_answer").glob("*.java"))

        def ours() -> float:
            for student in range(100):
                original = RIGHT["snake"] if student % 2 == 0 else wrong[student // 2 % len(wrong)]
                (self.folder / "class" / f"student{student}.java").write_text(
                    unseen(original), encoding="utf-8"
                )
            return seconds(JUDGE, "grade", "snake", self.folder / "class") / 100

        (self.folder / "class").mkdir()
        results = paired(self.long_pairs, ours, partial(self.compile, RIGHT["snake"]))
        return print_row(
            "`grade` snake, 100 files, half of them wrong, per file / `javac`", 0.25, results
        )

    def watch(self, problem: str) -> bool:
        file = self.folder / "Watched.java"
        file.write_text(unseen(RIGHT[problem]), encoding="utf-8")
        command = [str(JUDGE), "submit", problem, str(file), "--watch", "--json"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
        ) as judge:

            def await_verdict() -> None:
                if judge.stdout is None or json.loads(judge.stdout.readline())["verdict"] != "AC":
                    raise SystemExit("the watched solution was not accepted")

            def save_to_verdict() -> float:
                begin = time.perf_counter()
                file.write_text(unseen(RIGHT[problem]), encoding="utf-8")
                await_verdict()
                taken = time.perf_counter() - begin
                time.sleep(1)  # The judge gets ready for the next save; that must not slow javac.
                return taken

            try:
                await_verdict()
                time.sleep(1)
                return self.against_javac(
                    f"`submit --watch` {problem}, save to verdict",
                    0.4,
                    save_to_verdict,
                    RIGHT[problem],
                )
            finally:
                judge.terminate()

    def rows(self) -> dict[str, list[Callable[[], bool]]]:
        sample = ROOT / "problems/knight/data/sample/1.in"
        quick: list[list[object]] = [["list"], ["solve", "knight", sample], ["--help"]]
        return {
            "folder": [partial(self.forty_tests, "Java", 0.15, RIGHT["knight"])],
            "submit": [
                partial(
                    self.against_javac,
                    f"`submit` {problem}, all tests",
                    1.2,
                    partial(self.submit, problem, file),
                    file,
                )
                for problem, file in RIGHT.items()
            ],
            "floor": [partial(self.floor, problem) for problem in RIGHT],
            "shrink": [
                partial(
                    self.against_javac,
                    f"wrong {problem} to its counterexample",
                    4,
                    partial(self.counterexample, problem),
                    file,
                )
                for problem, file in WRONG.items()
            ],
            "stress": [partial(self.stress, "Java", 400, RIGHT["snake"], 20)],
            "grade": [self.grade],
            "watch": [partial(self.watch, problem) for problem in RIGHT],
            "start": [
                partial(
                    self.against_javac,
                    f"`{words[0]}`",
                    0.5,
                    partial(seconds, JUDGE, *words),
                    RIGHT["knight"],
                )
                for words in quick
            ],
            "cpp": [partial(self.forty_tests, "C++", 0.8, plain("knight", "cpp"))],
            "stress-cpp": [partial(self.stress, "C++", 6, plain("snake", "cpp"), 1000)],
            "python": [self.forty_small_tests],
            "stress-python": [partial(self.stress, "Python", 15, plain("snake", "py"), 150)],
            "stress-trio": [self.stress_trio],
            "oj": [
                partial(self.beside_oj, label, original)
                for label, original in [
                    ("Java", RIGHT["knight"]),
                    ("C++", plain("knight", "cpp")),
                    ("Python", plain("knight", "py")),
                ]
                if shutil.which("oj")
            ],
        }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    names = " ".join(Bench(Path(), 0, 0).rows())
    parser.add_argument("groups", nargs="*", help=f"{names} (default: all)")
    parser.add_argument(
        "--pairs", type=int, help="paired runs per row (default: 7; stress and grade at most 3)"
    )
    parser.add_argument(
        "--short", action="store_true", help="3 pairs per row, and 1 for stress and grade"
    )
    arguments = parser.parse_args()
    pairs = arguments.pairs or (3 if arguments.short else 7)
    with tempfile.TemporaryDirectory() as folder:
        rows = Bench(Path(folder), pairs, 1 if arguments.short else min(pairs, 3)).rows()
        if unknown := set(arguments.groups) - set(rows):
            parser.error(f"no group {', '.join(sorted(unknown))}")
        print_header()
        met = [row() for group in arguments.groups or rows for row in rows[group]]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
