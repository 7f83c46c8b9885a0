//! The lines that every `main` shares: arguments, streams and the exit status.

use super::{Error, Result, Scanner};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::{env, fs::File, path::Path, process::ExitCode};

/// Runs `solve` on stdin, or on the file that the one argument names.
///
/// `--help` prints `about` and the usage. Output is buffered, and is delivered
/// even if `solve` then fails. An error is one line on stderr and status 1.
/// Input that is left unread gives a warning, and a closed pipe ends the program quietly.
pub fn run(
    about: &str,
    solve: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    let file = arguments.get(1).map(Path::new);
    let outcome = match &arguments[..] {
        [_, _, _, ..] => return fail("expected one input file at most"),
        [program, flag] if flag == "--help" || flag == "-h" => print_usage(about, program.as_ref()),
        _ => open_input(file).and_then(|input| answer(input, io::stdout().lock(), solve)),
    };
    conclude(outcome, file)
}

fn print_usage(about: &str, program: &Path) -> Result<()> {
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    Ok(writeln!(io::stdout(), "{about}\nUsage: {name} [FILE]\nReads FILE, or else stdin.")?)
}

fn open_input(file: Option<&Path>) -> Result<Scanner<'static>> {
    if let Some(path) = file {
        return File::open(path).map(Scanner::new).map_err(Error::Read);
    }
    let mut input = Scanner::new(io::stdin());
    input.at_terminal = io::stdin().is_terminal();
    Ok(input)
}

fn answer(
    mut input: Scanner,
    output: impl Write,
    solve: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut output = BufWriter::new(output);
    let solved = solve(&mut input, &mut output);
    let flushed = output.flush();
    // Only one fault is reported: bad input first, then a failed write, and then leftovers.
    if matches!(solved, Ok(()) | Err(Error::Leftover(_))) {
        flushed?;
    }
    solved?;
    input.end().map_err(Error::leftover)
}

fn conclude(outcome: Result<()>, file: Option<&Path>) -> ExitCode {
    match (outcome, file) {
        (Ok(()), _) => {}
        (Err(Error::Write(cause)), _) if cause.kind() == ErrorKind::BrokenPipe => {}
        (Err(Error::Leftover(error)), _) => report("warning", &error.to_string()),
        (Err(Error::Read(cause)), Some(path)) => {
            return fail(&format!("cannot read {}: {cause}", path.display()))
        }
        (Err(error), _) => return fail(&error.to_string()),
    }
    ExitCode::SUCCESS
}

fn fail(message: &str) -> ExitCode {
    report("error", message);
    ExitCode::from(1)
}

fn report(kind: &str, message: &str) {
    // Unlike `eprintln!`, this does not panic when stderr is broken.
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

#[cfg(test)]
mod tests;
