//! The lines that every `main` shares: arguments, streams and the exit status.

use super::{Error, Result, Scanner};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::{env, fs::File, process::ExitCode};

/// Runs `solve` on stdin, or on the file that the one argument names.
///
/// `--help` prints `about` and the usage. Output is buffered, and is delivered
/// even if `solve` then fails. An error is one line on stderr and status 1.
/// Input left unread earns a warning, and a closed pipe ends the program quietly.
pub fn run(
    about: &str,
    solve: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    let answer = |mut input: Scanner| {
        let mut output = BufWriter::new(io::stdout().lock());
        match (solve(&mut input, &mut output), output.flush()) {
            (Ok(()) | Err(Error::Leftover(_)), Err(cause)) => Err(Error::Write(cause)),
            (solved, _) => solved.and_then(|()| input.end().map_err(Error::leftover)),
        }
    };
    let outcome = match &arguments[..] {
        [program, flag] if flag == "--help" || flag == "-h" => {
            let (name, note) = (program.to_string_lossy(), "Reads FILE, or else stdin.");
            writeln!(io::stdout(), "{about}\nUsage: {name} [FILE]\n{note}").map_err(Error::Write)
        }
        [_, path] => File::open(path).map_err(Error::Read).map(Scanner::new).and_then(answer),
        [_, _, ..] => return report(1, "error: expected one input file at most".into()),
        _ => {
            let mut input = Scanner::new(io::stdin());
            input.at_terminal = io::stdin().is_terminal();
            answer(input)
        }
    };
    match (outcome, arguments.get(1)) {
        (Ok(()), _) => ExitCode::SUCCESS,
        (Err(Error::Write(cause)), _) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        (Err(Error::Leftover(error)), _) => report(0, format!("warning: {error}")),
        (Err(Error::Read(cause)), Some(path)) => {
            report(1, format!("error: cannot read {}: {cause}", path.to_string_lossy()))
        }
        (Err(error), _) => report(1, format!("error: {error}")),
    }
}

fn report(status: u8, message: String) -> ExitCode {
    // Unlike `eprintln!`, this does not panic when stderr is broken.
    let _ = writeln!(io::stderr(), "{message}");
    status.into()
}
