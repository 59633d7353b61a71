//! The real client in a pseudo-terminal, with its output played on an emulated screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;
use tokio::sync::mpsc;
use turnhall_tests::{Server, WAIT_LIMIT, binary, eventually, send_signal};

pub struct Terminal {
    parser: vt100::Parser<Bells>,
    output: mpsc::Receiver<Vec<u8>>,
    keyboard: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    _home: TempDir,
}

struct Bells(usize);

impl vt100::Callbacks for Bells {
    fn audible_bell(&mut self, _: &mut vt100::Screen) {
        self.0 += 1;
    }
}

fn size(cols: u16, rows: u16) -> (PtySize, NonZeroU16, NonZeroU16) {
    let pty = PtySize { cols, rows, ..PtySize::default() };
    (pty, rows.try_into().unwrap(), cols.try_into().unwrap())
}

impl Terminal {
    pub fn start(server: &Server, arguments: &str, no_color: &str) -> Self {
        let home = TempDir::new().unwrap();
        let (size, rows, cols) = size(80, 24);
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(binary("turnhall"));
        command.args(["--server", &server.address].into_iter().chain(arguments.split(' ')));
        command.env_clear();
        command.env("TURNHALL_HOME", home.path());
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel(1024);
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.blocking_send(bytes[..count].to_vec());
            }
        });
        let parser = vt100::Parser::new_with_callbacks(rows, cols, 0, Bells(0));
        let keyboard = pty.master.take_writer().unwrap();
        Self { parser, output, keyboard, master: pty.master, child, _home: home }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn bells(&self) -> usize {
        self.parser.callbacks().0
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        let (size, rows, cols) = size(cols, rows);
        self.parser.set_size(rows, cols);
        self.master.resize(size).unwrap();
    }

    /// Whether one of the terminal's local modes, such as `ECHO`, is on.
    fn has_mode(&self, mode: &str) -> bool {
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        modes.split(['(', ')', ' ']).any(|it| it == mode)
    }

    /// Waits until typing is no longer shown.
    pub async fn stops_echoing(&self) {
        eventually("the echo to stop", async || !self.has_mode("ECHO")).await;
    }

    pub fn signal(&self, name: &str) {
        assert!(send_signal(self.child.process_id().unwrap(), name));
    }

    /// Reads more output, and tells whether there was any.
    async fn read(&mut self, awaited: &str) -> bool {
        let bytes = tokio::time::timeout(WAIT_LIMIT, self.output.recv()).await;
        let bytes =
            bytes.unwrap_or_else(|_| panic!("no {awaited:?} in:\n{}", self.screen().contents()));
        bytes.inspect(|bytes| self.parser.process(bytes)).is_some()
    }

    pub async fn sees(&mut self, text: &str) {
        self.sees_times(text, 1).await;
    }

    pub async fn sees_times(&mut self, text: &str, times: usize) {
        while self.screen().contents().matches(text).count() < times {
            let is_running = self.read(text).await;
            assert!(is_running, "it ended without {text:?}:\n{}", self.screen().contents());
        }
    }

    /// Waits for the client to exit successfully, with the terminal as a shell expects it.
    pub async fn exits(&mut self) {
        while self.read("exit").await {}
        assert!(self.child.wait().unwrap().success());
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.has_mode("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
