"""Tries mutants in one build, and adds their outcomes to outcomes.tsv in the working folder.

Each test runs alone, and only on the mutants of functions that it reaches. Limits are in seconds of
the processor, so a busy machine gives the same outcomes.
"""

import argparse
import json
import os
import resource
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from switched import Mutant, Workspace

# How long a slow test runs in the first round: enough for the first cases of a property.
GLIMPSE = 0.15
LONGEST_TEST = 900
MOST_BYTES = 8 << 30
OUTCOMES = Path("outcomes.tsv")
REACHED = Path("reached.txt").absolute()


@dataclass
class Test:
    program: Path
    folder: Path
    name: str
    seconds: float = 0
    reached: frozenset[int] = frozenset()

    def run(self, mutant: int, limit: float) -> tuple[str, float]:
        """The outcome, and the time that it took."""

        def set_limits() -> None:
            signal.setitimer(signal.ITIMER_PROF, limit)
            # These also hold for any program that the test starts.
            resource.setrlimit(resource.RLIMIT_CPU, (int(limit) + 10,) * 2)
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES,) * 2)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        process = subprocess.Popen(
            [self.program, "--exact", self.name],
            cwd=self.folder,
            env=os.environ | {"SORTIE_MUTANT": str(mutant), "SORTIE_REACHED": str(REACHED)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=set_limits,  # noqa: PLW1509
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        outcome = {0: "missed", -signal.SIGPROF: "timeout"}.get(process.returncode, "caught")
        return outcome, usage.ru_utime + usage.ru_stime

    def survey(self, limit: float) -> None:
        REACHED.write_text("")
        outcome, self.seconds = self.run(0, limit)
        if outcome == "caught":
            sys.exit(f"error: {self.name} fails without a mutant")
        self.reached = frozenset(map(int, REACHED.read_text().split()))


def build_tests(workspace: Workspace, judges: list[str]) -> list[Test]:
    """A judge is a test program, `unit` for the core's own tests, or `PROGRAM::MODULE`."""
    names = {judge.partition("::")[0] for judge in judges}
    programs = workspace.build("--workspace", *(f"--test={it}" for it in sorted(names - {"unit"})))
    if "unit" in names:
        programs += workspace.build("--package=sortie-core", "--lib")
    tests = []
    for program, folder in programs:
        stem = program.name.rpartition("-")[0].replace("sortie_core", "unit")
        listed = subprocess.check_output([program, "--list", "--format=terse"], text=True)
        for name in (line.removesuffix(": test") for line in listed.splitlines()):
            if any(f"{stem}::{name}".startswith(f"{judge}::") for judge in judges):
                tests.append(Test(program, folder, name))
    return tests


def record(mutant: Mutant, outcome: str, test: str = "") -> None:
    with OUTCOMES.open("a") as file:
        print(outcome, mutant.name, test, sep="\t", file=file)


def survivors(mutants: list[Mutant], tests: list[Test], longest: float) -> list[Mutant]:
    """A test that takes more than `longest` is stopped there, which catches nothing."""
    for test in tests if mutants else []:
        test.survey(2 * longest)
    tests = sorted(tests, key=lambda test: test.seconds)
    missed = []
    for mutant in mutants:
        for test in [it for it in tests if mutant.function in it.reached]:
            is_cut = test.seconds > longest
            outcome, _ = test.run(mutant.number, longest if is_cut else 2 + 5 * test.seconds)
            if outcome == "caught" or (outcome == "timeout" and not is_cut):
                record(mutant, outcome, test.name)
                # The next mutant is close by, so the same test is likely to catch it.
                tests.remove(test)
                tests.insert(0, test)
                break
        else:
            record(mutant, "missed")
            print("MISSED", mutant.name, flush=True)
            missed.append(mutant)
    return missed


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("root", type=Path)
    parser.add_argument("copy", type=Path, help="where to build")
    parser.add_argument("listing", type=Path, help="the mutants, from cargo mutants --list --json")
    parser.add_argument("thorough", type=Path, help="the names of those that meet whole tests")
    parser.add_argument("judges", nargs="+")
    given = parser.parse_args()

    latest = {it.split("\t")[1]: it.split("\t")[0] for it in OUTCOMES.read_text().splitlines()}
    unviable = {name for name, outcome in latest.items() if outcome == "unviable"}
    workspace = Workspace(given.root, given.copy, json.loads(given.listing.read_text()), unviable)
    thorough = given.thorough.read_text().splitlines()
    Path("switched.txt").write_text("".join(f"{it.name}\n" for it in workspace.mutants))
    pending = [it for it in workspace.mutants if latest.get(it.name, "missed") == "missed"]
    if not pending:
        return
    tests = build_tests(workspace, given.judges)
    for mutant in pending:
        if not mutant.is_viable:
            record(mutant, "unviable")
    missed = survivors([it for it in pending if it.is_viable], tests, GLIMPSE)
    slow_tests = [test for test in tests if test.seconds > GLIMPSE]
    Path("slow-tests.txt").write_text("".join(f"{test.name}\n" for test in slow_tests))
    survivors([it for it in missed if it.name in thorough], slow_tests, LONGEST_TEST)


main()
