//! Reading what is on disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use turnhall_tests::Server;

/// The bytes of every file under a directory, by its path.
pub fn read_files(directory: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in directory.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.append(&mut read_files(&path));
        } else {
            files.insert(path.clone(), std::fs::read(path).unwrap());
        }
    }
    files
}

/// All the bytes in a server's data directory, as text to search.
pub fn stored_text(server: &Server) -> String {
    read_files(&server.data()).values().map(|bytes| String::from_utf8_lossy(bytes)).collect()
}
