//! The window that the server runs in, which a double click may have opened.

use std::io::{IsTerminal, Write, stderr, stdin};
use std::process::ExitCode;

/// A double click gives no arguments, and on these systems it opens a terminal.
pub fn is_double_click() -> bool {
    cfg!(any(windows, target_os = "macos"))
        && std::env::args_os().len() == 1
        && stdin().is_terminal()
}

/// Whether a terminal may be sent colours. The classic Windows console must first be told to read them.
pub fn has_colour() -> bool {
    #[cfg(windows)]
    if nu_ansi_term::enable_ansi_support().is_err() {
        return false;
    }
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Gives the exit code after an error. Windows closes a program's window as it ends, so there this first
/// waits for the error to be read.
pub fn fail(code: u8) -> ExitCode {
    if cfg!(windows) && stdin().is_terminal() && stderr().is_terminal() {
        let _ = writeln!(stderr(), "\nPress Enter to close.");
        let _ = stdin().read_line(&mut String::new());
    }
    code.into()
}
