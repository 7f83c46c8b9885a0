"""When a bundle gets the whole library, because rustc does not confirm the pruned one."""

from unittest import TestCase, mock

from project.toolchain import scratch_folder
from submissions import generated_code
from tests.sandbox import LIB, MAIN, BundlingTest

SPARE = "\npub fn spare() {}"
ONE = 'fn main() { print!("{}", common::one()); }'
# Pruning misses an item of each library, and the rest still compiles.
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
    "a constant that a macro gives to an alias": (
        """
        pub trait Square { const SIDE: u8 = 2; }
        pub struct Board;
        pub struct Tile;
        impl Square for Board {}
        pub type Floor = Board;
        mod sizes {
            macro_rules! sides { ($($t:ty),*) => { $(impl $t { pub const SIDE: u8 = 3; })* } }
            sides!(super::Floor, super::Tile);
        }
        """,
        'use common::{Board, Square}; fn main() { print!("{}", 4 % Board::SIDE); }',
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
        for title, (library, main) in MISLEADING.items():
            with self.subTest(title):
                self.assert_whole("may behave differently", library, main)

    def test_an_impl_block_applies_from_inside_unused_code(self):
        start = """
            pub trait Square { const SIDE: u8 = 2; }
            pub struct Board;
            impl Square for Board {}
        """
        block = "impl crate::Board { pub const SIDE: u8 = 1; }"
        main = 'use common::{Board, Square}; fn main() { print!("{}", Board::SIDE) }'
        for holder in [
            "mod a { fn unused() -> u8 { #[allow(unused)] BLOCK 0 } }",
            "static UNUSED: u8 = { BLOCK 0 };",
            "struct Other; impl Other { fn unused() { BLOCK } }",
            "struct Other; impl Drop for Other { fn drop(&mut self) { BLOCK } }",
            "trait Other { fn unused() { BLOCK } }",
            "macro_rules! add { () => { BLOCK } } fn unused() { add!(); }",
        ]:
            with self.subTest(holder):
                library = start + holder.replace("BLOCK", block)
                self.assert_whole("may behave differently", library, main)

    def test_a_pruned_file_that_does_not_compile(self):
        # Inference alone finds `Hidden`, so no name leads to the impl.
        library = """
            pub trait Takes<T> { fn take(&self, _: T) -> u8 { 1 } }
            #[derive(Default)] pub struct Hidden;
            impl Takes<Hidden> for () {}
        """
        main = 'use common::Takes; fn main() { print!("{}", ().take(Default::default())); }'
        self.assert_whole("does not compile", library, main)

    def test_finding_no_code_is_no_agreement(self):
        blind = "import re, submissions.generated_code as p; p.DEFINITION = re.compile('(?!)')"
        env = self.at_startup(blind)
        self.assert_whole("may behave differently", "pub fn one() -> u8 { 1 }", ONE, env)

    def test_a_library_that_builds_only_when_pruned(self):
        for unused in ("absent()", 'env!("HOME");'):
            library = f"pub fn one() -> u8 {{ 1 }} pub fn unused() {{ {unused} }}"
            notes, is_whole = self.unjudged(library, ONE)
            self.assertIn("note: demo.rs could not be compared", notes)
            self.assertFalse(is_whole)

    def test_an_impl_in_an_unused_function_is_left_out(self):
        library = """
            pub trait Gone { const SIDE: u8; }
            pub fn gone_too() -> u8 { struct S; impl Gone for S { const SIDE: u8 = 7; } S::SIDE }
            pub fn one() -> u8 { 1 }
        """
        self.prune(library, ONE, "1")

    def test_an_unused_static_is_no_difference(self):
        library = "pub fn one() -> u8 { 1 } fn gone() {} pub static HOOK: fn() = gone;"
        self.assertNotIn("gone", self.bundle({LIB: library, MAIN: ONE}, "1"))


class ListingTest(TestCase):
    """The comparison itself, with the compiler's default symbols and with those of Rust 1.97."""

    def assert_agreement(self, expected, first, second):
        for flags in ([], ["-Csymbol-mangling-version=v0"]):
            every_flag = generated_code.LISTING_FLAGS + flags
            with mock.patch.object(generated_code, "LISTING_FLAGS", every_flag):
                with scratch_folder() as scratch:
                    left = generated_code.generated_code(first.encode(), "2021", scratch)
                    right = generated_code.generated_code(second.encode(), "2021", scratch)
            self.assertTrue(left)
            self.assertEqual(left == right, expected, (flags, second))

    def test_unused_code_changes_nothing_however_long_the_names_are(self):
        # Each unused impl renumbers the last one, which lengthens its v0 symbols.
        unused = "impl Grid {}" * 70
        calls = "".join(f"Grid::make::<{wide_type(count)}>();" for count in range(60))
        used = f"struct Grid; impl Grid {{ fn make<T>() {{}} }} fn main() {{ {calls} }}"
        self.assert_agreement(True, used, unused + used)

    def test_the_lines_of_panics_and_closures_are_no_difference(self):
        program = """fn main() {
            let (cells, step) = (vec![1, 2], String::from("가"));
            let mut sums = (0..2).map(move |at| cells[at] / step.len()).peekable();
            assert!(sums.peek().unwrap() < &9);
        }"""
        self.assert_agreement(True, program, "fn unused() { panic!() }\n\n" + program)

    def test_a_lost_function_is_a_difference_however_long_its_name_is(self):
        name = "a" * 600
        self.assert_agreement(False, f"fn {name}() {{}} fn main() {{ {name}() }}", "fn main() {}")

    def test_any_changed_value_is_a_difference(self):
        for kind, first, second in [
            ("u64", "12", "24"),
            ("f64", "0.5", "0.25"),
            ("[u8; 40]", "[1; 40]", "[2; 40]"),
            ("&[&str]", '&["가", "나"]', '&["가", "다"]'),
            # Each of these texts would be noise outside its quotes.
            ("&str", '"#1"', '"#2"'),
            ("&str", '"!1"', '"!2"'),
            ("&str", '"; a"', '"; b"'),
            ("&str", '"@a"', '"@b"'),
        ]:
            program = f'const C: {kind} = VALUE; fn main() {{ print!("{{:?}}", C) }}'
            self.assert_agreement(False, *(program.replace("VALUE", v) for v in (first, second)))

    def test_a_choice_between_things_that_are_both_used_is_a_difference(self):
        for program in [
            'fn main() { let (a, b) = ("a", "b"); let c = "CHOICE"; print!("{a}{b}{c}") }',
            'fn a() { print!("1") } fn b() { print!("2") } fn main() { a(); b(); CHOICE() }',
        ]:
            self.assert_agreement(False, *(program.replace("CHOICE", name) for name in "ab"))


def wide_type(count):
    """A type with a long name and a short v0 symbol, as the symbol spells `Grid` only once."""
    return "(" + "Grid," * count + ")"
