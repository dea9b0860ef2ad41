"""Builds a copy of the workspace whose core holds many mutants at once.

Each function gets a copy of its body for each of its mutants, and SORTIE_MUTANT picks the one
that runs. Constants and `const fn`s cannot be switched, so their mutants are left out.
"""

import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SIGNATURE = re.compile(r"^ *(?:pub(?:\(.*?\))? )?(const )?fn [^{]*\{", re.MULTILINE)
CRATES = ["sortie-core", "sortie-ffi", "sortie", "sortie-tests"]


@dataclass
class Mutant:
    number: int
    name: str
    span: slice
    replacement: str
    function: int
    is_viable: bool


@dataclass
class Function:
    body: slice
    returns_iterator: bool
    mutants: list[Mutant] = field(default_factory=list)


def offsets(text: str, span: Any) -> slice:
    lines = text.split("\n")
    start, end = (
        sum(len(line) + 1 for line in lines[: at["line"] - 1]) + at["column"] - 1
        for at in (span["start"], span["end"])
    )
    return slice(start, end)


def switchable(text: str, listed: Any) -> Function | None:
    whole = offsets(text, listed["span"])
    signature = SIGNATURE.search(text, text.rfind("\n", 0, whole.start) + 1, whole.stop)
    if not signature or signature[1]:
        return None
    body = slice(signature.end() - 1, whole.stop)
    returned = listed["return_type"]
    is_iterator = returned.startswith("-> impl Iterator") and "return" not in text[body]
    return Function(body, is_iterator) if is_iterator or "impl " not in returned else None


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


class Workspace:
    def __init__(self, root: Path, copy: Path, listing: Any, unviable: set[str]):
        """`listing` is what `cargo mutants --list --json` prints."""
        self.root, self.copy = root, copy
        sources = (root / "core/src").rglob("*.rs")
        self.texts = {str(path.relative_to(root)): path.read_text() for path in sources}
        self.functions: dict[str, list[Function]] = {file: [] for file in self.texts}
        self.mutants: list[Mutant] = []
        for listed in listing:
            self.add(listed, listed["name"] not in unviable)

    def add(self, listed: Any, is_viable: bool) -> None:
        text, functions = self.texts[listed["file"]], self.functions[listed["file"]]
        span, number = offsets(text, listed["span"]), len(self.mutants) + 1
        # A function's own mutants are listed before those of any function inside it.
        if not functions or span.start >= functions[-1].body.stop:
            function = listed["function"] and switchable(text, listed["function"])
            if not function:
                return
            functions.append(function)
        body, siblings = functions[-1].body, functions[-1].mutants
        if body.start < span.start:
            first = siblings[0].number if siblings else number
            siblings.append(
                Mutant(number, listed["name"], span, listed["replacement"], first, is_viable)
            )
            self.mutants.append(siblings[-1])

    def switched(self, file: str) -> list[tuple[str, Mutant | None]]:
        """The file's new text, in pieces, each with the mutant that it holds."""
        text, done = self.texts[file], 0
        pieces: list[tuple[str, Mutant | None]] = []
        for function in (it for it in self.functions[file] if it.mutants):
            body, viable = function.body, [it for it in function.mutants if it.is_viable]
            left, right = (
                f"crate::switch::Either::{side}" if function.returns_iterator else ""
                for side in ("Left", "Right")
            )
            opening = (
                "{ static IS_NOTED: std::sync::atomic::AtomicBool = "
                "std::sync::atomic::AtomicBool::new(false);\n"
                f"let mutant = crate::switch::mutant({function.mutants[0].function}, &IS_NOTED);\n"
            )
            pieces.append((text[done : body.start] + opening, None))
            for it in viable:
                before, after = text[body.start : it.span.start], text[it.span.stop : body.stop]
                mutated = f"{before}{it.replacement} {after}"
                pieces.append((f"if mutant == {it.number} {{ {left}({mutated}) }}\n", it))
                pieces.append((f"else {{ {right}(\n", None))
            pieces.append((text[body] + ")}" * len(viable) + "}", None))
            done = body.stop
        return [*pieces, (text[done:], None)]

    def write(self) -> None:
        """All but the core's source is a link to the real thing."""
        (self.copy / "core").mkdir(parents=True, exist_ok=True)
        for path in [*self.root.iterdir(), *(self.root / "core").iterdir()]:
            link = self.copy / path.relative_to(self.root)
            if path.name not in ("core", "src", "target", ".git") and not link.is_symlink():
                link.symlink_to(path)
        for path in (self.root / "core/src").rglob("*"):
            link = self.copy / path.relative_to(self.root)
            if path.is_file() and path.suffix != ".rs" and not link.is_symlink():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(path)
        for file in self.texts:
            text = "".join(piece for piece, _ in self.switched(file))
            if file == "core/src/lib.rs":
                text = text.replace("#![no_std]", "#![allow(warnings)]") + "mod switch;\n"
            write_if_changed(self.copy / file, text.replace("inline(always)", "inline"))
        switch = Path(__file__).with_name("switch.rs").read_text()
        write_if_changed(self.copy / "core/src/switch.rs", switch)

    def blamed(self, error: Any) -> Mutant | None:
        for span in sorted(error["spans"], key=lambda span: not span["is_primary"]):
            while span["expansion"]:
                span = span["expansion"]["span"]
            lines = 0
            file = span["file_name"]
            for piece, mutant in self.switched(file) if file in self.texts else []:
                lines += piece.count("\n")
                if span["line_start"] <= lines:
                    if mutant:
                        return mutant
                    break
        return None

    def build(self, *choice: str) -> list[tuple[Path, Path]]:
        """Test programs and their folders. Mutants that do not compile are marked, and left out."""
        command = ["cargo", "test", "-q", "--locked", "--no-run", "--message-format=json", *choice]
        command += [f"--config=profile.dev.package.{crate}.debug=false" for crate in CRATES]
        command += [f"--target-dir={self.copy}/target"]
        while True:
            self.write()
            built = subprocess.run(command, cwd=self.copy, capture_output=True, check=False)
            messages = [json.loads(line) for line in built.stdout.splitlines()]
            if built.returncode == 0:
                tests = (it for it in messages if it.get("profile", {}).get("test"))
                return [(Path(it["executable"]), Path(it["manifest_path"]).parent) for it in tests]
            errors = [it["message"] for it in messages if "message" in it]
            errors = [it for it in errors if it["level"] == "error"]
            unviable = [mutant for mutant in map(self.blamed, errors) if mutant]
            if not unviable:
                sys.exit("".join(it["rendered"] for it in errors) + built.stderr.decode())
            for mutant in unviable:
                mutant.is_viable = False
