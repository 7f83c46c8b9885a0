"""When a bundle gets the whole library, because rustc does not confirm the pruned one."""

from unittest import TestCase, mock

from project.toolchain import scratch_folder
from submissions import function_list
from tests.sandbox import LIB, MAIN, BundlingTest

SPARE = "\npub fn spare() {}"
ONE = 'fn main() { print!("{}", common::one()); }'
# This gives the pruner a fault, so that rustc's check has something to find.
FAULTY_PRUNER = "from bundler.prune import pieces; pieces.holds_an_impl = lambda *_: False"
# That pruner misses an item of each library, and the rest still compiles.
MISLEADING = {
    "an impl inside a function": (
        """
        pub struct Out;
        fn unused() { impl Drop for Out { fn drop(&mut self) { print!("1") } } }
        """,
        "fn main() { let _out = common::Out; }",
    ),
    "a method that is always inlined, and hides another such": (
        """
        pub struct S;
        pub trait Get { #[inline(always)] fn get(&self) -> u8 { 2 } }
        impl Get for S {}
        fn unused() { impl S { #[inline(always)] pub fn get(&self) -> u8 { 1 } } }
        """,
        'use common::Get; fn main() { print!("{}", common::S.get()); }',
    ),
    "one more use of a generic function that is used anyway": (
        """
        pub struct S;
        pub fn size<T>() -> usize { std::mem::size_of::<T>() }
        pub trait Choice { const SIZE: fn() -> usize = size::<u16>; }
        impl Choice for S {}
        fn unused() { impl S { pub const SIZE: fn() -> usize = size::<u8>; } }
        """,
        """
        use common::{size, Choice, S};
        fn main() { size::<u16>(); print!("{}", (S::SIZE)()); }
        """,
    ),
}


class FallbackTest(BundlingTest):
    def unjudged(self, library, main, env=None):
        """The notes, and whether the file is whole. It must print 1."""
        self.write({LIB: library + SPARE, MAIN: main})
        result = self.script("bundle", "demo", "--skip-samples", "--stdout", env=env)
        program = self.root / "pasted.exe"
        self.run_command("rustc", "--edition=2021", "-o", program, self.submissions / "demo.rs")
        self.assertEqual(self.run_command(program).out, "1")
        return result.err, "fn spare" in result.out

    def assert_whole(self, reason, *arguments):
        notes, is_whole = self.unjudged(*arguments)
        self.assertIn(
            f"note: demo.rs holds all of `common`, because a shorter file {reason}", notes
        )
        self.assertTrue(is_whole)

    def test_a_pruned_file_that_would_behave_differently(self):
        self.write({"scripts/sitecustomize.py": FAULTY_PRUNER})
        env = {"PYTHONPATH": str(self.root / "scripts")}
        for title, (library, main) in MISLEADING.items():
            with self.subTest(title):
                self.assert_whole("may behave differently", library, main, env)

    def test_a_pruned_file_that_does_not_compile(self):
        # Inference alone finds `Hidden`, so no name leads to the impl.
        library = """
            pub trait Takes<T> { fn take(&self, _: T) -> u8 { 1 } }
            #[derive(Default)] pub struct Hidden;
            impl Takes<Hidden> for () {}
        """
        main = 'use common::Takes; fn main() { print!("{}", ().take(Default::default())); }'
        self.assert_whole("does not compile", library, main)

    def test_finding_no_functions_is_no_agreement(self):
        blind = "import re, submissions.function_list as p; p.FUNCTION_NAME = re.compile(b'(?!)')"
        self.write({"scripts/sitecustomize.py": blind})
        env = {"PYTHONPATH": str(self.root / "scripts")}
        self.assert_whole("may behave differently", "pub fn one() -> u8 { 1 }", ONE, env)

    def test_a_library_that_builds_only_when_pruned(self):
        for unused in ("absent()", 'env!("HOME");'):
            library = f"pub fn one() -> u8 {{ 1 }} pub fn unused() {{ {unused} }}"
            notes, is_whole = self.unjudged(library, ONE)
            self.assertIn("note: demo.rs could not be compared", notes)
            self.assertFalse(is_whole)

    def test_an_unused_static_is_no_difference(self):
        library = "pub fn one() -> u8 { 1 } fn gone() {} pub static HOOK: fn() = gone;"
        self.assertNotIn("gone", self.bundle({LIB: library, MAIN: ONE}, "1"))


class ListingTest(TestCase):
    """The comparison itself, with the compiler's default symbols and with those of Rust 1.97."""

    def assert_agreement(self, expected, first, second):
        for flags in ([], ["-Csymbol-mangling-version=v0"]):
            every_flag = function_list.LISTING_FLAGS + flags
            with mock.patch.object(function_list, "LISTING_FLAGS", every_flag):
                with scratch_folder() as scratch:
                    left = function_list.functions(first.encode(), "2021", scratch)
                    right = function_list.functions(second.encode(), "2021", scratch)
            self.assertTrue(left.names)
            self.assertEqual(left == right, expected, flags)

    def test_unused_code_changes_nothing_however_long_the_names_are(self):
        # Each unused impl renumbers the last one, which lengthens its v0 symbols.
        unused = "impl Grid {}" * 70
        calls = "".join(f"Grid::make::<{wide_type(count)}>();" for count in range(60))
        used = f"struct Grid; impl Grid {{ fn make<T>() {{}} }} fn main() {{ {calls} }}"
        self.assert_agreement(True, used, unused + used)

    def test_another_function_is_a_difference(self):
        self.assert_agreement(False, "fn a() {} fn main() { a() }", "fn b() {} fn main() { b() }")

    def test_a_lost_function_is_a_difference_though_its_name_is_too_long_to_compare(self):
        name = "a" * 2 * function_list.MAX_NAME_BYTES
        self.assert_agreement(False, f"fn {name}() {{}} fn main() {{ {name}() }}", "fn main() {}")


def wide_type(count):
    """A type with a long name and a short v0 symbol, as the symbol spells `Grid` only once."""
    return "(" + "Grid," * count + ")"
