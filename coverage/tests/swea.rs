//! Keeps swea.cpp in step with the Rust solution, and within SWEA's rules.

use std::io::{self, ErrorKind, Write};
use std::{env, fs, path::Path, process::Command};
use test_support::{solver, Random, Solver};

const SOLVER: Solver = solver!();
const PORT: &str = include_str!("../swea.cpp");

#[test]
fn the_port_includes_only_cstdio() {
    let includes: Vec<_> = PORT.lines().filter(|line| line.contains("#include")).collect();
    assert_eq!(includes, ["#include <cstdio>"]);
}

#[test]
fn the_port_gives_the_rust_answers() {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
    let may_skip = setting("CI").is_none() && setting("CXX").is_none();
    // The names are relative, as MinGW is reported to fail on a path with Korean in it.
    let folder = Path::new(SOLVER.scratch);
    fs::write(folder.join("swea.cpp"), PORT).unwrap();
    let mut compiler = Command::new(setting("CXX").unwrap_or("g++".into()));
    compiler.args([
        "-std=c++14",
        "-O2",
        "-Wall",
        "-Wextra",
        "-Werror",
        "swea.cpp",
        "-o",
        "swea.exe",
    ]);
    match compiler.current_dir(folder).status() {
        Err(cause) if cause.kind() == ErrorKind::NotFound && may_skip => {
            // The test harness would hide `eprintln!`.
            return writeln!(io::stderr(), "SKIPPED: swea.cpp needs a C++ compiler").unwrap();
        }
        status => assert!(status.expect("a C++ compiler").success()),
    }

    let mut random = Random(1);
    let mut inputs: Vec<_> = SOLVER.samples().iter().map(|path| fs::read(path).unwrap()).collect();
    inputs.push(untidy_input(&mut random, &[1000, 1]));
    for _ in 0..200 {
        let sides: Vec<_> = (0..random.within(1..=5)).map(|_| random.within(1..=40)).collect();
        inputs.push(untidy_input(&mut random, &sides));
    }
    for input in inputs {
        let rust = SOLVER.run(&input);
        let cpp = SOLVER.run_command(&mut Command::new(folder.join("swea.exe")), &input, None);
        assert_eq!((cpp.status, cpp.stdout), (Some(0), rust.stdout), "{}", input.escape_ascii());
        assert_eq!(rust.status, Some(0));
    }
}

/// Random maps, in a random one of the forms that the input rules accept.
fn untidy_input(random: &mut Random, sides: &[usize]) -> Vec<u8> {
    let line_end = random.pick(&["\n", "\r\n", " \n\n", " ", "\u{a0}\n"]);
    let gap = random.pick(&["", "", " ", "\t", "\u{a0}"]);
    let start = random.pick(&["", "\u{feff}", "\n +0"]);
    let mut lines = vec![format!("{start}{}", sides.len())];
    for &side in sides {
        lines.push(side.to_string());
        let cells: Vec<_> = "H H H H h X X X X x A B C a b c".split(' ').collect();
        lines.extend((0..side).map(|_| random.picks(&cells, side).join(gap)));
        if random.pick(&[true, false]) {
            lines.push(random.picks(&["X", "x"], side).join(gap));
        }
    }
    (lines.join(line_end) + random.pick(&["", "\n", "\n7 stray", "\x1a"])).into_bytes()
}
