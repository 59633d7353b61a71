//! Tokens on disk: a file for each server, name and address, which only the user can read. It
//! also holds the password that last opened that server.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

/// The address is part of the key, so a server that claims another's id is not sent that one's
/// token and cannot overwrite it.
#[derive(Clone, Serialize, Deserialize)]
pub struct TokenKey {
    pub server_id: String,
    pub name: String,
    pub address: String,
}

/// Unknown fields are ignored, so a later version can add some.
#[derive(Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub key: TokenKey,
    pub token: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

pub struct TokenFile {
    directory: PathBuf,
    key: TokenKey,
}

impl TokenFile {
    pub fn new(home: &Path, key: TokenKey) -> Self {
        Self { directory: home.join("tokens"), key }
    }

    pub fn load(&self) -> Option<String> {
        read(&self.path()).map(|record| record.token)
    }

    pub fn password(&self) -> Option<String> {
        read(&self.path())?.password
    }

    pub fn save_password(&self, password: Option<&str>) -> io::Result<()> {
        let is_outdated = |it: &Record| password.is_some() && it.password.as_deref() != password;
        if let Some(record) = read(&self.path()).filter(is_outdated) {
            self.temporary(&record.token, password)?.persist(self.path())?;
        }
        Ok(())
    }

    /// Reads this name's records for other servers and addresses, oldest first.
    pub fn other_records(&self) -> Vec<Record> {
        let entries = fs::read_dir(&self.directory).into_iter().flatten().flatten();
        let own = self.path();
        let is_other = |path: &PathBuf| *path != own && path.extension() == own.extension();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_other).collect();
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        let records = paths.iter().filter_map(|path| read(path));
        records.filter(|record| record.key.name == self.key.name).collect()
    }

    pub fn check_writable(&self) -> io::Result<()> {
        self.temporary("", None).map(drop)
    }

    /// Saves a token in place of `stale`, which is what `load` gave before.
    ///
    /// If another client has saved one since, that one stays and is returned.
    pub fn save(&self, token: &str, stale: Option<&str>) -> io::Result<Option<String>> {
        let temporary = self.temporary(token, None)?;
        let temporary = match temporary.persist_noclobber(self.path()) {
            Ok(_) => return Ok(None),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => failed.file,
            Err(failed) => return Err(failed.error),
        };
        let saved_by_other = self.load().filter(|token| Some(token.as_str()) != stale);
        if saved_by_other.is_none() {
            temporary.persist(self.path())?;
        }
        Ok(saved_by_other)
    }

    /// Writes the record to a temporary file, to which `tempfile` gives mode 0600.
    fn temporary(&self, token: &str, password: Option<&str>) -> io::Result<NamedTempFile> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.directory)?;

        let (token, password) = (token.into(), password.map(Into::into));
        let record = Record { key: self.key.clone(), token, password };
        let mut temporary = NamedTempFile::new_in(&self.directory)?;
        temporary.write_all(&serde_json::to_vec_pretty(&record)?)?;
        temporary.as_file().sync_all()?;
        Ok(temporary)
    }

    /// The file is named by a hash, since a name may hold any character and a file system may
    /// ignore case.
    fn path(&self) -> PathBuf {
        let TokenKey { server_id, name, address } = &self.key;
        let hash = Sha256::digest(serde_json::json!([server_id, name, address]).to_string());
        self.directory.join(hex::encode(&hash[..16])).with_extension("json")
    }
}

fn read(path: &Path) -> Option<Record> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    fn file(home: &TempDir, address: &str, name: &str) -> TokenFile {
        let address = address.parse::<crate::Address>().unwrap().to_string();
        TokenFile::new(home.path(), TokenKey { server_id: "id".into(), name: name.into(), address })
    }

    fn save(file: &TokenFile, token: &str, stale: Option<&str>) -> Option<String> {
        file.save(token, stale).unwrap()
    }

    #[test]
    fn each_server_and_name_has_its_own_token() {
        let home = tempdir().unwrap();
        save(&file(&home, "hall", "../Ada"), "secret", None);
        assert_eq!(file(&home, "ws://HALL:7878", "../Ada").load().unwrap(), "secret");
        assert_eq!(file(&home, "hall", "Bob").load(), None);
        assert_eq!(file(&home, "hall:1", "../Ada").load(), None);
        let mut other_server = file(&home, "hall", "../Ada");
        other_server.key.server_id = "other".into();
        assert_eq!(other_server.load(), None);
    }

    #[test]
    fn a_name_is_found_under_its_other_addresses() {
        let home = tempdir().unwrap();
        for (address, name, token) in
            [("old", "Ada", "a"), ("old", "Bob", "b"), ("new", "Ada", "c")]
        {
            save(&file(&home, address, name), token, None);
        }
        let found = file(&home, "new", "Ada").other_records();
        assert_eq!(found.iter().map(|record| &record.token).collect::<Vec<_>>(), ["a"]);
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
