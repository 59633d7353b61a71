//! Copying a database that a server may be writing to.

use std::io;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::directory::{DATABASE, refuse_stray_log};
use super::open::version;

/// A database that is open only to be read, without the directory's lock.
pub struct Source(Connection);

impl Source {
    /// The error is a sentence for the host.
    pub fn open(directory: &Path) -> Result<Self, String> {
        refuse_stray_log(directory).map_err(|error| error.to_string())?;
        let path = directory.join(DATABASE);
        let opened = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY);
        let cause = match opened.and_then(|db| Ok((version(&db)?, db))) {
            Ok((Some(1..), db)) => return Ok(Self(db)),
            Ok(_) => "it is not Turnhall's".into(),
            Err(error) => {
                std::fs::File::open(&path).map_or_else(|e| e.to_string(), |_| error.to_string())
            }
        };
        let path = path.display();
        Err(format!("Cannot read {path} ({cause}): name the server's directory with --data."))
    }

    /// Opens the database that this process serves. It makes none of the checks of [`Self::open`],
    /// since on Unix closing a plain handle to the file would release SQLite's locks on it.
    pub fn of_this_server(directory: &Path) -> io::Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
        Connection::open_with_flags(directory.join(DATABASE), flags)
            .map(Self)
            .map_err(io::Error::other)
    }

    /// Makes a copy in progress on another thread fail.
    pub fn interrupter(&self) -> impl Fn() + use<> {
        let handle = self.0.get_interrupt_handle();
        move || handle.interrupt()
    }

    /// Fills an empty file from one snapshot. SQLite's backup API would start over at each write,
    /// or else copy the free pages too.
    pub fn copy_into(&self, file: &Path) -> io::Result<()> {
        let file = file.to_str().ok_or_else(|| io::Error::other("its path is not UTF-8"))?;
        self.0.execute("VACUUM INTO ?", [file]).map(drop).map_err(io::Error::other)
    }
}
