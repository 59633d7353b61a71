//! The text of a file or of standard input, in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use turnhall_protocol::text_file;

use crate::terminal::ui::console;

const MAX_MIB: usize = 16;
const MAX_BYTES: usize = MAX_MIB << 20;
/// A line takes far more memory as a game than as text, so bytes alone are too loose a bound.
const MAX_LINES: usize = 200_000;
/// Zipped workbooks and Excel's older ones begin with these bytes.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub fn read(file: Option<&Path>) -> Result<String, String> {
    match file.filter(|&path| path != "-") {
        Some(path) => (File::open(path).and_then(text))
            .map_err(|why| format!("Cannot read {}: {why}.", path.display())),
        None => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                console::warn(&format!("Type one game on each line, and then {end}."));
            }
            text(io::stdin()).map_err(|why| format!("Cannot read standard input: {why}."))
        }
    }
}

pub fn text(source: impl Read) -> io::Result<String> {
    let refuse = |why: &str| Err(io::Error::other(why));
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
        return refuse("it is a workbook; save it as CSV");
    } else if bytes.len() > MAX_BYTES {
        return refuse(&format!("it is over {MAX_MIB} MiB; split it"));
    }
    let text = text_file::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return refuse("it is not text; save it as CSV in UTF-8");
    } else if text.lines().count() > MAX_LINES {
        return refuse(&format!("it has over {MAX_LINES} lines; split it"));
    }
    // Joining files leaves their byte order marks and end-of-file characters in the middle.
    Ok(text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], ""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_accented_name_saved_as_windows_1252_is_read_as_written() {
        for line in ["Hélène,X,7/", "Anaïs,X,7/", "Benoît,X,7/"] {
            let saved: Vec<u8> = line.chars().map(|c| c as u8).collect();
            assert_eq!(super::text(&saved[..]).unwrap(), line);
        }
    }

    #[test]
    fn a_name_saved_as_gbk_is_read_as_written() {
        // The name alone is too short to tell, since it is valid EUC-JP too.
        let gbk = b"\xd0\xd5\xc3\xfb,1,2,3,4,5,6,7,8,9,10,\xd7\xdc\xb7\xd6\n\xc0\xee\xc0\xd7,X,7/";
        assert_eq!(super::text(&gbk[..]).unwrap(), "姓名,1,2,3,4,5,6,7,8,9,10,总分\n李雷,X,7/");
    }
}
