//! Keeps swea.cpp in step with the Rust solution, and within SWEA's rules.

#[path = "../../common/tests/support/mod.rs"]
mod support;

use std::io::{self, ErrorKind, Write};
use std::{env, fs, path::Path, process::Command};
use support::{random::Random, run, run_command, samples};

const PORT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/swea.cpp");

#[test]
fn the_port_keeps_to_what_swea_allows() {
    let source = fs::read_to_string(PORT).unwrap();
    for word in ["system", "exec", "open", "asm", "fork", "#pragma"] {
        assert!(!source.to_lowercase().contains(word), "swea.cpp contains {word}");
    }
    let includes: Vec<_> = source.lines().filter(|line| line.contains("#include")).collect();
    assert_eq!(includes, ["#include <cstdio>"]);
}

#[test]
fn the_port_gives_the_rust_answers() {
    let port = Path::new(env!("CARGO_TARGET_TMPDIR")).join("swea.exe");
    let mut compiler = Command::new(env::var_os("CXX").unwrap_or("g++".into()));
    compiler.args(["-std=c++14", "-O2", "-Wall", "-Wextra", "-Werror", PORT, "-o"]).arg(&port);
    let in_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
    match compiler.status() {
        Err(cause) if cause.kind() == ErrorKind::NotFound && !in_ci => {
            // The test harness would hide `eprintln!`.
            return writeln!(io::stderr(), "SKIPPED: swea.cpp needs a C++ compiler").unwrap();
        }
        status => assert!(status.expect("a C++ compiler").success()),
    }

    let mut random = Random(1);
    let mut inputs: Vec<_> = samples().iter().map(|path| fs::read(path).unwrap()).collect();
    inputs.push(untidy_input(&mut random, &[1000, 1]));
    for _ in 0..200 {
        let sides: Vec<_> = (0..random.within(1..=5)).map(|_| random.within(1..=40)).collect();
        inputs.push(untidy_input(&mut random, &sides));
    }
    for input in inputs {
        let (rust, cpp) = (run(&input), run_command(&mut Command::new(&port), &input, None));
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
