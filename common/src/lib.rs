//! Fast, checked input for judge problems: a [`Scanner`], its [`Error`], and
//! [`run`], which is the whole of a solution's `main`.

mod buffer;
mod error;
mod integer;
mod program;
mod scanner;

pub use error::{Error, Result};
pub use integer::Integer;
pub use program::run;
pub use scanner::Scanner;
