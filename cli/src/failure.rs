//! Why a command stopped, and the exit code for it.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// An argument, script, table, pack or save is missing or wrong. Exit 2, as for a bad flag.
    Input(String),
    /// A result could not be written. Exit 1.
    Output(String),
    /// The reader of our output has what it wanted, as `head` does. Exit 0, in silence.
    ClosedPipe,
}

impl Failure {
    pub fn input(cause: impl fmt::Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn reading(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }

    pub fn writing(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Output(format!("cannot write {}: {cause}", path.display()))
    }

    pub(crate) fn report(self) -> ExitCode {
        let code = match self {
            Self::Input(_) => 2,
            Self::Output(_) => 1,
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        let red = anstyle::AnsiColor::Red.on_default().bold();
        // If stderr is closed too, the exit code is all that is left to say it with.
        let _ = writeln!(anstream::stderr(), "{red}error:{red:#} {self}");
        ExitCode::from(code)
    }
}

/// For `?` on writes to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Output(format!("cannot write the output: {error}")),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(message) | Self::Output(message) => f.write_str(message),
            Self::ClosedPipe => f.write_str("the output was closed"),
        }
    }
}
