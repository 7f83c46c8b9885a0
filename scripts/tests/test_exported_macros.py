"""The macros that `common` exports mean in the pasted file what they mean under cargo."""

from tests.sandbox import LIB, MAIN, BundlingTest

SHOW = """
    #[macro_export] macro_rules! show { ($x:expr) => { print!("{} ", $x) } }
    #[macro_export] macro_rules! dotted { ($x:expr) => { print!("{}.", $x) } }
    #[macro_export] macro_rules! show_all { ($list:expr) => { for x in $list { show!(x) } } }
    #[macro_export] macro_rules! show_two { () => { $crate::show_all!([1, 2]) } }
"""
USER = "pub fn show_two() { show_two!() }"
OWN_SHOW = 'macro_rules! show { ($x:expr) => { print!("{};", $x) } }'


def trace(text):
    return f'#[macro_export] macro_rules! trace {{ () => {{ print!("{text}") }} }}'


class CfgTest(BundlingTest):
    def test_a_macro_that_is_switched_off(self):
        used = "fn main() { #[cfg(debug_assertions)] common::trace!(); common::one() }"
        for library in [
            f"#[cfg(debug_assertions)] {trace('')}",
            f"#[cfg(debug_assertions)] mod a {{ #[cfg(not(judge))] mod b {{ {trace('')} }} }}",
            f"mod a {{ #![cfg(debug_assertions)] fn first() {{}} {trace('')} }}",
        ]:
            for main in (used, "fn main() { common::one() }"):
                with self.subTest(library, main=main):
                    self.bundle({LIB: library + 'pub fn one() { print!("1") }', MAIN: main}, "1")

    def test_a_macro_with_one_form_for_each_build(self):
        library = f"""
            #[cfg(build = "on judge")] {trace("judge")}
            #[cfg(not(build = "on judge"))] {trace("home")}
        """
        self.bundle({LIB: library, MAIN: "fn main() { common::trace!() }"}, "home")
        program, pasted = self.root / "judged.exe", self.submissions / "demo.rs"
        self.run_command("rustc", '--cfg=build="on judge"', "-o", program, pasted)
        self.assertEqual(self.run_command(program).out, "judge")


class BareCallTest(BundlingTest):
    def test_a_bare_call_means_the_macro_that_the_solution_has(self):
        made_show = OWN_SHOW.replace("show", "$n")
        for start, output in [
            (OWN_SHOW, "1;2;"),
            (f"macro_rules! m {{ ($n:ident) => {{ {made_show} }} }} m!(show);", "1;2;"),
            ("use common::dotted as show;", "1.2."),
            ("use common::show;", "1 2 "),
        ]:
            with self.subTest(start):
                main = start + "fn main() { common::show_two!() }"
                self.bundle({LIB: SHOW, MAIN: main}, output)

    def test_that_may_be_a_standard_macro(self):
        library = '#[macro_export] macro_rules! print { ($($x:tt)*) => { std::print!("?") } }'
        self.bundle({LIB: library + SHOW, MAIN: "fn main() { common::show!(1) }"}, "1 ")

    def test_the_library_keeps_its_own_macro(self):
        main = OWN_SHOW + "fn main() { common::show_two(); show!(3) }"
        self.bundle({LIB: SHOW + USER, MAIN: main}, "1 2 3;")

    def test_a_call_that_would_need_both_meanings_is_refused(self):
        main = OWN_SHOW + "fn main() { common::show_two(); common::show_all!([3]) }"
        self.write({LIB: SHOW + USER, MAIN: main})
        message = self.script("bundle", status=1).err
        self.assertRegex(message, r"lib\.rs:4: `show!` in an exported .*write `\$crate::show!`")
        self.bundle({LIB: SHOW.replace("{ show!", "{ $crate::show!") + USER}, "1 2 3 ")

    def test_a_macro_may_call_itself_though_the_solution_has_its_name(self):
        library = """
            #[macro_export] macro_rules! total {
                () => { 0 };
                ($first:expr $(, $rest:expr)*) => { $first + total!($($rest),*) };
            }
            pub mod sums { use crate::total; pub fn three() -> u8 { total!(1, 2) } }
        """
        main = """
            macro_rules! total { () => { 7 } }
            fn main() { print!("{}{}", common::sums::three(), total!()) }
        """
        self.bundle({LIB: library, MAIN: main}, "37")
