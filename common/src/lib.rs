//! Input for judge problems. [`Tokens`] is the short reader. [`Scanner`] is the fast,
//! checking one, and [`run`] is the whole of a `main` that uses it.

mod buffer;
mod error;
mod program;
mod scanner;
mod tokens;

pub use self::error::{Error, Result};
pub use self::program::run;
pub use self::scanner::{Integer, Scanner};
pub use self::tokens::Tokens;

/// Compiles the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Manual;
