//! Input cannot make the scanner take memory that its data does not need.
//! Memory is measured for the whole process, so these tests have a file of their own.
#![cfg(target_os = "linux")]

use common::Scanner;
use std::fs;
use std::io::{self, Read};

const MB: u64 = 1 << 20;

fn peak_bytes(field: &str) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let value = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    value.trim().trim_end_matches(" kB").parse::<u64>().unwrap() * 1024
}

#[test]
fn a_run_of_blanks_before_a_line_is_not_kept() {
    let blanks = io::repeat(b' ').take(8 * MB);
    let mut input = Scanner::new(b"1".chain(blanks).chain(&b"\nnext"[..]));
    input.int::<u8>("a count").unwrap();
    let resident = peak_bytes("VmHWM:");
    assert_eq!(input.line("a line", 9).unwrap(), Some("next"));
    assert!(peak_bytes("VmHWM:") < resident + 4 * MB);
}

#[test]
fn a_huge_count_reserves_little() {
    // With 16-byte items, a list that reserves too many is sure to pass the limit below.
    let address_space = peak_bytes("VmPeak:");
    assert!(Scanner::new(&b"1 2"[..]).ints::<u128>(usize::MAX, "a number").is_err());
    assert!(peak_bytes("VmPeak:") < address_space + 1024 * MB);
}
