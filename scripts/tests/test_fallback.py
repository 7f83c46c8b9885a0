"""When a bundle gets the whole library, because rustc does not confirm the pruned one."""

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
    "a method that only a renamed macro calls": (
        """
        pub struct Stack(pub Vec<u8>);
        impl std::ops::Deref for Stack { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
        impl Stack { pub fn len(&self) -> usize { self.0.len() - 1 } }
        #[macro_export] macro_rules! hidden { ($x:expr) => { $x.len() } }
        pub use hidden as size;
        """,
        'fn main() { print!("{}", common::size!(common::Stack(vec![0, 7]))); }',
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
        self.assertIn(f"note: demo.rs holds all of `common`, as {reason}", notes)
        self.assertTrue(is_whole)

    def test_a_pruned_file_that_would_behave_differently(self):
        for title, (library, main) in MISLEADING.items():
            with self.subTest(title):
                self.assert_whole("less may behave differently", library, main)

    def test_a_pruned_file_that_does_not_compile(self):
        # Inference alone finds `Hidden`, so no name leads to the impl.
        library = """
            pub trait Takes<T> { fn take(&self, _: T) -> u8 { 1 } }
            #[derive(Default)] pub struct Hidden;
            impl Takes<Hidden> for () {}
        """
        main = 'use common::Takes; fn main() { print!("{}", ().take(Default::default())); }'
        self.assert_whole("less does not compile", library, main)

    def test_finding_no_functions_is_no_agreement(self):
        blind = "import re, submissions.pruning as p; p.FUNCTION_NAME = re.compile(b'(?!)')"
        self.write({"scripts/sitecustomize.py": blind})
        env = {"PYTHONPATH": str(self.root / "scripts")}
        self.assert_whole("less may behave differently", "pub fn one() -> u8 { 1 }", ONE, env)

    def test_a_library_that_builds_only_when_pruned(self):
        for unused in ("absent()", 'env!("HOME");'):
            library = f"pub fn one() -> u8 {{ 1 }} pub fn unused() {{ {unused} }}"
            notes, is_whole = self.unjudged(library, ONE)
            self.assertIn("note: demo.rs could not be compared", notes)
            self.assertFalse(is_whole)

    def test_an_unused_static_is_no_difference(self):
        library = "pub fn one() -> u8 { 1 } fn gone() {} pub static HOOK: fn() = gone;"
        self.assertNotIn("gone", self.bundle({LIB: library, MAIN: ONE}, "1"))
