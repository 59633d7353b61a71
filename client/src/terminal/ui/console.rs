//! Lines in and out. All output passes through here, so no text can steer the terminal.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use serde::Serialize;
use serde_json::json;
use tokio::sync::oneshot;

use super::Failure;
use super::text::{normalised, printable};

/// No request is this long, so a line that is cut here is refused and not misread.
const MAX_LINE_BYTES: u64 = 8192;

pub fn print(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Failure> {
    let text: String = lines.into_iter().map(|line| printable(line.as_ref()) + "\n").collect();
    write(text.as_bytes())
}

pub fn print_json(rows: impl IntoIterator<Item = impl Serialize>) -> Result<(), Failure> {
    print(rows.into_iter().map(|row| json!(row).to_string()))
}

/// Writes a file's bytes to standard output. Any text in them must be printable already.
pub fn write(bytes: &[u8]) -> Result<(), Failure> {
    io::stdout().write_all(bytes).map_err(Failure::Output)
}

pub fn warn(line: &str) {
    // If that fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

pub fn can_ask() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks until an answer can be read. It blocks, so it is for use before [`Input`] is.
pub fn ask<T>(question: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Failure> {
    loop {
        let _ = write!(io::stderr(), "{} ", printable(question));
        let line = read_line(&mut io::stdin().lock());
        let line = line.ok_or("No answer was given.")?;
        if let Some(answer) = read(&line) {
            return Ok(answer);
        }
    }
}

/// Asks a question, given without its question mark, that takes yes or no.
pub fn agrees(question: &str) -> Result<bool, Failure> {
    ask(&format!("{question}, y or n?"), |typed| match &*normalised(typed) {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    })
}

/// No line of standard input is read until it is wanted.
#[derive(Default)]
pub struct Input(Option<oneshot::Receiver<Option<String>>>);

impl Input {
    /// Returns the next line, or `None` at the end. It is safe to cancel.
    pub async fn line(&mut self) -> Option<String> {
        let line = self.0.get_or_insert_with(spawn_reader).await;
        self.0 = None;
        line.ok()?
    }
}

/// Tokio's own standard input would hold up the exit until Enter is pressed, so this uses a thread.
fn spawn_reader() -> oneshot::Receiver<Option<String>> {
    let (sender, line) = oneshot::channel();
    std::thread::spawn(move || sender.send(read_line(&mut io::stdin().lock())));
    line
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
    if read as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let line = String::from_utf8_lossy(&bytes);
    (read > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_however_an_editor_saved_them() {
        let long = vec![b'7'; 100_000];
        let saved = [b"\xef\xbb\xbf1 2\r\n\xff\n", &long[..], b"\nX"].concat();
        let mut input = &saved[..];
        let lines: Vec<String> = std::iter::from_fn(|| read_line(&mut input)).collect();
        assert_eq!(lines, ["1 2", "\u{fffd}", &"7".repeat(8192), "X"]);
    }
}
