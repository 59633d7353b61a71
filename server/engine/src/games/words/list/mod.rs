//! Reading a host's word list, as people save one.

mod layout;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use turnhall_protocol::text_file;

use self::layout::{Layout, without_lead};
use super::DEFAULT_HAND_SIZE;
use super::deal::SHORT_LIST;
use super::letters::{FEWEST, MOST, plain};
use super::lexicon::Lexicon;

/// How the files of office programs begin.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF"];

/// What becomes of entries with a capital letter, which in a dictionary are names and abbreviations.
#[derive(Clone, Copy, PartialEq)]
pub enum Capitalised {
    Played,
    Skipped,
}

/// What has been read so far.
#[derive(Default)]
struct Tally {
    words: BTreeSet<String>,
    /// For each reason, how many lines were skipped, and the first.
    skipped: BTreeMap<&'static str, (usize, usize)>,
    /// How many entries could be words, and how many of those have a capital or an accent.
    entries: usize,
    capitalised: usize,
    accented: usize,
}

/// Gives the list and sentences on what was loaded and skipped, or else on why there is no list.
pub fn read(bytes: &[u8], capitalised: Capitalised) -> Result<(Lexicon, String), String> {
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err("It is a workbook or a document. Save it as CSV or as plain text.".into());
    }
    let text = text_file::decode(bytes).replace("\r\n", "\n");
    let lines = || (1..).zip(text.split_terminator(['\n', '\r']).map(without_lead));
    let (layout, mut tally) = (Layout::of(lines())?, Tally::default());
    for line in lines() {
        for entry in layout.entries(line) {
            if let Err(reason) = tally.add(entry, capitalised) {
                tally.skipped.entry(reason).or_insert((0, line.0)).0 += 1;
            }
        }
    }
    let skipped = tally.skipped_phrase();
    if tally.words.is_empty() {
        return Err(format!("It has no usable word, and needs one on each line; {skipped}."));
    }
    let loaded = format!("Loaded {} and {skipped}.", counted(tally.words.len(), "word"));
    let report: Vec<_> =
        [loaded].into_iter().chain(layout.remarks()).chain(tally.remarks()).collect();
    Ok((Lexicon::new(tally.words.iter().map(String::as_str)), report.join(" ")))
}

impl Tally {
    /// The error says why the entry is skipped.
    fn add(&mut self, entry: &str, capitalised: Capitalised) -> Result<(), &'static str> {
        let (word, has_capital) = (plain(entry), entry.contains(char::is_uppercase));
        match word.len() {
            0 => Err("blank"),
            _ if word.contains([' ', '\t', ',', ';']) => Err("with more than one word"),
            _ if !word.bytes().all(|c| c.is_ascii_lowercase()) => {
                Err("with characters outside a to z")
            }
            1..FEWEST => Err("with a single letter"),
            length if length > MOST => Err("longer than the largest hand"),
            _ if has_capital && capitalised == Capitalised::Skipped => Err("capitalised"),
            _ => {
                self.entries += 1;
                self.capitalised += usize::from(has_capital);
                self.accented += usize::from(!entry.is_ascii());
                self.words.insert(word).then_some(()).ok_or("repeated")
            }
        }
    }

    fn skipped_phrase(&self) -> String {
        let lines = counted(self.skipped.values().map(|(count, _)| count).sum(), "line");
        let reason =
            |(why, (count, line)): (_, &(_, _))| format!("{count} {why} (first at line {line})");
        match Vec::from_iter(self.skipped.iter().map(reason)).join(", ") {
            reasons if reasons.is_empty() => format!("skipped {lines}"),
            reasons => format!("skipped {lines}: {reasons}"),
        }
    }

    fn remarks(&self) -> impl Iterator<Item = String> {
        // A list that is all in capitals has no names to tell apart, and a long one has enough for
        // any hand.
        let capitalised = if self.capitalised < self.entries { self.capitalised } else { 0 };
        let long = self.words.iter().filter(|word| word.len() > DEFAULT_HAND_SIZE).count();
        let long = if self.words.len() < SHORT_LIST { long } else { 0 };
        let larger_hand =
            format!("dealt only in a room whose hand has over {DEFAULT_HAND_SIZE} letters");
        let remark = |count: usize, what: &str| match count {
            0 => None,
            1 => Some(format!("1 entry is {what}.")),
            _ => Some(format!("{count} entries are {what}.")),
        };
        [
            remark(self.accented, "played without accents"),
            remark(capitalised, "capitalised, as names are: --skip-capitalised leaves those out"),
            remark(long, &larger_hand),
        ]
        .into_iter()
        .flatten()
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
