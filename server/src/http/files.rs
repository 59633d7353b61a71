//! The browser client's files, which are part of the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use flate2::Compression;
use flate2::read::GzEncoder;
use rust_embed::{Embed, Metadata};
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "web"]
struct Web;

static FILES: LazyLock<BTreeMap<Cow<str>, File>> = LazyLock::new(|| {
    let file = |path: &str| {
        let embedded = Web::get(path)?;
        let code = str::from_utf8(&embedded.data).ok().filter(|_| path.ends_with(".js"));
        let sent =
            code.map_or(embedded.data.clone(), |it| without_comments(it).into_bytes().into());
        Some(File { metadata: embedded.metadata, sent, gzipped: OnceLock::new() })
    };
    Web::iter().filter_map(|path| file(&path).map(|file| (path, file))).collect()
});

/// A hash of all the files, so that any one of them tells whether a page is stale.
pub static PAGE_VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    for (path, file) in FILES.iter() {
        hash.update(path.as_bytes());
        hash.update(file.metadata.sha256_hash());
    }
    hex::encode(&hash.finalize()[..12])
});

pub struct File {
    metadata: Metadata,
    sent: Cow<'static, [u8]>,
    gzipped: OnceLock<Vec<u8>>,
}

impl File {
    pub fn at(path: &str) -> Option<&'static Self> {
        FILES.get(path)
    }

    pub fn content_type(&self) -> String {
        let kind = self.metadata.mimetype();
        if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() }
    }

    pub fn plain(&self) -> &[u8] {
        &self.sent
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

/// Leaves out the comments that begin a line, which with their types are a quarter of the page. Lines
/// keep their numbers. A browser test checks that each script still has the same tokens.
fn without_comments(script: &str) -> String {
    let mut is_in_comment = false;
    let code = script.lines().map(str::trim_start).map(|line| {
        if is_in_comment || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            is_in_comment = rest.is_none();
            return rest.unwrap_or_default();
        }
        if line.starts_with("//") { "" } else { line }
    });
    code.flat_map(|line| [line, "\n"]).collect()
}
