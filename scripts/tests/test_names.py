"""Which names keep an item of `common`. Every name that must go has "gone" in it."""

from tests.sandbox import BundlingTest

# These items have names that solutions and the standard library also use.
NAMESAKES = """
    pub fn run() -> u8 { let gone = 0; gone }
    pub fn max() { let _gone = 0; }
    pub struct Error { pub gone: u8 }
    pub struct Scanner { pub gone: u8 }
    pub type Result<T> = std::result::Result<T, Gone>;
    pub struct Gone;
    pub mod io { pub use std::io::Read as GoneRead; }
    #[macro_export] macro_rules! input { () => { gone } }
    pub mod graph {
        pub fn dfs() { let _gone = 0; }
        pub fn one() -> u8 { 1 }
    }
    pub mod cells { pub const WALL: u8 = 35; }
"""
GRAPH = """
    pub mod graph {
        pub const WALL: u8 = 35;
        pub fn gone() {}
    }
    pub mod empty {}
    pub mod r#in { pub use crate::graph::WALL; }
    pub mod prelude { pub use crate::graph::*; }
    pub mod everything { pub use super::*; }
    pub use graph as renamed;
    macro_rules! module { ($name:ident) => { pub mod $name { pub use crate::graph::*; } } }
    module!(made);
    #[macro_export] macro_rules! pick { ($name:ident) => { $crate::graph::$name } }
    #[macro_export] macro_rules! import_all { () => { use $crate::graph::*; } }
    #[macro_export] macro_rules! import_module { () => { use $crate::graph; } }
"""


class SolutionTest(BundlingTest):
    def test_the_solutions_own_names_keep_nothing(self):
        main = """
            mod graph { pub fn dfs() -> u8 { 2 } }
            mod solve { use super::*; pub fn run() -> u8 { Scanner::run() } }
            use common::{cells::*, graph::one as max};
            use std::collections::*;
            use {solve::run, Kind::*};
            macro_rules! input { () => { 4 } }
            struct Scanner;
            impl Scanner { fn run() -> u8 { 3 } }
            enum Kind { Error }
            fn main() {
                let (dfs, _) = (run(), BTreeSet::<u8>::new());
                print!("{}{dfs}{}{}{}{WALL}", max(), input!(), Error as u8, Kind::Error as u8);
            }
        """
        self.prune(NAMESAKES, main, "1340035")

    def test_the_solutions_own_paths_keep_nothing_though_a_macro_of_common_has_their_words(self):
        library = "#[macro_export] macro_rules! one { () => { $crate::graph::one() } }"
        main = """
            fn run() -> u8 { 2 }
            mod solve { pub fn twice() -> u8 { 2 * crate::run() } }
            fn main() { print!("{}{}", common::one!(), solve::twice()); }
        """
        self.prune(NAMESAKES + library, main, "14")

    def test_a_glob_import_of_an_enum_keeps_no_namesake(self):
        main = """
            use common::Side::*;
            fn run() -> u8 { Right as u8 }
            fn main() { print!("{}", run()); }
        """
        self.prune(NAMESAKES + "pub enum Side { Left, Right }", main, "1")

    def test_a_glob_import_of_common_gives_the_macros_of_every_module(self):
        library = "mod macros { #[macro_export] macro_rules! one { () => { 1 } } } pub fn gone() {}"
        self.prune(library, 'use common::*; fn main() { print!("{}", one!()); }', "1")

    def test_a_method_that_a_macro_declares_keeps_its_trait(self):
        library = """
            macro_rules! method { ($name:ident) => { fn $name(&self) -> u8 { 1 } } }
            pub trait Numbers { method!(one); }
            impl Numbers for () {}
            pub fn gone() {}
        """
        self.prune(library, 'use common::*; fn main() { print!("{}", ().one()); }', "1")

    def test_a_macro_that_cannot_reach_the_library_keeps_nothing(self):
        main = """
            macro_rules! show { ($x:expr) => { let max = $x; print!("{max}") } }
            fn main() { let run = common::graph::one(); show!(run); }
        """
        self.prune(NAMESAKES, main, "1")

    def test_standard_names_keep_nothing_even_beside_a_glob_import(self):
        main = """
            use common::*;
            use std::{cmp::max, error::Error, fmt, io::{self, Write}};
            fn show(_: &mut fmt::Formatter) -> fmt::Result { Ok(()) }
            fn check() -> ::std::result::Result<(), Box<dyn Error>> { Ok(()) }
            fn main() -> io::Result<()> { write!(io::stdout(), "{}", max(graph::one(), 0)) }
        """
        self.prune(NAMESAKES, main, "1")

    def test_every_way_into_the_library_keeps_a_constant(self):
        # A lost constant would turn into a variable in the pattern, or fail to compile.
        for way, path in [
            ("use common as a; use a::graph as b; use b as c;", "c::WALL"),
            ("use common::graph as prelude; use prelude::*;", "WALL"),
            ("use common::graph as empty; use empty::*;", "WALL"),
            ("mod a { pub use common::graph as b; }", "crate::a::b::WALL"),
            ("mod a { pub use common::graph::*; } use a::WALL as W;", "W"),
            ("mod a { pub use common::*; } use a::graph::*;", "WALL"),
            ("use common::prelude::*;", "WALL"),
            ("use common::r#in;", "r#in::WALL"),
            ("use common::everything::*;", "graph::WALL"),
            ("use common::renamed::*;", "WALL"),
            ("use common::made::*;", "WALL"),
            ("use common::*;", "made::WALL"),
            ("common::import_all!();", "WALL"),
            ("common::import_module!();", "graph::WALL"),
            ("macro_rules! m { ($m:ident) => { use common::$m::*; } } m!(graph);", "WALL"),
            ("macro_rules! m { ($($t:tt)*) => { use $($t)*; } } m!(common::graph::*);", "WALL"),
            ("macro_rules! m { ($m:ident) => { use common::graph as $m; } } m!(g);", "g::WALL"),
            ("macro_rules! m { ($c:ident) => { common::graph::$c } }", "m!(WALL)"),
            ("use common::graph as g; macro_rules! m { ($m:ident) => { $m::WALL } }", "m!(g)"),
            ("macro_rules! m { ($c:ident) => { pick!($c) } } use common::pick;", "m!(WALL)"),
            ("", "common::pick!(WALL)"),
        ]:
            with self.subTest(way):
                main = f'{way} fn main() {{ print!("{{}}", matches!(46u8, {path})); }}'
                self.prune(GRAPH, main, "false")

    def test_a_turbofish_is_no_path_into_std(self):
        library = """
            pub mod input { pub fn take<T: Default>() -> T { T::default() } }
            pub mod gone { use std::mem::take; }
        """
        self.prune(library, 'use common::input::*; fn main() { print!("{}", take::<u8>()) }', "0")


class LibraryTest(BundlingTest):
    def test_standard_names_keep_nothing_but_their_imports(self):
        library = """
            pub mod number {
                use io::Error as IoError;
                use std::{cmp::max, error::Error, fmt, io};
                #[derive(Debug)]
                pub struct Number(pub u8);
                macro_rules! show { () => { impl fmt::Display for Number {
                    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{}", self.0) }
                } } }
                show!();
                impl Error for Number {}
                impl From<io::Error> for Number { fn from(_: IoError) -> Self { Self(max(1, 2)) } }
                impl TryFrom<u8> for Number {
                    type Error = ();
                    fn try_from(n: u8) -> Result<Self, Self::Error> { Ok(Self(n)) }
                }
            }
        """
        main = """
            use common::number::Number;
            fn main() { print!("{}", Number::from(std::io::Error::last_os_error())); }
        """
        self.prune(NAMESAKES + library, main, "2")

    def test_an_impl_of_a_standard_trait_does_not_wait_for_our_trait_of_that_name(self):
        library = """
            pub mod gone { pub trait Drop {} }
            pub struct Loud;
            impl std::ops::Drop for Loud { fn drop(&mut self) { print!("1") } }
        """
        self.prune(library, "fn main() { let _loud = common::Loud; }", "1")

    def test_our_own_names_are_not_taken_for_standard_ones(self):
        library = """
            pub mod core { pub fn one() -> u8 { 1 } }
            pub mod io { pub fn two() -> u8 { 2 } pub fn seven() -> u8 { 7 } pub fn gone() {} }
            pub mod util {
                pub fn hash() -> u8 { 3 }
                pub struct Result(pub u8);
                pub struct Best<T>(T);
                impl<T> Best<T> { pub fn max() -> u8 { 5 } }
                pub trait Six { const SIX: u8 = 6; }
                impl Six for u64 {}
            }
            pub mod user {
                use crate::{core, util::*};
                use std::{cmp::max, hash, io, u64};
                macro_rules! ours { ($($path:tt)*) => { crate::$($path)* } }
                pub fn all() -> [u8; 7] {
                    let two = { use crate::io; io::two() };
                    let five = Best::<u8>::max();
                    [core::one(), two, hash(), Result(4).0, five, u64::SIX, ours!(io::seven())]
                }
            }
        """
        main = 'fn main() { print!("{:?}", common::user::all()); }'
        self.prune(library, main, "[1, 2, 3, 4, 5, 6, 7]")

    def test_a_method_a_macros_variable_and_an_alias_may_have_a_standard_name(self):
        library = """
            pub mod numbers { pub fn two() -> u8 { 2 } pub fn gone() {} }
            pub mod user {
                use std::{cmp::max, io};
                type Result = u8;
                struct Best;
                impl Best { fn max(&self) -> Result { 1 } }
                macro_rules! two_of { ($io:ident) => { $io::two() } }
                pub fn all() -> [u8; 2] { use crate::numbers; [Best.max(), two_of!(numbers)] }
            }
        """
        self.prune(library, 'fn main() { print!("{:?}", common::user::all()); }', "[1, 2]")

    def test_a_renamed_macro_keeps_what_its_body_names(self):
        library = """
            pub mod cells { pub const WALL: u8 = 35; pub const GONE: u8 = 0; }
            #[macro_export] macro_rules! first { ($x:expr) => { matches!($x, WALL) } }
            pub use first as second;
            pub mod names { pub use crate::second as third; }
            pub mod inner {
                use crate::{cells::*, names::third};
                pub fn is_wall(cell: u8) -> bool { third!(cell) }
            }
        """
        for imports, call in [
            ("use common::{cells::*, names::*};", "third!"),
            ("use common::{cells::*, second as mine};", "mine!"),
            ("", "common::inner::is_wall"),
        ]:
            with self.subTest(call):
                self.prune(
                    library, f'{imports} fn main() {{ print!("{{}}", {call}(46u8)) }}', "false"
                )
