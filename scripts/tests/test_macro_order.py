"""The library goes first in the file only when the solution's macros could reach into it."""

from tests.sandbox import LIB, MAIN, BundlingTest

PLAIN = 'pub mod plain { pub fn show() { print!("plain ") } }'
REDEFINITION = 'macro_rules! print { ($text:expr) => { std::print!("mine ") } }'
SHOW = 'fn main() { common::plain::show(); print!(""); }'


class OrderTest(BundlingTest):
    def test_a_macro_that_the_solution_and_one_module_both_redefine(self):
        loud = """pub mod loud {
            macro_rules! print { ($text:expr) => { std::print!("loud ") } }
            pub fn show() { print!("") }
        }"""
        main = REDEFINITION + SHOW.replace("common::", "common::loud::show(); common::")
        self.bundle({LIB: loud + PLAIN, MAIN: main}, "loud plain mine ")

    def test_a_macro_that_the_library_imports(self):
        library = """
            pub mod a { use crate::pick; pub fn get() -> u8 { pick!() } }
            #[macro_export] macro_rules! pick { () => { 1 } }
        """
        main = """
            macro_rules! pick { () => { 2 } }
            fn main() { print!("{}{}", common::a::get(), pick!()) }
        """
        self.bundle({LIB: library, MAIN: main}, "12")

    def test_a_macro_that_the_library_renames_but_never_calls(self):
        library = "#[macro_export] macro_rules! pick { () => { 1 } } pub use pick as choose;"
        main = """
            macro_rules! pick { () => { 2 } }
            fn main() { print!("{}{}", common::choose!(), pick!()) }
        """
        self.bundle({LIB: library, MAIN: main}, "12")

    def test_macros_whose_names_come_from_other_macros(self):
        definer = (
            "macro_rules! define { ($n:ident) => { "
            + REDEFINITION.replace("! print", "! $n")
            + " } }"
        )
        caller = """pub mod plain {
            macro_rules! call { ($name:ident) => { $name!("plain ") } }
            pub fn show() { call!(print) }
        }"""
        show = "fn main() { common::plain::show() }"
        for library, main in [
            (PLAIN, f"{definer} define!(print); {show}"),
            (f"{PLAIN} #[macro_export] {definer}", f"common::define!(print); {show}"),
            (caller, REDEFINITION + show),
        ]:
            with self.subTest(main):
                self.bundle({LIB: library, MAIN: main}, "plain ")

    def test_an_exported_macro_uses_the_solutions_macros_as_it_does_under_cargo(self):
        library = '#[macro_export] macro_rules! say { () => { print!("plain ") } }'
        self.bundle({LIB: library, MAIN: REDEFINITION + "fn main() { common::say!() }"}, "mine ")

    def test_inner_attributes_and_inner_comments_stay_at_the_top(self):
        for header in [
            "//! 풀이",
            "// 1000\n#![allow(unused)]\n/*! a */\n#![allow(deprecated)]\n//! b",
        ]:
            rest = f"/// 설명\n{REDEFINITION}\n{SHOW}\n"
            text = self.bundle({LIB: PLAIN, MAIN: f"{header}\n{rest}"}, "plain mine ")
            self.assertTrue(text.startswith(f"{header}\n\n// Library code"), text)
            self.assertTrue(text.endswith(f"// The solution starts here.\n{rest}"), text)

    def test_the_solution_stays_first_if_only_a_function_has_its_macros_name(self):
        main = "macro_rules! show { () => { common::plain::show() } } fn main() { show!() }"
        self.assertTrue(self.bundle({LIB: PLAIN, MAIN: main}, "plain ").startswith(main))
