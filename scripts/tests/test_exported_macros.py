"""The macros that `common` exports mean in the pasted file what they mean under cargo."""

from tests.sandbox import LIB, MAIN, MANIFEST, BundlingTest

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
        self.run_command("rustc", "--edition=2021", '--cfg=build="on judge"', "-o", program, pasted)
        self.assertEqual(self.run_command(program).out, "judge")


class SemicolonTest(BundlingTest):
    LIBRARY = '#[macro_export] macro_rules! tell { () => { print!("1"); } } pub fn one() {}'
    ALLOW = "#![allow(semicolon_in_expressions_from_macros)]\n"

    def test_a_body_that_ends_in_a_semicolon_may_stand_as_an_expression(self):
        main = "fn main() { match 0 { 0 => common::tell!(), _ => {} } }"
        # A solution with its own `print!` goes after the library.
        own_print = "macro_rules! print { ($x:tt) => { std::print!($x) } }"
        for start in ("", "//! 풀이\n#![allow(unused)]\n", own_print):
            text = self.bundle({LIB: self.LIBRARY, MAIN: start + main}, "1")
            self.assertTrue(text.startswith(self.ALLOW), text)

    def test_a_file_that_holds_no_exported_macro_gets_no_such_line(self):
        main = 'fn main() { common::one(); print!("1") }'
        self.assertNotIn(self.ALLOW, self.bundle({LIB: self.LIBRARY, MAIN: main}, "1"))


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

    def test_one_call_may_have_one_meaning_in_each_crate(self):
        main = OWN_SHOW + "fn main() { common::show_two(); common::show_all!([3]) }"
        self.bundle({LIB: SHOW + USER, MAIN: main}, "1 2 3;")
        self.bundle({LIB: SHOW.replace("{ show!", "{ $crate::show!") + USER}, "1 2 3 ")

    def test_one_call_may_have_two_meanings_in_the_library(self):
        inner = f"pub mod own {{ {OWN_SHOW} {USER} }}"
        main = "fn main() { common::show_two(); common::own::show_two() }"
        self.bundle({LIB: SHOW + USER + inner, MAIN: main}, "1 2 1;2;")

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

    def test_a_call_to_itself_means_the_solutions_macro_if_the_solution_reaches_it(self):
        for call, start, output in [
            ("common::max!(10, 2)", "", "310"),
            ("common::by_path!()", "", "39"),
            ("top!(1, 2)", "use common::{max as top};", "39"),
            ("max!(1, 2)", "use common::*;", "39"),
            ("common::by_name!()", "", "39"),
        ]:
            with self.subTest(call):
                main = f'{start} {OWN_MAX} fn main() {{ common::best(); print!("{{}}", {call}) }}'
                self.bundle({LIB: MAX, MAIN: main}, output)

    def test_a_redefined_standard_macro_reaches_the_solution_only_by_an_import(self):
        main = "fn main() { common::a::say(); common::yes!() }"
        for macros in (LOUD + YES, YES + LOUD):
            with self.subTest(macros):
                self.bundle({LIB: f"{macros} pub mod a {{ {SAY} }}", MAIN: main}, "yes!yes")
                self.bundle({MAIN: "use std::print;" + main}, "yes!yes")
                self.bundle({MAIN: "use common::print;" + main}, "yes!yes!")
                self.bundle({MAIN: 'fn main() { common::a::say(); print!("no") }'}, "yes!no")


USES_VALUE = 'fn main() { print!("{}", common::value!()) }'


class PathTest(BundlingTest):
    def test_a_deep_macro_leaves_a_function_of_its_name_behind(self):
        library = f"""
            mod r#in {{ mod inner {{ {VALUE} pub fn value() -> u8 {{ 2 }} }} }}
            pub fn value() -> u8 {{ 3 }}
        """
        main = 'use common::value; fn main() { print!("{}{}", value!(), value()) }'
        self.bundle({LIB: library, MAIN: main}, "13")

    def test_either_crate_may_export_it_again(self):
        main = """
            mod mine { pub use common::a::value as again; }
            fn main() { print!("{}", mine::again!()) }
        """
        self.bundle({LIB: f"pub mod a {{ {VALUE} pub use value; }}", MAIN: main}, "1")

    def test_a_macro_may_have_the_name_of_a_standard_macro_or_attribute(self):
        names = ["dbg", "line", "warn", "test", "path", "it", "r#try"]
        library = "".join(VALUE.replace("value", name) for name in names)
        calls = " + ".join(f"{name}!()" for name in names)
        library += f"pub fn sum() -> u8 {{ {calls} }}"
        main = f"""
            use common::{{{", ".join(names)}}};
            fn main() {{ print!("{{}}{{}}", common::sum(), {calls}) }}
        """
        self.bundle({LIB: library, MAIN: main}, "77")

    def test_the_added_module_takes_no_name_that_is_in_use(self):
        library = VALUE + "pub mod export_0 { pub const N: u8 = 2; }"
        main = 'use common::*; fn main() { print!("{}{}", value!(), export_0::N) }'
        self.bundle({LIB: library, MAIN: main}, "12")

    def test_the_attribute_does_nothing_on_another_item(self):
        library = """
            #[macro_export] thread_local! { pub static ONE: u8 = 1; }
            #[macro_export] macro_rules! value { () => { $crate::ONE.with(|one| *one) } }
        """
        self.bundle({LIB: library, MAIN: USES_VALUE}, "1")

    def test_the_added_lines_are_laid_out_like_the_rest(self):
        library = "mod a {\n    #[macro_export]\n    macro_rules! value { () => { 1 } }\n}\n"
        expected = """mod common {
\tmod a {
\t\tmacro_rules! value { () => { 1 } }

\t\t#[no_implicit_prelude]
\t\tpub mod export_0 {
\t\t\tpub(crate) use value as it;
\t\t}
\t}

\tpub(crate) use self::a::export_0;
\tpub(crate) use self::export_0::it as value;
}
"""
        self.assertIn(expected, self.bundle({LIB: library, MAIN: USES_VALUE}, "1"))


class RefusalTest(BundlingTest):
    def assert_refused(self, library, message):
        self.write({LIB: library, MAIN: USES_VALUE})
        self.assertRegex(self.refusal(), message)

    def test_a_macro_exported_from_inside_other_code(self):
        marked = "macro_rules! mark { ($item:item) => {\n#[macro_export] $item } }"
        for library in [
            f"fn unused() {{\n{VALUE} }}",
            f"macro_rules! define {{ () => {{\n{VALUE} }} }} define!();",
            f"macro_rules! keep {{ ($item:item) => {{ $item }} }} keep! {{\n{VALUE} }}",
            f"{marked} mark! {{ {OWN_VALUE} }}",
        ]:
            with self.subTest(library):
                self.assert_refused(library, r"lib\.rs:2: a macro exported .* to module level\n")

    def test_other_forms_of_export(self):
        for library, cure in [
            (VALUE.replace("1", "crate::f()"), r"write `\$crate::`"),
            (VALUE.replace("1", "{ pub(crate) struct S; 1 }"), "write `pub`\n"),
            (VALUE.replace("]", "(local_inner_macros)]"), r"through `\$crate::`"),
            ("#[cfg_attr(all(), macro_export)]" + OWN_VALUE, "write a plain"),
        ]:
            with self.subTest(library):
                self.assert_refused(library, rf"lib\.rs:1: .* is not supported: .*{cure}")

    def test_edition_2015_only_if_the_paste_holds_an_exported_macro(self):
        self.write({"demo/Cargo.toml": MANIFEST.replace("2021", "2015")})
        self.assert_refused(VALUE, r'edition 2015 .* set `edition = "2021"` in Cargo\.toml\n')
        main = 'fn main() { print!("{}", common::one()) }'
        self.write({LIB: VALUE + "pub fn one() -> u8 { 1 }", MAIN: main})
        self.assertIn("1/1 samples passed", self.script("bundle").out)
