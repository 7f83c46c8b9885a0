//! The input rules, through the real binary.

use test_support::{every_solver::Example, every_solver_tests, solver, Solver};

const SOLVER: Solver = solver!();
const EXAMPLE: &str = "3 4\n0000\n0110\n1000\n1001\n1111\n0001\n";
const ANSWER: &str = "2\n";

every_solver_tests!(Example {
    solver: SOLVER,
    about: "Finds the fewest 3x3 flips between two matrices (Baekjoon 1080).",
    input: EXAMPLE,
    answer: ANSWER,
    first_row: 1,
});

#[test]
fn matrices_too_small_for_a_move_need_none_or_cannot_be_solved() {
    SOLVER.assert_answer("2 5\n10101\n00000\n10101\n00000\n", "0\n");
    SOLVER.assert_answer("1 1\n0\n1\n", "-1\n");
}

#[test]
fn anything_after_the_last_row_is_a_warning() {
    let message = r#"line 8: expected the end of the input, found "0110""#;
    SOLVER.assert_warning(format!("{EXAMPLE}0110\n"), ANSWER, message);
    let message = r#"line 7: expected the end of the input, found "\0""#;
    SOLVER.assert_warning(format!("{}\0", EXAMPLE.trim_end()), ANSWER, message);
}

#[test]
fn short_and_long_rows_are_errors() {
    SOLVER.assert_error("1 3\n01\n0110\n", "line 2: expected a row of 3 cells, found 2");
    SOLVER.assert_error("1 3\n011\n0110\n", "line 3: expected a row of 3 cells, found 4");
}

#[test]
fn other_cells_and_bad_numbers_are_errors() {
    SOLVER.assert_error("1 3\n011\n012\n", r#"line 3: expected 0 or 1, found "2""#);
    for side in ["0", "1001", "-3", "3x"] {
        let ending = format!(r#"(1 to 1000), found "{side}""#);
        SOLVER.assert_error(
            format!("{side} 3"),
            &format!("line 1: expected the number of rows {ending}"),
        );
        let message = format!("line 1: expected the number of columns {ending}");
        SOLVER.assert_error(format!("3 {side}"), &message);
    }
}

#[test]
fn a_side_of_1000_is_solved() {
    let zeros = format!("{}\n", "0".repeat(1000));
    let ones = format!("{}0\n", "1".repeat(999));
    // 333 by 333 blocks tile the ones exactly.
    let input = format!("1000 1000\n{}{}{zeros}", zeros.repeat(1000), ones.repeat(999));
    SOLVER.assert_answer(input, &format!("{}\n", 333 * 333));
}

#[test]
fn the_answer_does_not_wait_for_the_end_of_a_pipe() {
    assert_eq!(SOLVER.first_line_before_the_end(EXAMPLE), ANSWER);
}

#[test]
#[cfg(target_os = "linux")]
fn large_inputs_fit_in_64_mb() {
    let ones = SOLVER.run_capped("1000 1000\n", &("1".repeat(1000) + "\n"), 2000);
    assert_eq!(ones, test_support::outcome(0, "0\n", ""));
}
