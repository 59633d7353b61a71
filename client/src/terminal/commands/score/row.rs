//! Cutting text into rows, and a row into the cells that a spreadsheet saved.
//!
//! The `csv` crate reads the quoted cells of one row. It cannot read the whole file, in which each
//! row may have its own delimiter, and a stray quote must not swallow the rows after it.

/// Commas come last, since a sheet saved with semicolons leaves `Smith, Jo` unquoted.
const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// A row's quoted cells may hold this many line breaks, which keeps a stray quote from reaching
/// far.
const MAX_BREAKS: usize = 32;

/// A row is one line, or several if a quoted cell holds a line break.
pub struct Row {
    pub text: String,
    /// Empty cells at the end are dropped.
    pub cells: Vec<String>,
    pub delimiter: char,
}

impl Row {
    /// Cuts the text at the delimiter given, or else at the likeliest one outside its quotes.
    pub fn new(text: &str, delimiter: Option<char>) -> Self {
        let text = text.replace('\n', " ");
        let is_used = |&delimiter: &char| text.split('"').step_by(2).any(|t| t.contains(delimiter));
        let delimiter = delimiter.or_else(|| DELIMITERS.into_iter().find(is_used)).unwrap_or(',');
        // Building a `csv` reader for every row slows a large file, so a plain row is only split.
        let mut cells = match text.contains('"') {
            true => quoted_cells(&text, delimiter),
            false => text.split(delimiter).map(unwrapped).collect(),
        };
        cells.truncate(trimmed(&cells).len());
        cells.shrink_to_fit();
        Self { text, cells, delimiter }
    }

    pub fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }
}

pub fn trimmed(cells: &[String]) -> &[String] {
    &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
}

/// Gives each row with the number of its first line. A `sep=;` line is obeyed, and is not a row.
pub fn rows(text: &str) -> Vec<(usize, Row)> {
    let lines: Vec<&str> = text.lines().collect();
    let (mut rows, mut delimiter, mut at) = (Vec::new(), None, 0);
    while at < lines.len() {
        let length = row_length(&lines[at..]);
        match declared_delimiter(lines[at]) {
            Some(declared) => delimiter = Some(declared),
            None => rows.push((at + 1, Row::new(&lines[at..at + length].join(" "), delimiter))),
        }
        at += length;
    }
    rows
}

fn declared_delimiter(line: &str) -> Option<char> {
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    line.strip_prefix("sep=")?.chars().next().filter(char::is_ascii)
}

/// Counts the lines of the first row. A quote runs on only if a later line ends its cell.
fn row_length(lines: &[&str]) -> usize {
    let mut is_open = false;
    for (breaks, line) in lines.iter().enumerate().take(MAX_BREAKS + 1) {
        let ends_cell = |(_, after): (_, &str)| after.is_empty() || after.starts_with(DELIMITERS);
        if is_open && !line.split_once('"').is_none_or(ends_cell) {
            break;
        }
        is_open ^= line.matches('"').count() % 2 == 1;
        if !is_open {
            return breaks + 1;
        }
    }
    1
}

fn quoted_cells(text: &str, delimiter: char) -> Vec<String> {
    // The reader sees a quote only at the very start of a cell.
    let text = text.trim_start_matches(' ');
    let text = text.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter as u8);
    let record = reader.from_reader(text.as_bytes()).into_records().flatten().next();
    record.iter().flatten().map(unwrapped).collect()
}

/// Strips what keeps a cell as text (`'07`, `="07"`) or shows it as a decimal (`7.0`).
fn unwrapped(cell: &str) -> String {
    let cell = cell.trim();
    let formula = cell.strip_prefix("=\"").and_then(|cell| cell.strip_suffix('"'));
    let cell = formula.unwrap_or(cell).trim_start_matches(['\'', '’']).trim();
    let whole = cell.strip_suffix(".0").or_else(|| cell.strip_suffix(".00"));
    whole.filter(|whole| whole.parse::<u16>().is_ok()).unwrap_or(cell).to_owned()
}
