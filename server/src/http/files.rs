//! The browser client's files, which are part of the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use flate2::Compression;
use flate2::read::GzEncoder;
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "web"]
struct Web;

static FILES: LazyLock<BTreeMap<Cow<str>, File>> = LazyLock::new(|| {
    let file = |path: &str| Some(File { embedded: Web::get(path)?, gzipped: OnceLock::new() });
    Web::iter().filter_map(|path| file(&path).map(|file| (path, file))).collect()
});

/// A hash of all the files, so that any one of them tells whether a page is stale.
pub static PAGE_VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    for (path, file) in FILES.iter() {
        hash.update(path.as_bytes());
        hash.update(file.embedded.metadata.sha256_hash());
    }
    hex::encode(&hash.finalize()[..12])
});

pub struct File {
    embedded: EmbeddedFile,
    gzipped: OnceLock<Vec<u8>>,
}

impl File {
    pub fn at(path: &str) -> Option<&'static Self> {
        FILES.get(path)
    }

    pub fn content_type(&self) -> String {
        let kind = self.embedded.metadata.mimetype();
        if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() }
    }

    pub fn plain(&self) -> &[u8] {
        &self.embedded.data
    }

    /// It is compressed once. `tower-http` would do so for every phone, on the threads that serve moves.
    pub fn gzipped(&self) -> &[u8] {
        self.gzipped.get_or_init(|| {
            let mut bytes = Vec::new();
            let mut encoder = GzEncoder::new(self.plain(), Compression::best());
            encoder.read_to_end(&mut bytes).expect("memory can be read");
            bytes
        })
    }
}
