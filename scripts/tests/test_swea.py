"""A SWEA problem in C++ alone, from new.py to the file to paste."""

from tests.sandbox import HIDE_GXX, SandboxTest, printing

# The real starter may have been changed by its user, so these tests have their own.
STARTER = '// 내 틀\r\n#include <cstdio>\r\nint main() { puts("#1 0"); }\r\n'
SAMPLES = {"swea1954/samples/input.txt": "1\r\n", "swea1954/samples/output.txt": "#1 0\r\n"}
# This is a crate as new.py has stored it. It must keep working.
STORED_MANIFEST = """[package]
name = "swea7"
version = "0.1.0"
edition = "2021"
publish = false

[dependencies]
common = { path = "../common" }

[lints]

[package.metadata.judge]
site = "SWEA"
problem = 7
port = "swea.cpp"
"""


class StartTest(SandboxTest):
    def test_the_same_number_may_be_on_both_judges(self):
        steps = self.script("new", "1954", "--swea").out
        self.assertRegex(steps, r"\A.*swea1954.samples\n.*swea1954.swea\.cpp\n.*1954 --copy\n\Z")
        self.assertEqual(list((self.root / "swea1954/samples").iterdir()), [])
        self.assertEqual(self.run_command("cargo", "test", "--workspace").returncode, 0)
        self.script("new", "1954")
        self.assertIn("one of p1954, swea1954", self.script("judge", "1954", status=1).err)

    def test_the_crate_builds_with_no_warning_of_an_unused_dependency_or_import(self):
        self.script("new", "1954", "--swea")
        lints = ("--deny=warnings", "--deny=unused-crate-dependencies")
        build = self.run_command("cargo", "rustc", "--package=swea1954", "--", *lints)
        self.assertEqual(build.returncode, 0, build.stderr)

    def test_only_a_number_or_the_crates_own_spelling_sets_the_problem(self):
        for name, number in [("swea12", ["problem = 12"]), ("snail", []), ("p12", [])]:
            self.script("new", "--swea", name)
            table = (self.root / name / "Cargo.toml").read_text().partition("judge]\n")[2]
            settings = [line.split("  ")[0] for line in table.splitlines() if line[0] != "#"]
            self.assertEqual(settings, ['site = "SWEA"', *number, 'port = "swea.cpp"'])

    def test_it_needs_a_name_and_cannot_listen(self):
        self.assertIn("--swea needs a NAME", self.script("new", "--swea", status=2).err)
        self.script("new", "1", "--swea", "--listen", status=2)


class LoopTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({"scripts/starter.cpp": STARTER})
        self.script("new", "1954", "--swea")
        self.write(SAMPLES)

    def test_the_users_starter_passes_with_no_word_of_rust(self):
        self.require_cxx()
        judged, bundled = self.script("judge", "1954"), self.script("bundle", "1954")
        self.assertRegex(judged.out, r"\AAC .*input\.txt\n1/1 samples passed\n\Z")
        self.assertRegex(bundled.out, r"\A.*swea1954\.cpp .* submit to SWEA 1954 as C\+\+14\n\Z")
        self.assertEqual(judged.err + bundled.err, "")
        self.assertEqual([path.name for path in self.submissions.iterdir()], ["swea1954.cpp"])
        self.assertRegex(self.script("bundle").out, r"\A.*demo\.rs .*\n.*swea1954\.cpp .*\n\Z")

    def test_stdout_prints_its_one_file(self):
        self.require_cxx()
        result = self.script("bundle", "swea1954", "--stdout")
        self.assertEqual(result.stdout, STARTER.encode())
        self.assertNotIn("note", result.err)

    def test_with_no_compiler_nothing_can_be_checked(self):
        env = {**self.at_startup(HIDE_GXX), "CXX": "", "CI": ""}
        for command in (["judge"], ["bundle"], ["bundle", "--skip-samples"]):
            result = self.script(*command, "1954", env=env, status=1)
            self.assertRegex(result.err, r"\Aerror: .*g\+\+ was not found; install a C.*\n\Z")
            self.assertEqual(result.out, "")
        self.assertEqual(list(self.submissions.iterdir()), [])

    def test_a_rust_solution_may_be_added_later(self):
        (self.root / "swea1954/src/lib.rs").unlink()
        self.write({"swea1954/src/main.rs": printing("#1 0")})
        self.assertRegex(self.script("bundle", "1954").out, r"swea1954\.rs .*\n.*swea1954\.cpp ")

    def test_a_stored_crate_still_opens(self):
        self.require_cxx()
        files = {"Cargo.toml": STORED_MANIFEST, "src/lib.rs": "", "swea.cpp": STARTER}
        files |= {"samples/input.txt": "1", "samples/output.txt": "#1 0"}
        self.write({f"swea7/{name}": text for name, text in files.items()})
        self.list_members('["common", "swea7"]')
        self.assertIn("1/1 samples passed  submit to SWEA 7", self.script("bundle").out)
