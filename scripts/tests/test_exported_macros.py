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


INPUT = "#[macro_export] macro_rules! input { ($name:ident) => { let $name = value!(); } }"
VALUE = "#[macro_export] macro_rules! value { () => { 1 } }"
OWN_VALUE = "macro_rules! value { () => { 2 } }"
LOUD = '#[macro_export] macro_rules! print { ($x:expr) => { std::print!("{}!", $x) } }'
YES = '#[macro_export] macro_rules! yes { () => { print!("yes") } }'
SAY = "pub fn say() { yes!() }"
MAX = """
    #[macro_export] macro_rules! max {
        ($a:expr) => { $a };
        ($a:expr, $($rest:expr),+) => { std::cmp::max($a, max!($($rest),+)) };
    }
    #[macro_export] macro_rules! by_path { () => { $crate::max!(1, 2) } }
    #[macro_export] macro_rules! by_name { () => { max!(1, 2) } }
    pub fn best() { print!("{}", max!(1, 3, 2)) }
"""
OWN_MAX = "macro_rules! max { ($($x:expr),+) => { 9 } }"


class DefinitionOrderTest(BundlingTest):
    def test_a_helper_may_be_defined_below_its_caller(self):
        read = "pub fn read() -> u8 { input!(n); n }"
        wrapper = "macro_rules! wrap { () => {{ input!(n); n }} }"
        for library in [
            f"{INPUT} {VALUE} pub mod a {{ {read} }}",
            f"#[macro_use] mod b {{ {INPUT} }} {VALUE} pub mod a {{ {read} }}",
            f"mod b {{ {INPUT} }} pub mod a {{ use crate::input; {VALUE} {read} }}",
            f"{wrapper} {INPUT} {VALUE} pub mod a {{ pub fn read() -> u8 {{ wrap!() }} }}",
        ]:
            with self.subTest(library):
                main = 'fn main() { print!("{}", common::a::read()) }'
                self.bundle({LIB: library, MAIN: main}, "1")

    def test_helpers_that_call_themselves_serve_the_library_and_the_solution(self):
        library = """
            #[macro_export] macro_rules! input {
                ($words:ident; $($rest:tt)*) => { each!($words; $($rest)*) };
            }
            #[macro_export] macro_rules! each {
                ($words:ident;) => {};
                ($words:ident; $name:ident: $kind:tt $($rest:tt)*) => {
                    let $name = value!($words, $kind);
                    each!($words; $($rest)*)
                };
            }
            #[macro_export] macro_rules! value {
                ($words:ident, [$kind:tt; $n:expr]) => { [(); $n].map(|_| value!($words, $kind)) };
                ($words:ident, $kind:ty) => { $words.next().unwrap().parse::<$kind>().unwrap() };
            }
            pub mod sums {
                pub fn of(text: &str) -> u8 {
                    let mut words = text.split(' ');
                    input!(words; first: u8 pair: [u8; 2]);
                    first + pair[0] + pair[1]
                }
            }
        """
        main = """
            use common::{each, input, value};
            fn main() {
                let mut words = "4 5".split(' ');
                input!(words; pair: [u8; 2]);
                print!("{} {pair:?}", common::sums::of("1 2 3"));
            }
        """
        self.bundle({LIB: library, MAIN: main}, "6 [4, 5]")

    def test_a_helper_that_is_out_of_scope_at_the_use_does_not_take_the_call(self):
        private = f'{OWN_VALUE} pub fn say() {{ input!(n); print!("{{}}", n) }}'
        for library, rest, output in [
            (f"{YES} mod b {{ {LOUD} }} pub mod a {{ {SAY} }}", "common::yes!()", "yesyes"),
            (f"mod b {{ {LOUD} {YES} }} pub mod a {{ use crate::yes; {SAY} }}", "", "yes"),
            (f"{INPUT} {VALUE} pub mod a {{ {private} }}", "", "2"),
            (f"{VALUE} {INPUT} pub mod a {{ {private} }}", "", "2"),
        ]:
            with self.subTest(library):
                main = f"fn main() {{ common::a::say(); {rest} }}"
                self.bundle({LIB: library, MAIN: main}, output)


class TwoMeaningsTest(BundlingTest):
    def assert_refused(self, library, main, name):
        self.write({LIB: library, MAIN: main})
        message = self.script("bundle", "demo", "--skip-samples", status=1).err
        self.assertRegex(message, rf"lib\.rs:\d: `{name}!` in an exported .*`\$crate::{name}!`")

    def test_a_variable_or_a_plain_import_is_no_use_of_a_macro(self):
        main = OWN_VALUE + 'fn main() { common::input!(n); print!("{}", common::wide(n)) }'
        wide = "pub fn wide(input: u8) -> u64 { input as u64 }"
        self.bundle({LIB: VALUE + INPUT + wide, MAIN: main}, "2")
        library = LOUD + YES + "pub mod prelude { pub use crate::yes; }"
        self.bundle({LIB: library, MAIN: "use common::prelude::*; fn main() { yes!() }"}, "yes")

    def test_nor_is_a_variable_in_the_solution(self):
        library = VALUE + INPUT + "pub fn read() -> u8 { input!(n); n }"
        main = 'fn main() { let input = common::read(); print!("{}{}", input, value!()) }'
        self.bundle({LIB: library, MAIN: OWN_VALUE + main}, "12")

    def test_a_macro_that_is_renamed_or_passed_to_another_is_used(self):
        caller = "macro_rules! call { ($name:ident) => { $name!() } }"
        for user in [
            "use crate::yes as agree; pub fn say() { agree!() }",
            caller + "use crate::yes; pub fn say() { call!(yes) }",
        ]:
            with self.subTest(user):
                library = f"{LOUD} {YES} pub mod a {{ {user} }}"
                self.bundle({LIB: library, MAIN: "fn main() { common::a::say() }"}, "yes!")

    def test_a_call_to_itself_is_refused_only_if_the_solution_reaches_it(self):
        def main(call, start=""):
            return f'{start} {OWN_MAX} fn main() {{ common::best(); print!("{{}}", {call}) }}'

        self.assert_refused(MAX, main("common::max!(1, 2)"), "max")
        self.assert_refused(MAX, main("common::by_path!()"), "max")
        self.assert_refused(MAX, main("top!(1, 2)", "use common::{max as top};"), "max")
        self.bundle({MAIN: main("max!(1, 2)", "use common::*;")}, "39")
        self.bundle({MAIN: main("common::by_name!()")}, "39")

    def test_a_redefined_standard_macro_is_refused_unless_the_solution_imports_it(self):
        main = "fn main() { common::a::say(); common::yes!() }"
        for macros in (LOUD + YES, YES + LOUD):
            with self.subTest(macros):
                self.assert_refused(f"{macros} pub mod a {{ {SAY} }}", main, "print")
                self.assert_refused(
                    f"{macros} pub mod a {{ {SAY} }}", "use std::print;" + main, "print"
                )
                self.bundle({MAIN: "use common::print;" + main}, "yes!yes!")
                self.bundle({MAIN: 'fn main() { common::a::say(); print!("no") }'}, "yes!no")
