"""Random libraries of macros print the same as a paste and as two crates."""

import json
import subprocess
from itertools import count
from random import Random

from bundler import bundle
from project.toolchain import find_rustc
from project.workspace import Crate
from tests.sandbox import FolderTest, rust_version

SEEDS = range(20)
# A macro calls only the names after its own, so few calls are endless. `dbg` is also std's.
NAMES = ["a", "b", "c", "dbg"]


class RandomProgram:
    """Each line is one item or statement, so a line that rustc rejects can be taken out."""

    def __init__(self, seed):
        self.random, self.numbers = Random(seed), count(1)
        self.unexported, self.private = set(NAMES), set()
        self.modules, self.functions = [], []
        self.library = list(self.module("", 10))
        self.solution = list(self.main())

    def definition(self, name):
        later = NAMES[NAMES.index(name) + 1 :]
        call = ""
        if later and self.random.random() < 0.7:
            call = f" + 100 * {self.random.choice(['', '', '$crate::'])}{self.call(later)}"
        return f"macro_rules! {name} {{ () => {{ {next(self.numbers)}u64{call} }} }}"

    def call(self, names=NAMES):
        return f"{self.random.choice(names)}!()"

    def use(self, roots):
        name, alias = self.random.sample(NAMES, 2)
        ending = self.random.choice([name, name, f"{name} as {alias}", "*"])
        return f"{self.random.choice(['', 'pub '])}use {self.random.choice(roots)}{ending};"

    def module(self, path, size):
        for kind in self.random.choices(["macro", "fn", "use", "mod"], [4, 3, 2, 2], k=size):
            if kind == "macro":
                yield self.library_macro(self.random.choice(NAMES))
            elif kind == "fn":
                name = f"f{next(self.numbers)}"
                self.functions.append(path + name)
                yield f"pub fn {name}() -> u64 {{ {self.call()} }}"
            elif kind == "use":
                yield self.use(["", "crate::", "crate::", "super::"])
            elif size > 3:
                name = f"m{next(self.numbers)}"
                self.modules.append(f"{path}{name}::")
                yield f"{self.random.choice(['', '#[macro_use] '])}pub mod {name} {{"
                yield from self.module(f"{path}{name}::", size - 4)
                yield "}"

    def library_macro(self, name):
        # Before Rust 1.72, a paste cannot export a macro below a private one of the same name.
        may_export = name in self.unexported and (name not in self.private or rust_version() >= 72)
        if may_export and self.random.random() < 0.75:
            self.unexported.remove(name)
            return f"#[macro_export] {self.definition(name)}"
        self.private.add(name)
        return self.definition(name)

    def main(self):
        roots = [f"common::{path}" for path in ["", "", *self.modules]]
        for name in self.random.sample(NAMES, 2):
            yield self.definition(name)
            yield self.use(roots)
        yield "fn main() {"
        values = [f"common::{function}()" for function in self.functions]
        values += [f"{root}{name}!()" for root in ["", *roots[1:]] for name in NAMES]
        for value in self.random.sample(values, len(values) - 2):
            yield f'println!("{value} {{}}", identity::<u64>({value}));'
        yield "}"
        yield "use std::convert::identity;"


class RandomMacroTest(FolderTest):
    def rustc(self, file, *options):
        command = [find_rustc(), "--edition=2021", "-Awarnings", file, *options]
        return subprocess.run(command, cwd=self.root, capture_output=True)

    def build_what_compiles(self, file, lines, *options):
        """Takes out the lines that have errors, and tells whether the rest compiles."""
        self.write({file: "\n".join(lines)})
        result = self.rustc(file, "--error-format=json", *options)
        errors = [json.loads(line) for line in result.stderr.splitlines() if line.startswith(b"{")]
        spans = [call_of(span) for error in errors for span in error["spans"] if span["is_primary"]]
        if rejected := {span["line_start"] for span in spans if span["file_name"] == file}:
            left = [line for number, line in enumerate(lines, 1) if number not in rejected]
            return left != lines and self.build_what_compiles(file, left, *options)
        return result.returncode == 0

    def crate(self, name, kind, file, dependencies):
        targets = [{"kind": [kind], "src_path": self.root / file}]
        return Crate(name, self.root, "2021", targets, dependencies, {})

    def test_a_paste_prints_what_two_crates_print(self):
        common = self.crate("common", "lib", "common.rs", [])
        demo = self.crate("demo", "bin", "main.rs", [{"path": str(self.root), "rename": None}])
        linked = ["--extern=common=libcommon.rlib", "-o", "two.exe"]
        macro_calls = 0
        for seed in SEEDS:
            program = RandomProgram(seed)
            if not (
                self.build_what_compiles("common.rs", program.library, "--crate-type=lib")
                and self.build_what_compiles("main.rs", program.solution, *linked)
            ):
                continue
            expected = subprocess.check_output([self.root / "two.exe"])
            macro_calls += sum(b"common::" in line and b"!" in line for line in expected.split())
            paste = bundle(demo, {"common": common})
            with self.subTest(seed=seed):
                self.write({"paste.rs": paste})
                compiled = self.rustc("paste.rs", "-o", "one.exe")
                self.assertEqual(compiled.returncode, 0, (compiled.stderr + paste).decode())
                self.assertEqual(subprocess.check_output([self.root / "one.exe"]), expected)
        # Taking lines out must leave something to compare.
        self.assertGreater(macro_calls, len(SEEDS))


def call_of(span):
    """An error inside a macro belongs to the line that started the expansion."""
    while span["expansion"]:
        span = span["expansion"]["span"]
    return span
