//! The user's program: a line goes in for each turn, and a line comes out. An error is a sentence
//! that names the cause and quotes what it printed.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

use crate::terminal::ui::text::shortened;

/// A server takes no action that is much longer.
const MAX_LINE_BYTES: usize = 8192;
/// Once its input is closed, a program has this long to end by itself.
const GRACE: Duration = Duration::from_secs(1);
const QUOTED_COLUMNS: usize = 200;

pub struct Program {
    child: Child,
    /// Waiting for the child would close this if it were left there.
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// What it has printed of its latest line.
    line: Vec<u8>,
    patience: Duration,
    /// It leads a group of processes, so that what it starts ends with it.
    #[cfg(unix)]
    group: Option<rustix::process::Pid>,
}

impl Program {
    pub fn start(words: &[OsString], patience: Duration) -> Result<Self, String> {
        let (name, arguments) = words.split_first().ok_or("Name a program after --.")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        #[cfg(unix)]
        command.process_group(0);
        let mut child =
            command.spawn().map_err(|error| format!("Cannot run {}: {error}.", name.display()))?;
        let output = BufReader::new(child.stdout.take().ok_or("The program has no output.")?);
        Ok(Self {
            #[cfg(unix)]
            group: child.id().and_then(|id| rustix::process::Pid::from_raw(id.try_into().ok()?)),
            input: child.stdin.take(),
            child,
            output,
            line: Vec::new(),
            patience,
        })
    }

    pub async fn ask(&mut self, turn: &Value) -> Result<Value, String> {
        self.line.clear();
        let exchange = async {
            if let Some(input) = &mut self.input {
                // If it has ended, what it printed and how it ended say more than this error would.
                let _ = input.write_all(format!("{turn}\n").as_bytes()).await;
            }
            read_line(&mut self.output, &mut self.line).await;
        };
        if timeout(self.patience, exchange).await.is_err() {
            return Err(self.explain_silence().await);
        }
        if self.line.len() >= MAX_LINE_BYTES {
            return Err(format!(
                "The program printed a line of over {MAX_LINE_BYTES} bytes: {}",
                self.quote()
            ));
        }
        if !self.line.ends_with(b"\n") {
            return Err(self.explain_end().await);
        }
        serde_json::from_slice(&self.line).map_err(|_| {
            let advice =
                "Print the action alone, with double quotes, and all else to standard error.";
            format!("The program printed {}, which is not JSON. {advice}", self.quote())
        })
    }

    /// Waits for it to end by itself, and says how it did.
    pub async fn ended(&mut self) -> String {
        let _ = self.child.wait().await;
        self.line.clear();
        let _ = timeout(GRACE, read_line(&mut self.output, &mut self.line)).await;
        self.explain_end().await
    }

    /// Its latest line, for a message.
    pub fn quote(&self) -> String {
        match String::from_utf8_lossy(&self.line).trim() {
            "" if self.line.is_empty() => "nothing".into(),
            "" => "an empty line".into(),
            line => format!("`{}`", shortened(line, QUOTED_COLUMNS)),
        }
    }

    /// A program that has only forgotten to flush gives up its answer when its input ends.
    async fn explain_silence(&mut self) -> String {
        let seconds = self.patience.as_secs();
        if !self.line.is_empty() {
            return format!(
                "The program printed {} and no newline within {seconds} s. End each action with one.",
                self.quote()
            );
        }
        self.input = None;
        let _ = timeout(GRACE, read_line(&mut self.output, &mut self.line)).await;
        match self.quote() {
            _ if self.line.is_empty() => format!(
                "The program printed nothing within {seconds} s, so it seems to hang. If it needs longer, give --timeout."
            ),
            line => format!(
                "The program timed out after {seconds} s, and {line} came only once its input was closed. Unless it is just slow, it must flush its output, as with print(..., flush=True)."
            ),
        }
    }

    async fn explain_end(&mut self) -> String {
        let how = match timeout(GRACE, self.child.wait()).await {
            Ok(Ok(status)) if status.success() => "exited before the match was over".into(),
            Ok(Ok(status)) => format!("crashed ({status})"),
            _ => "closed its output".into(),
        };
        format!(
            "The program {how}, and printed {} since its last action. It must answer each line that it reads.",
            self.quote()
        )
    }

    /// Closes its input, so that it can save what it has learnt, and then ends it.
    pub async fn stop(mut self) {
        self.input = None;
        let _ = timeout(GRACE, self.child.wait()).await;
        #[cfg(unix)]
        self.group
            .map(|group| rustix::process::kill_process_group(group, rustix::process::Signal::KILL));
        let _ = self.child.kill().await;
    }
}

/// Cancelling this loses nothing. An error counts as the end of the output.
async fn read_line(output: &mut BufReader<ChildStdout>, line: &mut Vec<u8>) {
    let _ = output.take(MAX_LINE_BYTES as u64).read_until(b'\n', line).await;
}
