//! Fast, checked input for judge problems: a [`Scanner`], its [`Error`], and
//! [`run`], which is the whole of a solution's `main`.

mod buffer;
mod error;
mod program;
mod scanner;

pub use self::error::{Error, Result};
pub use self::program::run;
pub use self::scanner::{Integer, Scanner};

/// Compiles the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Manual;
