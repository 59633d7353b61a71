//! Reading a host's word list, as people save one.

use std::collections::{BTreeMap, BTreeSet};

use turnhall_protocol::text_file;

use super::letters::MOST;
use super::lexicon::Lexicon;

/// Reads one word from each line. Gives the list and a sentence on what was loaded and skipped, or
/// else a sentence on why there is no list.
pub fn read(bytes: &[u8]) -> Result<(Lexicon, String), String> {
    let text = text_file::decode(bytes).replace("\r\n", "\n");
    let mut words = BTreeSet::new();
    let mut skipped = BTreeMap::<&str, (usize, usize)>::new();
    for (number, line) in (1..).zip(text.split_terminator(['\n', '\r'])) {
        // A spreadsheet's one column may come with quotes, and with delimiters for empty ones.
        let word = line.trim_matches(|c: char| c.is_whitespace() || "\",;\u{feff}".contains(c));
        let reason = match word {
            "" => "blank",
            _ if word.contains([' ', '\t', ',', ';']) => "with more than one word",
            _ if !word.bytes().all(|c| c.is_ascii_alphabetic()) => "with characters outside a to z",
            _ if word.len() > MOST => "longer than the largest hand",
            _ if !words.insert(word.to_ascii_lowercase()) => "repeated",
            _ => continue,
        };
        skipped.entry(reason).or_insert((0, number)).0 += 1;
    }

    let total = skipped.values().map(|(count, _)| count).sum();
    let reasons =
        skipped.iter().map(|(why, (count, line))| format!("{count} {why} (first at line {line})"));
    let reasons = if total == 0 {
        String::new()
    } else {
        format!(": {}", Vec::from_iter(reasons).join(", "))
    };
    let skipped = format!("skipped {}{reasons}", counted(total, "line"));
    if words.is_empty() {
        return Err(format!("It has no usable word, and needs one on each line; {skipped}."));
    }
    let report = format!("Loaded {} and {skipped}.", counted(words.len(), "word"));
    Ok((Lexicon::new(words.iter().map(String::as_str)), report))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_it_was_saved() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let texts =
            ["cat\ndog", "\u{feff}CAT\r\nDog\r\n", " cat \rdog\u{a0}\r", "\"cat\",,\n\"dog\";\n"];
        let marked = [utf16("\u{feff}cat\r\ndog\r\n"), utf16("cat\r\ndog\r\n")];
        for bytes in texts.map(Vec::from).iter().chain(&marked) {
            let (lexicon, report) = read(bytes).unwrap();
            assert!(lexicon.contains("cat") && lexicon.contains("dog"));
            assert_eq!(report, "Loaded 2 words and skipped 0 lines.");
        }
    }

    #[test]
    fn skipped_lines_are_counted_by_cause() {
        let (_, report) =
            read(b"cat\n\nCat\ncaf\xe9\ndon't\nice cream\nextraordinarily\n").unwrap();
        assert_eq!(
            report,
            "Loaded 1 word and skipped 6 lines: 1 blank (first at line 2), \
             1 longer than the largest hand (first at line 7), 1 repeated (first at line 3), \
             2 with characters outside a to z (first at line 4), 1 with more than one word (first at line 6)."
        );
    }

    #[test]
    fn a_list_with_no_usable_word_is_an_error() {
        assert!(read(b"").err().unwrap().starts_with("It has no usable word"));
        assert!(read(b"cat dog\n").err().unwrap().contains("more than one word"));
    }
}
