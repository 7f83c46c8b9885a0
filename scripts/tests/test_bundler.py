"""Each bundle here is compiled and run, and must print what `cargo run` prints."""

from tests.sandbox import (
    ASCII_LOCALE,
    LIB,
    MAIN,
    MANIFEST,
    PACKAGE,
    BundlingTest,
    SandboxTest,
    printing,
)


class FaithfulTest(BundlingTest):
    def test_modules_at_any_depth_and_visibility(self):
        files = {}
        for folder in ("demo", "common"):
            files |= {
                f"{folder}/src/a.rs": "//! Doc.\n#![allow(unused)]\npub mod b; pub mod r#in;",
                f"{folder}/src/a/in.rs": "pub const N: u8 = 1;",
                f"{folder}/src/a/b/mod.rs": "pub(super) mod c ; pub const N: u8 = c::N;",
                f"{folder}/src/a/b/c.rs": "pub const N: u8 = crate::a::r#in::N + 1; // end",
                f"{folder}/src/inline/d.rs": "pub const N: u8 = 3;",
            }
        modules = "pub mod a;\npub mod inline { #[allow(unused)] pub mod /* ; */ d; }\n"
        files[LIB] = modules
        numbers = "a::b::N, inline::d::N, common::a::b::N, common::inline::d::N"
        files[MAIN] = modules + 'fn main() { print!("{}{}{}{}", ' + numbers + "); }"
        self.bundle(files, "2323")

    def test_common_paths_from_submodules(self):
        library = """
            pub mod a { pub const A: u8 = 1; pub mod b { pub const B: u8 = super::A + 1; } }
            pub mod c { pub use crate::{a::b::B as C}; pub(crate) const D: u8 = crate::a::A + 2; }
            pub fn d() -> u8 { c::D }
        """
        child = """
            use common::{
                self,
                a::{b::*, A},
            };
            use {common::c::C, std::format};
            pub fn text() -> String { format!("{A}{B}{C}{}{}", common::d(), inner::d()) }
            mod inner { use common; pub fn d() -> u8 { ::common::d() + common :: a :: A } }
        """
        main = """
            mod child;
            use common::{self, a::*};
            use ::common as renamed;
            struct Pair { common: u8 }
            fn main() {
                let common: u8 = common::d() + A;
                let pair = Pair { common };
                print!("{} {common} {} {}", child::text(), pair.common, renamed::d());
            }
        """
        self.bundle({LIB: library, MAIN: main, "demo/src/child.rs": child}, "12234 4 4 3")

    def test_a_path_from_the_root_may_follow_a_keyword(self):
        library = "pub const N: u8 = 1; pub type Byte = u8; pub trait T {} impl T for u8 {}"
        main = """
            use ::common::N;
            struct Wall(pub ::common::Byte);
            struct S;
            impl ::common::T for S {}
            fn f(_: &dyn ::common::T) -> u8 {
                if ::common::N == 0 {} else { for _ in ::common::N..N {} }
                match ::common::N as ::common::Byte { _ => return::common::N }
            }
            fn main() { print!("{}", f(&S)); }
        """
        self.bundle({LIB: library, MAIN: main}, "1")

    def test_private_items_of_common_stay_private(self):
        library = 'pub struct S; impl S { pub(crate) fn name(&self) -> &str { "private" } }'
        main = """
            trait Named { fn name(&self) -> &str { "trait" } }
            impl Named for common::S {}
            fn main() { print!("{}", common::S.name()); }
        """
        self.bundle({LIB: library, MAIN: main}, "trait")

    def test_exported_macros(self):
        macros = """
            /// Recurses by its bare name.
            #[macro_export]
            macro_rules! total {
                () => { $crate::one() };
                ($first:expr $(, $rest:expr)*) => { $first + total!($($rest),*) };
            }
            #[macro_export] macro_rules! one { () => { $crate::twice!($crate::one()) }; }
            #[macro_export] macro_rules! twice { ($x:expr) => { 2 * $x }; }
        """
        library = """
            #[macro_use] mod macros;
            pub fn one() -> u8 { 1 }
            pub fn four() -> u8 { total!(1) + crate::one!() }
        """
        main = """
            use common::total;
            macro_rules! local { () => { common::one!() }; }
            mod child { pub fn two() -> u8 { local!() } }
            mod glob { use common::*; pub fn six() -> u8 { twice!(3) } }
            fn main() {
                print!("{} {} {}", total!(2, 3), common::twice!(common::four()), common::one());
                print!(" {} {}", child::two(), glob::six());
            }
        """
        self.bundle({LIB: library, "common/src/macros.rs": macros, MAIN: main}, "6 8 1 2 6")

    def test_macros_shadow_only_what_they_did_as_two_crates(self):
        library = """
            pub mod early { pub fn text() -> String { format!("a{}", concat!("b")) } }
            #[macro_export] macro_rules! format { ($text:expr) => { String::from("!") }; }
            pub mod late { pub fn text() -> String { format!("c") } }
        """
        main = """
            macro_rules! concat { ($text:expr) => { "?" }; }
            fn main() {
                print!("{}{}", common::early::text(), common::late::text());
                print!("{}{}", format!("d"), concat!("e"));
            }
        """
        self.bundle({LIB: library, MAIN: main}, "ab!d?")

    def test_test_items_of_every_kind_are_removed(self):
        items = """
            //! The header stays.
            #[cfg(test)] mod gone_file;
            /// gone: the doc comment
            #[allow(unused)] #[cfg( test )] #[inline] pub(crate) fn gone() -> [u8; 1] { [0] }
            #[cfg(test)] use std::{fmt as gone_fmt, io};
            #[cfg(test)] const GONE: u8 = if true { 1 } else { 2 };
            #[cfg(test)] static GONE_TOO: Wide<1> = Wide {};
            #[cfg(test)] const fn gone_const() {}
            #[cfg(test)] struct Gone(u8);
            #[cfg(test)] enum GoneEnum { A }
            #[cfg(test)] type GoneType = Wide<{ 1 }>;
            #[cfg(test)] impl Gone for Wide<{ 1 + 1 }> where u8: Fn() -> u8 { fn gone() {} }
            #[cfg(test)] macro_rules! gone { () => {}; }
            #[cfg(test)] std::thread_local!(static GONE: u8 = 0);
            #[cfg(test)] extern crate gone;
            #[cfg(all(test, unix))] mod tests { const GONE: &str = include_str!("}"); }
            #[test] fn gone_test() {}
            mod emptied { #![cfg(test)] fn gone() {} }
            pub struct Wide<const N: usize> { #[cfg(test)] pub field: u8, pub kept: u8 }
            impl<const N: usize> Wide<N> {
                #[cfg(test)] fn gone(&self) {} // a comment
                #[cfg(not(test))] pub fn one() -> u8 { #[cfg(test)] let gone = { 2 }; 1 }
                #[cfg(any(test, not(test)))] pub fn two() -> u8 { 2 }
            }
        """
        main = 'fn main() { print!("{}{}", Wide::<0>::one(), common::Wide::<0>::two()); }'
        text = self.bundle({LIB: items, MAIN: items + main}, "12")
        self.assertNotIn("gone", text.lower())
        self.assertIn("//! The header stays.", text)
        self.assertEqual(text.count("#[cfg(not(test))]"), 2)

    def test_literals_and_comments_that_look_like_code(self):
        code = r"""
            /* mod a; /* nested " */ mod b; */ // mod c; "
            pub fn text<'a>(quote: &'a char) -> String {
                let (a, b) = (6, &3);
                let raw = r##"mod x; "# // crate::y /* #[cfg(test)] fn"##;
                let lines = "one

    // two \" \\
    common::three";
                'outer: loop { break 'outer; }
                let bytes = (b'"', br"\".len(), b"\"".len(), '\'', '{');
                let path = stringify!(crate::x).replace(" ", "");
                let/**/q = '"'; format!("{raw}|{lines}|{quote}{q}{}|{bytes:?}|{path}", a / *b)
            }
        """
        main = code + """fn main() { print!("{}{}", text(&'"'), common::text(&'"')); }"""
        output = (
            'mod x; "# // crate::y /* #[cfg(test)] fn|one\n\n    // two " \\\n    common::three'
            """|""2|(34, 1, 1, '\\'', '{')|crate::x"""
        )
        text = self.bundle({LIB: code, MAIN: main}, output * 2)
        self.assertEqual(text.count("/* nested"), 1)

    def test_a_macro_sees_the_tokens_that_were_written(self):
        library = """
            macro_rules! doc { (#[doc = $text:expr]) => { pub const DOC: &str = $text; }; }
            doc! {
                ///doc
            }
        """
        main = """
            macro_rules! name { ($($word:tt)*) => { stringify!($($word)*).replace(' ', "") }; }
            mod a { pub fn b() -> String { name!(common::DOC #[cfg(test)] fn f() {}) } }
            fn main() { print!("{} {}", common::DOC, a::b()); }
        """
        self.bundle({LIB: library, MAIN: main}, "doc common::DOC#[cfg(test)]fnf(){}")

    def test_korean_crlf_and_a_byte_order_mark_in_an_ascii_locale(self):
        files = {
            LIB: '\ufeff// 주석\r\npub const WORD: &str = "기지\r\n국"; // 끝',
            "demo/src/child.rs": "\ufeffpub const LETTER: char = '행';\r\n// 끝",
            MAIN: "\ufeff// 풀이\r\nmod child;\r\n"
            'fn main() { print!("{}{}", common::WORD, child::LETTER); } // 끝',
        }
        text = self.bundle(files, "기지\n국행", env=ASCII_LOCALE)
        self.assertTrue(text.startswith("// 풀이\n"))
        self.assertNotIn("주석", text)

    def test_the_solution_stays_as_typed_and_its_modules_are_indented(self):
        main = 'mod a;  // 왜\n\n\nfn  main( ) {\n\tprint!("{}", a::b::f());\n}\n'
        files = {
            MAIN: main,
            "demo/src/a.rs": "//! A.\n\npub mod b;\n",
            "demo/src/a/b.rs": "/* x\n   y */\n"
            'pub fn f() -> String {\n\n  common::g("1\n 2")\n}\n// z',
            LIB: "use std::fmt;\nuse std::fmt::Display;\n/// Doc.\nfn h() {}\nfn gone() {}\n"
            "pub fn g(x: impl Display) -> String {\n    h();\n\n    x.to_string() // why\n}\n",
        }
        module = """mod a {
    //! A.

    pub mod b {
        /* x
           y */
        pub fn f() -> String {

          common::g("1\n 2")
        }
        // z

        #[allow(unused_imports)]
        use crate::common;
    }
}"""
        library = """
// The solution ends here. The rest is library code from `common`.
#[allow(unused)]
mod common {
\tuse std::fmt::Display;

\tfn h() {}

\tpub fn g(x: impl Display) -> String {
\t\th();

\t\tx.to_string()
\t}
}
"""
        self.assertEqual(self.bundle(files, "1\n 2"), main.replace("mod a;", module) + library)

    def test_extern_crate_in_common_serves_its_modules(self):
        library = """
            #[macro_use] extern crate alloc;
            pub mod a { use alloc::vec::Vec; pub fn f() -> Vec<u8> { ::alloc::vec![1] } }
        """
        main = 'fn main() { print!("{:?}", common::a::f()); }'
        self.bundle({LIB: library, MAIN: main}, "[1]")
        self.bundle({MAIN: "extern crate alloc;" + main}, "[1]")

    def test_a_module_that_is_switched_off_needs_no_file(self):
        off = "#[cfg(any())] mod a; #[cfg(any())] mod b { mod c; } mod d { #![cfg(any())] mod e; }"
        self.bundle({LIB: off + "pub fn f() {}", MAIN: off + "use common::f;" + printing(1)}, "1")

    def test_names_and_places_describe_the_pasted_file(self):
        library = """
            #[macro_export] macro_rules! debug { () => { eprint!("{}", line!()) } }
            pub fn place() -> String { format!("{} {}", file!(), module_path!()) }
        """
        main = """fn main() { common::debug!(); print!("{} {} ", line!(), column!() > 0);
            print!("{} {:?} ", common::place(), option_env!("NOT_SET_ANYWHERE"));
            print!("{}", std::any::type_name::<u8>());
        }"""
        # The file starts with an `#![allow]` line, as it holds an exported macro.
        output = "2 true Main.rs Main::common None u8"
        self.write({LIB: library, MAIN: main, "demo/samples/a.out": output})
        self.assertNotIn("note:", self.script("bundle").err)

    def test_a_crate_that_does_not_use_common(self):
        text = self.bundle({"demo/Cargo.toml": PACKAGE.format("demo")}, "1")
        self.assertEqual(text, printing("1") + "\n")


class RefusalTest(SandboxTest):
    def assert_refused(self, files, cause):
        self.write(files)
        self.assertIn(cause, self.refusal())

    def test_unsupported_code_is_named(self):
        for code, cause in [
            ('include!("x.rs");', "main.rs:2: include! is not supported"),
            ('const X: &str = std::include_str!("x");', "include_str! is not supported: write"),
            ('const X: &str = env!("CARGO");', "env! is not supported: write the text in the code"),
            ('#[path = "other.rs"] mod x;', "#[path]"),
            ('#[cfg_attr(unix, path = "other.rs")] mod x;', "#[path]"),
            ('const X: bool = cfg!(feature = "x");', "cfg(feature) is not supported: remove it"),
            ("#[macro_use] extern crate common;", "extern crate common"),
            ("mod common {} use ::common::one;", "named `common` is not supported: rename it"),
            ("mod absent;", "module `absent` needs exactly one of"),
            ("fn f() { (]", "main.rs:2: unmatched ]"),
            ("fn f() {", "main.rs:2: unmatched {"),
            ('"open', 'main.rs:2: unmatched "'),
            ("/* /* */", "main.rs:2: unmatched /*"),
        ]:
            with self.subTest(code):
                self.assert_refused({MAIN: printing("1") + "\n" + code}, cause)

    def test_source_that_is_not_utf8(self):
        self.assert_refused({MAIN: "// 풀이".encode("cp949")}, "main.rs is not UTF-8")

    def test_third_party_dependencies(self):
        self.assert_refused(
            {"demo/Cargo.toml": MANIFEST + 'rand = "0.8"'}, "demo depends on `rand`"
        )
        manifest = PACKAGE.format("common") + '[dependencies]\nrand = "0.8"'
        files = {"demo/Cargo.toml": MANIFEST, "common/Cargo.toml": manifest}
        self.assert_refused(files, "common depends on `rand`")

    def test_other_targets(self):
        self.assert_refused({"demo/src/lib.rs": ""}, "both a binary and a lib.rs")
        self.assert_refused({"demo/build.rs": printing("")}, "remove build.rs")
