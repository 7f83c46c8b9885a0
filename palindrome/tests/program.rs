//! The input rules, through the real binary.

use test_support::{every_solver::Example, every_solver_tests, solver, Solver};

const SOLVER: Solver = solver!();
const EXAMPLE: &str = "\
1 2 1 2 1 2 1
3 4 5 6 7 8 9
4 5 6 7 8 9 2
3 6 7 8 9 1 3
1 7 8 9 1 2 4
7 8 9 1 2 3 5
8 9 1 2 3 4 6
";
const ANSWER: &str = "4\n";

every_solver_tests!(Example {
    solver: SOLVER,
    about: "Counts the five-cell palindromes in a 7x7 grid.",
    input: EXAMPLE,
    answer: ANSWER,
    first_row: 0,
});

#[test]
fn anything_after_49_cells_is_an_error_with_no_answer() {
    SOLVER.assert_error(
        format!("{EXAMPLE}5\n"),
        r#"line 8: expected the end of the input, found "5""#,
    );
}

#[test]
fn short_and_long_rows_are_errors() {
    SOLVER.assert_error(
        EXAMPLE.replace("3 4 5 ", "3 4 "),
        "line 2: expected a row of 7 cells, found 6",
    );
    SOLVER.assert_error(
        EXAMPLE.replace("8 9\n", "8 99\n"),
        "line 2: expected a row of 7 cells, found 8",
    );
    SOLVER.assert_error(
        EXAMPLE.replace("8 9\n", "8 9 9\n"),
        "line 2: expected a row of 7 cells, found 8",
    );
    SOLVER
        .assert_error("1 2 3 4 5 6 7 8\n".repeat(7), "line 1: expected a row of 7 cells, found 8");
}

#[test]
fn other_cells_are_errors() {
    for cell in ["0", "x", "-3", "３"] {
        let message = format!(r#"line 2: expected a digit from 1 to 9, found "{cell}""#);
        SOLVER.assert_error(EXAMPLE.replacen('3', cell, 1), &message);
    }
}
