//! The input rules, through the real binary.

use test_support::{every_solver::Example, every_solver_tests, outcome, solver, Solver};

const SOLVER: Solver = solver!();
const EXAMPLE: &str = "1\n4\nHXHH\nAHXH\nHXXB\nXHHH\n";
const ANSWER: &str = "#1 3\n";

every_solver_tests!(Example {
    solver: SOLVER,
    about: "Counts the houses that no base station reaches (SWEA 12733).",
    input: EXAMPLE,
    answer: ANSWER,
    first_row: 2,
});

#[test]
fn lower_case_is_accepted() {
    SOLVER.assert_answer(EXAMPLE.to_lowercase(), ANSWER);
}

#[test]
fn one_surplus_row_of_x_is_skipped() {
    SOLVER.assert_answer("2\n2\nHH\nAX\nXX\n1\nH\nx", "#1 1\n#2 1\n");
    SOLVER.assert_answer("1\n2\nH H\nA X\nX X\n", "#1 1\n");
}

#[test]
fn any_other_surplus_between_maps_is_an_error_after_the_earlier_answers() {
    for (surplus, message) in [
        ("XH", r#"line 5: expected only X in a surplus row, found "H""#),
        ("X", "line 5: expected a row of 2 cells, found 1"),
        ("HX", r#"line 5: expected the map's side (1 to 1000), found "HX""#),
        ("XX\nXX", r#"line 6: expected the map's side (1 to 1000), found "XX""#),
    ] {
        let expected = outcome(1, "#1 1\n", &format!("error: {message}\n"));
        assert_eq!(SOLVER.run(format!("2\n2\nHH\nAX\n{surplus}\n1\nH\n")), expected);
    }
}

#[test]
fn anything_else_after_the_last_map_is_a_warning() {
    for (rest, message) in [
        ("\nHHHH\n", r#"line 7: expected the end of the input, found "HHHH""#),
        ("\nXXXX\nXXXX\n", r#"line 8: expected the end of the input, found "XXXX""#),
        ("\nXX\n", "line 7: expected a row of 4 cells, found 2"),
        ("\x1a", r#"line 6: expected the end of the input, found "\u{1a}""#),
    ] {
        SOLVER.assert_warning(EXAMPLE.trim_end().to_string() + rest, ANSWER, message);
    }
}

#[test]
fn short_and_long_rows_are_errors() {
    SOLVER.assert_error("1\n3\nHHH\nHH\nHHHH\n", "line 4: expected a row of 3 cells, found 2");
    SOLVER.assert_error("1\n3\nHHH\nHHHH\nHH\n", "line 4: expected a row of 3 cells, found 4");
    SOLVER.assert_error("1\n1\nHH\n", "line 3: expected a row of 1 cell, found 2");
}

#[test]
fn other_cells_and_bad_numbers_are_errors() {
    SOLVER.assert_error("1\n2\nHH\nHD\n", r#"line 4: expected H, X, A, B or C, found "D""#);
    for side in ["0", "1001", "-1", "2.0", "99999999999999999999"] {
        let message = format!(r#"line 2: expected the map's side (1 to 1000), found "{side}""#);
        SOLVER.assert_error(format!("1\n{side}\nH\n"), &message);
    }
    let range = format!("0 to {}", u64::MAX);
    SOLVER.assert_error(
        "T\n",
        &format!(r#"line 1: expected the number of cases ({range}), found "T""#),
    );
}

#[test]
fn any_number_of_cases_and_stations_is_solved() {
    SOLVER.assert_answer("0\n", "");
    let answers: String = (1..=5000).map(|case| format!("#{case} 1\n")).collect();
    SOLVER.assert_answer(format!("5000\n{}", "1 H\n".repeat(5000)), &answers);
    // A column of C reaches three of the 999 houses in each row.
    let row = format!("C{}\n", "H".repeat(999));
    SOLVER.assert_answer(format!("1\n1000\n{}", row.repeat(1000)), "#1 996000\n");
}

#[test]
fn the_answer_does_not_wait_for_the_end_of_a_pipe() {
    assert_eq!(SOLVER.first_line_before_the_end(EXAMPLE), ANSWER);
}

#[test]
#[cfg(target_os = "linux")]
fn large_inputs_fit_in_64_mb() {
    let houses = SOLVER.run_capped("1 1000\n", &("H".repeat(1000) + "\n"), 1000);
    assert_eq!(houses, outcome(0, "#1 1000000\n", ""));
    let cases = SOLVER.run_capped("20000000\n", &"1 H\n".repeat(1000), 20_000);
    assert_eq!(cases, outcome(0, "#20000000 1\n", ""));
}
