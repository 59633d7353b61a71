//! A scene set out in lines of text.

use turnhall_protocol::scene::{Cell, Entry, Grid, Part, Row, Table, Text};

use super::choices::{self, Place, column_name, is_offered};
use crate::terminal::ui::text::{fit, printable, shortened, width};

/// Seats differ by these, and not by colour alone.
const SYMBOLS: [char; 8] = ['●', '▲', '■', '◆', '★', '✚', '▼', '◐'];
const MOST_CELL_COLUMNS: usize = 12;
const MOST_ENTRY_COLUMNS: usize = 24;

/// Some text, and what it stands for.
#[derive(Default)]
pub struct Piece {
    pub text: String,
    pub seat: Option<usize>,
    pub place: Option<Place>,
    pub is_faint: bool,
}

type Line = Vec<Piece>;

fn plain(text: impl Into<String>) -> Piece {
    Piece { text: text.into(), ..Piece::default() }
}

fn faint(text: impl Into<String>) -> Piece {
    Piece { is_faint: true, ..plain(text) }
}

pub fn symbol(seat: usize) -> String {
    SYMBOLS.get(seat).map_or(format!("#{}", seat + 1), char::to_string)
}

pub fn has_pieces(scene: &[Part]) -> bool {
    scene.iter().flat_map(Part::cells).any(|cell| cell.seat.is_some())
}

/// If it `is_spaced`, there is an empty line after each part, and after each row of a grid.
pub fn lines(scene: &[Part], names: &[&str], columns: usize, is_spaced: bool) -> Vec<Line> {
    let (mut lines, gap) = (Vec::new(), || is_spaced.then(Line::new));
    for (index, (part, keys)) in scene.iter().zip(choices::keys(scene)).enumerate() {
        lines.extend(match part {
            Part::Text(Text { text, seat, .. }) => {
                let name = seat.and_then(|seat| names.get(seat)).map(|name| format!("{name} "));
                let text = printable(&(name.unwrap_or_default() + text));
                Vec::from_iter(
                    textwrap::wrap(&text, columns.max(1)).into_iter().map(|it| vec![plain(it)]),
                )
            }
            Part::Grid(it) => {
                let rows = grid(it, index, &keys, columns).into_iter();
                rows.flat_map(|row| gap().into_iter().chain([row])).skip(is_spaced.into()).collect()
            }
            Part::Row(it) => row(it, index, &keys, columns),
            Part::Table(it) => table(it, names, has_pieces(scene)),
            _ => continue,
        });
        lines.extend(gap());
    }
    let is_name = |piece: &Piece| piece.seat.is_some() && piece.place.is_none();
    if has_pieces(scene) && !lines.iter().flatten().any(is_name) {
        let name = |(seat, name): (usize, &&str)| Piece {
            seat: Some(seat),
            ..plain(format!("{} {}", symbol(seat), shortened(name, MOST_ENTRY_COLUMNS)))
        };
        lines.extend(flowed(names.iter().enumerate().map(name), "  ", columns));
    }
    lines
}

fn text_of(Cell { text, seat, .. }: &Cell) -> String {
    match (text.as_deref(), *seat) {
        (None | Some("●"), Some(seat)) => symbol(seat),
        (text, seat) => printable(text.unwrap_or_default()) + &seat.map(symbol).unwrap_or_default(),
    }
}

fn grid(
    Grid { columns: across, cells, .. }: &Grid,
    part: usize,
    keys: &[String],
    columns: usize,
) -> Vec<Line> {
    let across = (*across).clamp(1, 26);
    let most = (columns.saturating_sub(3) / across).saturating_sub(2).clamp(1, MOST_CELL_COLUMNS);
    let inner = cells.iter().map(|cell| width(&text_of(cell))).max().unwrap_or(1).clamp(1, most);
    let centred =
        |text: &str| fit(&(" ".repeat(inner.saturating_sub(width(text)) / 2) + text), inner);
    let cell = |(at, cell): (usize, &Cell)| {
        let (text, (open, close)) =
            (text_of(cell), if cell.marked { ('(', ')') } else { (' ', ' ') });
        let shown = format!("{open}{}{close}", centred(if text.is_empty() { "·" } else { &text }));
        Piece { text: shown, seat: cell.seat, place: Some((part, at)), is_faint: text.is_empty() }
    };
    let letters =
        (0..across).map(|column| format!(" {} ", centred(&column_name(column).to_string())));
    let numbered = Vec::from_iter(cells.iter().enumerate());
    let row = |row: &[(usize, &Cell)]| {
        let number = faint(format!("{:>2} ", &keys[row[0].0][1..]));
        [number].into_iter().chain(row.iter().copied().map(cell)).collect()
    };
    [vec![faint("   ".to_owned() + &String::from_iter(letters))]]
        .into_iter()
        .chain(numbered.chunks(across).map(row))
        .collect()
}

fn row(Row { title, cells, .. }: &Row, part: usize, keys: &[String], columns: usize) -> Vec<Line> {
    let is_target = |at| cells.iter().flat_map(|it| &it.moves).any(|it| it.to == at);
    let cell = |(at, cell): (usize, &Cell)| {
        let text = match text_of(cell) {
            _ if is_offered(cell) || is_target(at) => {
                format!("[{}{}]", keys[at], cell.seat.map(symbol).unwrap_or_default())
            }
            text if cell.marked => format!("({text})"),
            text if text.is_empty() => "·".into(),
            text => text,
        };
        Piece { text, seat: cell.seat, place: Some((part, at)), is_faint: false }
    };
    let title = title.iter().map(|title| faint(format!("{title}:")));
    flowed(title.chain(cells.iter().enumerate().map(cell)), " ", columns)
}

fn table(Table { rows, .. }: &Table, names: &[&str], with_symbols: bool) -> Vec<Line> {
    let entry = |entry: &Entry| match *entry {
        Entry::Text(ref text) => plain(text),
        Entry::Name { seat } => {
            let lead = if with_symbols { symbol(seat) + " " } else { String::new() };
            Piece { seat: Some(seat), ..plain(lead + names.get(seat).unwrap_or(&"Someone")) }
        }
        _ => plain(""),
    };
    let mut lines: Vec<Line> = rows.iter().map(|row| row.iter().map(entry).collect()).collect();
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let widest =
            lines.iter().filter_map(|line| line.get(column)).map(|it| width(&it.text)).max();
        let columns = widest.unwrap_or(0).min(MOST_ENTRY_COLUMNS);
        lines
            .iter_mut()
            .filter_map(|line| line.get_mut(column))
            .for_each(|it| it.text = fit(&it.text, columns) + "  ");
    }
    let heading = lines.first_mut().filter(|line| line.iter().all(|it| it.seat.is_none()));
    heading.into_iter().flatten().for_each(|piece| piece.is_faint = true);
    lines
}

/// Puts pieces side by side, on as many lines as they need.
fn flowed(pieces: impl Iterator<Item = Piece>, gap: &str, columns: usize) -> Vec<Line> {
    let (mut lines, mut used) = (Vec::<Line>::new(), 0);
    for piece in pieces {
        used += gap.len() + width(&piece.text);
        match lines.last_mut().filter(|_| used <= columns) {
            Some(line) => line.extend([plain(gap), piece]),
            None => {
                used = width(&piece.text);
                lines.push(vec![piece]);
            }
        }
    }
    lines
}
