//! Finding where a file has its words: alone on their lines, in a table's column, or as the stems of
//! a Hunspell dictionary.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::words::letters::plain;

/// The layout is judged by this many lines that are not blank.
const SAMPLE_LINES: usize = 1000;
/// A heading is among the first few of them, under any title.
const HEADING_LINES: usize = 6;
/// A table's cells after this many are not looked at.
const MOST_COLUMNS: usize = 100;
/// What people call a column of words, without spaces or accents.
const HEADINGS: &str = "word words wordlist spelling spellings spellingword spellingwords \
    spellinglist vocabulary vocab term terms lemma mot mots wort worter palabra palabras";

const ARTICLES: &str = "le la les un une der die das el los las";

#[derive(Default)]
pub struct Layout {
    delimiter: Option<char>,
    /// The columns of words, counted from 0, and any other that looks like one.
    columns: Vec<usize>,
    unread: Option<usize>,
    /// This line and those above it hold no words. Lines count from 1.
    heading: Option<usize>,
    /// A table's last line, if it only adds up the others.
    total: Option<usize>,
    is_hunspell: bool,
}

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

impl Layout {
    /// The error is a sentence on why the file is ambiguous.
    pub fn of<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, String> {
        let mut lines = lines.filter(|it| !trim(it.1).is_empty());
        let sample: Vec<_> = lines.by_ref().take(SAMPLE_LINES).collect();
        if let [(number, count), rest @ ..] = &sample[..]
            && trim(count).parse::<u32>().is_ok()
            && rest.iter().any(|(_, line)| line.contains('/'))
        {
            return Ok(Self { heading: Some(*number), is_hunspell: true, ..Self::default() });
        }
        let is_in_most = |&delimiter: &char| {
            let has_it = |(_, line): &&Line| cells(line, Some(delimiter)).nth(1).is_some();
            2 * sample.iter().filter(has_it).count() > sample.len()
        };
        let delimiter = ['\t', ';', ',', ':', ' '].into_iter().find(is_in_most);
        let named = named_columns(&sample, delimiter);
        let heading =
            named.as_ref().map(|it| it.0).or_else(|| heading_over_numbers(&sample, delimiter));
        let below = &sample[sample.partition_point(|line| Some(line.0) <= heading)..];
        let likely = likely_columns(below, delimiter);
        let columns = match (named, &likely[..]) {
            (Some((_, columns)), _) => columns,
            // What follows a colon is a word's meaning.
            _ if delimiter == Some(':') => vec![0],
            (None, []) => vec![0],
            (None, [_]) => likely.clone(),
            _ if sample.len() == 1 && delimiter != Some(' ') => likely.clone(),
            (None, [first, second, ..]) => {
                return Err(format!(
                    "Its lines have more than one word, in columns {} and {}. Put one word on each \
                     line, or the heading Word above each column to play.",
                    first + 1,
                    second + 1
                ));
            }
        };
        let unread = likely.into_iter().find(|column| !columns.contains(column));
        let is_total = |(_, line): &Line| {
            delimiter.is_some() && cells(line, delimiter).any(|it| ["Total", "TOTAL"].contains(&it))
        };
        let total = sample.last().copied().into_iter().chain(lines).last().filter(is_total);
        Ok(Self {
            delimiter,
            columns,
            unread,
            heading,
            total: total.map(|it| it.0),
            is_hunspell: false,
        })
    }

    /// What a line has in the place of words, unless it is above or below them.
    pub fn entries<'a>(&self, (number, line): Line<'a>) -> Vec<&'a str> {
        if self.heading >= Some(number) || self.total == Some(number) {
            return Vec::new();
        } else if self.is_hunspell {
            return line.split(['/', '\t', ' ']).take(1).collect();
        }
        let cells = cells(line, self.delimiter).enumerate();
        let cells =
            cells.filter(|(column, cell)| self.columns.contains(column) && !cell.is_empty());
        let entries: Vec<_> = cells.map(|(_, cell)| cell).collect();
        // A line that lacks the columns is judged whole.
        if entries.is_empty() { vec![trim(line)] } else { entries }
    }

    /// Sentences on what was made of the file, if it is not a plain list.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let stems = "It is a Hunspell dictionary: its stems are read, and endings were not added.";
        let heading = self.heading.filter(|_| !self.is_hunspell);
        [
            self.is_hunspell.then(|| stems.into()),
            self.delimiter.map(|_| match self.columns[..] {
                [column] => format!("The words are in column {}.", column + 1),
                _ => format!("The words are in {} columns.", self.columns.len()),
            }),
            self.unread
                .map(|it| format!("Column {} was not read: to play it too, head it Word.", it + 1)),
            heading.map(|line| format!("Line {line} is a heading, and not a word.")),
            self.total.map(|line| format!("Line {line} is a total, and not a word.")),
        ]
        .into_iter()
        .flatten()
    }
}

/// Leaves out what a typed list has before a word: `1.`, or an article.
pub fn without_lead(line: &str) -> &str {
    let number = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered =
        number.strip_prefix(['.', ')']).filter(|_| number.len() < line.trim_start().len());
    let line = numbered.map_or(line, str::trim_start);
    let article = line.split_once([' ', '\'', '’']).filter(|(first, rest)| {
        let is_elided = !line[first.len()..].starts_with(' ');
        let is_article =
            if is_elided { *first == "l" } else { ARTICLES.split(' ').any(|it| it == *first) };
        is_article && rest.starts_with(char::is_alphabetic)
    });
    article.map_or(line, |(_, word)| word)
}

/// A spreadsheet's cell may come with quotes, and with delimiters for empty ones beside it.
fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\",;\u{feff}\u{200b}".contains(c))
}

fn cells(line: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |c| {
        is_quoted ^= c == '"';
        Some(c) == delimiter && !is_quoted
    };
    // Spaces may line columns up.
    let is_cell = move |cell: &&str| delimiter != Some(' ') || !cell.is_empty();
    line.split(ends_cell).map(trim).filter(is_cell).take(MOST_COLUMNS)
}

/// The line and the columns of a heading such as `Word`. Under the first line, that could as well be a
/// word of the list, so there it must be capitalised where the next line is not.
fn named_columns(sample: &[Line], delimiter: Option<char>) -> Option<(usize, Vec<usize>)> {
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    sample.iter().take(HEADING_LINES).enumerate().rev().find_map(|(index, &(number, line))| {
        let (_, next) = sample.get(index + 1)?;
        let is_heading = |&(_, (cell, below)): &(usize, (&str, &str))| {
            let name = plain(cell).replace([' ', '_', ':'], "");
            HEADINGS.split_whitespace().any(|heading| heading == name)
                && below.starts_with(char::is_alphabetic)
                && (index == 0 || is_capitalised(cell) && !is_capitalised(below))
        };
        let pairs = cells(line, delimiter).zip(cells(next, delimiter)).enumerate();
        let columns: Vec<_> = pairs.filter(is_heading).map(|(column, _)| column).collect();
        (!columns.is_empty()).then_some((number, columns))
    })
}

/// A first line such as `English,Count`, which has no number where all the others have one.
fn heading_over_numbers(sample: &[Line], delimiter: Option<char>) -> Option<usize> {
    let has_number = |(_, line): &Line| {
        cells(line, delimiter).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
    };
    let (first, rest) = sample.split_first()?;
    let is_full = cells(first.1, delimiter).filter(|cell| !cell.is_empty()).count() > 1;
    (is_full && !has_number(first) && !rest.is_empty() && rest.iter().all(has_number))
        .then_some(first.0)
}

/// The columns that have over half as many different words as the one with most.
fn likely_columns(sample: &[Line], delimiter: Option<char>) -> Vec<usize> {
    let mut words = BTreeMap::<_, BTreeSet<_>>::new();
    for (column, cell) in sample.iter().flat_map(|(_, line)| cells(line, delimiter).enumerate()) {
        if !cell.is_empty() && plain(cell).chars().all(char::is_alphabetic) {
            words.entry(column).or_default().insert(cell);
        }
    }
    let most = words.values().map(BTreeSet::len).max().unwrap_or_default();
    words.iter().filter(|(_, words)| 2 * words.len() > most).map(|it| *it.0).collect()
}
