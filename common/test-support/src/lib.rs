//! For tests only: seeded random numbers, a runner for a solver's binary, and
//! the tests that every solver must pass.

pub mod every_solver;
mod random;
mod solver;
mod streaming;

pub use random::Random;
pub use solver::{outcome, Outcome, Solver, HANG};
