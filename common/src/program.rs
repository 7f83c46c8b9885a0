//! The lines that every `main` shares: arguments, streams and the exit status.

use super::{Error, Result, Scanner};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::{env, fs::File, path::PathBuf, process::ExitCode};

/// Runs `solve` on stdin, or on the file that the one argument names.
///
/// `--help` prints `about` and the usage. Output is buffered, and is delivered
/// even if `solve` then fails. An error is one line on stderr and status 1.
/// Input left unread earns a warning, and a closed pipe ends the program quietly.
pub fn run(
    about: &str,
    solve: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> ExitCode {
    let mut arguments = env::args_os().map(PathBuf::from);
    let (program, file) = (arguments.next().unwrap_or_default(), arguments.next());
    if arguments.next().is_some() {
        return report("error: expected at most one argument, the input file", 1);
    }
    let outcome = match &file {
        Some(flag) if flag.as_os_str() == "--help" || flag.as_os_str() == "-h" => {
            let name = program.file_stem().unwrap_or_default().to_string_lossy();
            let usage = "[FILE]\nReads FILE, or standard input if there is none.";
            writeln!(io::stdout(), "{about}\n\nUsage: {name} {usage}").map_err(Error::Write)
        }
        Some(path) => {
            File::open(path).map_err(Error::Read).and_then(|file| answer(Scanner::new(file), solve))
        }
        None => {
            let mut input = Scanner::new(io::stdin());
            input.at_terminal = io::stdin().is_terminal();
            answer(input, solve)
        }
    };
    match (outcome, file) {
        (Ok(()), _) => ExitCode::SUCCESS,
        (Err(Error::Write(cause)), _) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        (Err(Error::Leftover(error)), _) => report(&format!("warning: {error}"), 0),
        (Err(Error::Read(cause)), Some(path)) => {
            report(&format!("error: cannot read {}: {cause}", path.display()), 1)
        }
        (Err(error), _) => report(&format!("error: {error}"), 1),
    }
}

fn answer(
    mut input: Scanner,
    solve: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    match (solve(&mut input, &mut output), output.flush()) {
        (Ok(()) | Err(Error::Leftover(_)), Err(cause)) => Err(Error::Write(cause)),
        (solved, _) => solved.and_then(|()| input.end().map_err(Error::leftover)),
    }
}

fn report(message: &str, status: u8) -> ExitCode {
    // Unlike `eprintln!`, this does not panic when stderr is broken.
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}
