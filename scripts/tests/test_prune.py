"""What a bundle leaves out of `common`. Every name that must go has "gone" in it."""

from tests.sandbox import BundlingTest, printing

STRUCTURE = """
    use std::fmt;
    pub struct {name}(Vec<u8>);
    struct Node;
    impl Node {{ pub fn new() -> &'static str {{ "{name}" }} }}
    impl {name} {{
        pub fn new() -> Self {{ Self(Node::new().into()) }}
        pub fn len(&self) -> usize {{ let gone = 0; gone }}
        pub fn count(&self) -> usize {{ let gone = 0; gone }}
    }}
    impl fmt::Display for {name} {{
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {{ write!(f, "{{}}", self.0[0]) }}
    }}
"""


class PruneTest(BundlingTest):
    def test_one_type_among_forty(self):
        library = "pub fn size(text: &str) -> usize { text.len() }\n"
        for name in ["Used", *(f"Gone{number}" for number in range(40))]:
            module = name.lower()
            library += f"mod {module} {{ {STRUCTURE.format(name=name)} }}\n"
            library += f"pub use {module}::{name};\n"
        library += "pub mod gone { pub fn count() -> u32 { 0 } }"
        main = """
            fn main() {
                let count = common::size("ab");
                print!("{count} {}", common::Used::new());
            }
        """
        self.prune(library, main, "2 85")

    def test_nothing_reached_means_no_library(self):
        main = "fn unused() { let common = 1; }\n" + printing(1) + "\n"
        library = "#![allow(unused)] use std::io::Write; pub fn gone() {}"
        self.assertEqual(self.prune(library, main, "1"), main)

    def test_imports_keep_what_they_name_and_lose_what_is_gone(self):
        library = """
            mod a { pub const A: u8 = 1; pub const GONE: u8 = 0; pub mod gone_too {} }
            mod b { pub use crate::c::*; }
            mod c { pub use std::collections::BTreeSet; pub static C: u8 = 3; }
            mod gone_glob { pub fn gone_fn() {} }
            pub mod emptied { pub fn gone() {} }
            pub enum Side { Left }
            pub use self::{a::{gone_too, A as First, GONE}, b::*, gone_glob::*};
            pub use Side::*;
        """
        main = """
            use common::emptied::*;
            use common::*;
            fn main() { print!("{First}{C}{:?}{}", BTreeSet::<u8>::new(), Left as u8); }
        """
        self.assertIn("pub use self::{a::{A as First}, b::*};", self.prune(library, main, "13{}0"))

    def test_what_works_without_being_named(self):
        library = """
            pub mod prelude { pub use crate::traits::{Double as _, GoneTrait}; }
            pub mod traits {
                pub trait Double { fn double(self) -> u8; }
                pub trait Triple { fn triple(&self) -> u8 { 3 } }
                pub trait GoneTrait { fn gone(&self) {} }
                impl Double for u8 { fn double(self) -> u8 { 2 * self } }
                impl<Item> Triple for [Item] {}
            }
            // This shares its name with a parameter above.
            pub struct Item;
            mod guard {
                pub struct Guard<T>(pub T);
                pub struct Inner;
                impl Inner { pub fn inner(&self) -> u8 { 4 } }
                pub struct Gone;
            }
            mod elsewhere {
                use crate::guard::*;
                use std::io::Write;
                fn farewell() { std::io::stdout().write_all(b" dropped").unwrap() }
                impl<T> Drop for Guard<T> where T: Sized { fn drop(&mut self) { farewell() } }
                impl Drop for Gone { fn drop(&mut self) {} }
                impl<T> std::ops::Deref for Guard<T> {
                    type Target = Inner;
                    fn deref(&self) -> &Inner { Box::leak(Box::new(Inner)) }
                }
            }
            mod generated {
                macro_rules! loud { ($t:ty) => { impl Drop for $t { fn drop(&mut self) {
                    print!(" inner")
                } } } }
                macro_rules! all { () => { loud!(crate::guard::Inner); } }
                all!();
            }
            pub fn make() -> guard::Guard<guard::Inner> { guard::Guard(guard::Inner) }
        """
        main = """
            mod a { use common::prelude::*; pub fn f() -> u8 { 1u8.double() } }
            use common::traits::*;
            fn main() { print!("{}{}{}", a::f(), [0].triple(), common::make().inner()); }
        """
        self.prune(library, main, "234 dropped inner")

    def test_a_global_allocator_needs_no_mention(self):
        library = """
            mod memory {
                #[global_allocator] static KEPT: std::alloc::System = std::alloc::System;
            }
            pub fn one() -> u8 { 1 }
        """
        main = 'fn main() { print!("{}", common::one()); }'
        self.assertIn("static KEPT", self.prune(library, main, "1"))

    def test_names_in_macros_format_strings_and_ranges(self):
        library = """
            const WIDTH: usize = 3;
            const NAME: &str = "a";
            const END: u8 = 2;
            const DIGITS: usize = 2;
            fn r#helper() -> u8 { 7 }
            pub struct S;
            impl S {
                pub fn given(&self) -> u8 { 5 }
                pub fn within(&self) -> u8 { 6 }
                pub fn gone(&self) {}
            }
            macro_rules! help { () => { helper() } }
            #[macro_export] macro_rules! call { ($x:expr, $name:ident) => { $x.$name() } }
            #[macro_export] macro_rules! fixed { ($x:expr) => { $x.within() } }
            #[macro_export] macro_rules! gone { () => {} }
            pub fn text() -> String { format!("{NAME:-<WIDTH$}{:?}{:0DIGITS$}", 0..END, help!()) }
        """
        main = """
            use common::{call as apply, fixed, S};
            fn main() { print!("{}{}{}", common::text(), apply!(S, given), fixed!(S)); }
        """
        self.prune(library, main, "a--0..20756")

    def test_code_under_a_cfg_that_is_off_here(self):
        library = """
            fn deep() -> u8 { 2 }
            fn gone() {}
            #[cfg(judge)] pub fn value() -> u8 { deep() }
            #[cfg(not(judge))] pub fn value() -> u8 { 1 }
            pub fn extra() -> u8 { 3 }
        """
        main = """
            fn main() {
                print!("{}", common::value());
                #[cfg(judge)] print!("{}", common::extra());
            }
        """
        self.prune(library, main, "1")
        program = self.root / "judged.exe"
        self.run_command("rustc", "--cfg=judge", "-o", program, self.submissions / "demo.rs")
        self.assertEqual(self.run_command(program).out, "23")

    def test_an_impl_stays_though_callers_never_name_its_type_argument(self):
        library = """
            pub struct Seg<M>(pub M);
            pub struct Sum;
            pub struct Gone;
            impl Seg<Sum> { pub fn sums() -> Self { Seg(Sum) } }
            impl Seg<Gone> { pub fn gone() {} }
            impl From<Gone> for Seg<Sum> { fn from(_: Gone) -> Self { Seg(Sum) } }
        """
        self.prune(library, 'fn main() { common::Seg::sums(); print!("1"); }', "1")

    def test_a_struct_named_like_a_standard_trait_costs_no_impl(self):
        library = """
            pub mod ring {
                use std::ops::Neg;
                pub struct Ring(pub u8);
                impl Neg for Ring { type Output = u8; fn neg(self) -> u8 { 7 - self.0 } }
                impl std::ops::Index<usize> for Ring {
                    type Output = u8;
                    fn index(&self, _: usize) -> &u8 { &self.0 }
                }
            }
            pub mod gone {
                pub struct Index;
                pub struct Neg;
                impl std::ops::Neg for Neg { type Output = (); fn neg(self) {} }
            }
        """
        main = 'use common::ring::Ring; fn main() { print!("{}{}", Ring(1)[9], -Ring(2)); }'
        self.prune(library, main, "15")

    def test_the_write_macros_call_write_fmt(self):
        library = """
            pub struct Out;
            impl Out {
                pub fn write_fmt(&self, text: std::fmt::Arguments) { print!("<{text}>") }
                pub fn gone(&self) {}
            }
        """
        self.prune(library, 'fn main() { write!(common::Out, "a") }', "<a>")
        self.prune(library, 'fn main() { writeln!(common::Out, "a") }', "<a\n>")

    def test_what_a_long_chain_of_calls_returns_is_seen_at_its_start(self):
        link = "pub mod m{0} {{ pub fn f() -> impl Sized {{ crate::m{1}::f() }} }}\n"
        library = "".join(link.format(number, number + 1) for number in range(30))
        library += """
            pub mod m30 { pub struct End; pub fn f() -> End { End } pub fn gone() {} }
            impl Drop for m30::End { fn drop(&mut self) { print!("end") } }
        """
        self.prune(library, "fn main() { common::m0::f(); }", "end")
