//! Tokens on disk: a file for each server and name, which only the user can read.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use turnhall::Address;
use turnhall::protocol::Welcome;

/// Where the token of one name at one address is kept.
pub struct TokenFile {
    directory: PathBuf,
    address: String,
    name: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    address: String,
    name: String,
    server_id: String,
    token: String,
}

/// The directory that the client keeps its files in.
pub fn home() -> io::Result<PathBuf> {
    if let Some(home) = std::env::var_os("TURNHALL_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let platform = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(platform.data_dir().join("turnhall"))
}

impl TokenFile {
    pub fn new(home: &Path, address: &Address, name: &str) -> Self {
        Self { directory: home.join("tokens"), address: address.to_string(), name: name.to_owned() }
    }

    pub fn load(&self) -> Option<String> {
        let record: Record = serde_json::from_slice(&fs::read(self.path()).ok()?).ok()?;
        Some(record.token)
    }

    /// Saves a new player's token in place of `stale`, which is what `load` gave before.
    ///
    /// If another client has saved one since, that one stays and is returned.
    pub fn save(&self, welcome: &Welcome, stale: Option<&str>) -> io::Result<Option<String>> {
        let draft = self.draft(welcome)?;
        let draft = match draft.persist_noclobber(self.path()) {
            Ok(_) => return Ok(None),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => failed.file,
            Err(failed) => return Err(failed.error),
        };
        let rival = self.load().filter(|token| Some(token.as_str()) != stale);
        if rival.is_none() {
            draft.persist(self.path())?;
        }
        Ok(rival)
    }

    /// The whole record, on disk under a passing name. `tempfile` gives it mode 0600.
    fn draft(&self, welcome: &Welcome) -> io::Result<NamedTempFile> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.directory)?;

        let record = Record {
            address: self.address.clone(),
            name: self.name.clone(),
            server_id: welcome.server.id.clone(),
            token: welcome.token.clone(),
        };
        let mut draft = NamedTempFile::new_in(&self.directory)?;
        draft.write_all(&serde_json::to_vec_pretty(&record)?)?;
        draft.as_file().sync_all()?;
        Ok(draft)
    }

    /// Named by a hash, since a name may hold any character and a file system may ignore case.
    fn path(&self) -> PathBuf {
        let hash = Sha256::digest(format!("{}\n{}", self.address, self.name));
        self.directory.join(hex::encode(&hash[..16])).with_extension("json")
    }
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};
    use turnhall::protocol::build;

    use super::*;

    fn file(home: &TempDir, address: &str, name: &str) -> TokenFile {
        TokenFile::new(home.path(), &address.parse().unwrap(), name)
    }

    fn save(file: &TokenFile, token: &str, stale: Option<&str>) -> Option<String> {
        file.save(&build!(Welcome { token: token.into() }), stale).unwrap()
    }

    #[test]
    fn each_server_and_name_has_its_own_token() {
        let home = tempdir().unwrap();
        save(&file(&home, "hall", "../Ada"), "secret", None);
        assert_eq!(file(&home, "ws://HALL:7878", "../Ada").load().unwrap(), "secret");
        assert_eq!(file(&home, "hall", "Bob").load(), None);
        assert_eq!(file(&home, "hall:1", "../Ada").load(), None);
    }

    #[test]
    fn of_clients_that_save_at_once_all_end_with_the_same_token() {
        let home = tempdir().unwrap();
        let file = &file(&home, "hall", "Ada");
        let held = std::thread::scope(|scope| {
            let race = |own: &'static str| {
                scope.spawn(move || save(file, own, None).unwrap_or(own.into()))
            };
            ["a", "b", "c", "d"].map(race).map(|thread| thread.join().ok())
        });
        assert_eq!(held.to_vec(), vec![file.load(); 4]);
        assert_eq!(fs::read_dir(&file.directory).unwrap().count(), 1);
    }

    #[test]
    fn a_stale_or_damaged_token_is_replaced() {
        let home = tempdir().unwrap();
        let file = file(&home, "hall", "Ada");
        save(&file, "old", None);
        assert_eq!((save(&file, "new", Some("old")), file.load()), (None, Some("new".into())));
        fs::write(file.path(), "{").unwrap();
        assert_eq!((save(&file, "newer", None), file.load()), (None, Some("newer".into())));
    }

    #[test]
    #[cfg(unix)]
    fn only_the_user_can_read_a_token() {
        use std::os::unix::fs::PermissionsExt;
        let home = tempdir().unwrap();
        let file = file(&home, "hall", "Ada");
        save(&file, "secret", None);
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode(&file.directory), mode(&file.path())), (0o700, 0o600));
    }
}
