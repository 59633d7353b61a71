//! What a scene lets its viewer do, and what is typed for each.

use serde_json::{Value, json};
use turnhall_protocol::scene::{Cell, Input, Part};

use crate::terminal::ui::text::{COLUMNS, normalised, wrapped};

/// A prompt names this many cells at most.
const MOST_NAMED: usize = 24;

/// A cell's part, and its index there.
pub type Place = (usize, usize);

pub fn is_offered(cell: &Cell) -> bool {
    cell.action.is_some() || !cell.moves.is_empty()
}

pub fn column_name(column: usize) -> char {
    ('a'..='z').nth(column).unwrap_or('?')
}

/// What is typed for each cell of each part. A grid's rows are numbered on from the grid before, and a
/// cell in a row goes by its text, with a number if another that can be chosen has the same.
pub fn keys(scene: &[Part]) -> Vec<Vec<String>> {
    let (mut rows, mut used) = (0, Vec::new());
    let mut by_text = |cell: &Cell, is_needed: bool| {
        let text = cell.text.clone().or(cell.label.clone()).unwrap_or_default();
        let earlier = used.iter().filter(|&it| *it == simplified(&text)).count();
        used.extend(is_needed.then(|| simplified(&text)));
        if earlier > 0 || text.is_empty() { format!("{text}#{}", earlier + 1) } else { text }
    };
    let of = |part: &Part| match part {
        Part::Grid(grid) => {
            let (columns, first) = (grid.columns.max(1), rows + 1);
            rows += grid.cells.len().div_ceil(columns);
            (0..grid.cells.len())
                .map(|at| format!("{}{}", column_name(at % columns), first + at / columns))
                .collect()
        }
        _ => {
            let is_target = |at| part.cells().iter().flat_map(|it| &it.moves).any(|it| it.to == at);
            part.cells()
                .iter()
                .enumerate()
                .map(|(at, it)| by_text(it, is_offered(it) || is_target(at)))
                .collect()
        }
    };
    scene.iter().map(of).collect()
}

struct Choice<'a> {
    key: String,
    action: &'a Value,
    is_in_row: bool,
}

/// Where all that a column offers is one action, its letter comes in place of its cells.
fn choices(scene: &[Part], by_column: bool) -> Vec<Choice<'_>> {
    let mut all = Vec::new();
    for (part, keys) in scene.iter().zip(keys(scene)) {
        let is_in_row = matches!(part, Part::Row(_));
        for (cell, key) in part.cells().iter().zip(&keys) {
            all.extend(cell.action.iter().map(|action| Choice {
                key: key.clone(),
                action,
                is_in_row,
            }));
            let moves = cell.moves.iter().filter_map(|it| Some((keys.get(it.to)?, &it.action)));
            all.extend(moves.map(|(to, action)| Choice {
                key: format!("{key} {to}"),
                action,
                is_in_row: false,
            }));
        }
    }
    let column =
        |it: &Choice| it.key.chars().next().filter(|_| !it.is_in_row && !it.key.contains(' '));
    let is_alike = |a: &Choice, b: &Choice| column(a).is_some() && column(a) == column(b);
    let is_uniform =
        all.iter().all(|a| all.iter().all(|b| !is_alike(a, b) || a.action == b.action));
    if by_column && is_uniform {
        all.iter_mut().for_each(|it| it.key = column(it).map_or(it.key.clone(), String::from));
        all.sort_by_key(|it| column(it).unwrap_or(char::MAX));
        all.dedup_by(|a, b| a.key == b.key);
    }
    all
}

pub fn inputs(scene: &[Part]) -> impl Iterator<Item = &Input> {
    scene.iter().filter_map(|part| if let Part::Input(input) = part { Some(input) } else { None })
}

pub fn prompt(scene: &[Part]) -> Vec<String> {
    let (in_rows, on_grids): (Vec<_>, Vec<_>) =
        choices(scene, true).into_iter().partition(|it| it.is_in_row);
    let more =
        (on_grids.len() > MOST_NAMED).then(|| format!("{} more", on_grids.len() - MOST_NAMED));
    let mut lines = wrapped(
        "Type one of: ",
        on_grids.into_iter().take(MOST_NAMED).map(|it| it.key).chain(more),
        COLUMNS,
    );
    let verb = |lines: &[String]| if lines.is_empty() { "Type" } else { "Or type" };
    if let Some(first) = in_rows.first() {
        lines.push(format!(
            "{} one of the choices in brackets, such as {}",
            verb(&lines),
            first.key
        ));
    }
    for Input { label, field, .. } in inputs(scene) {
        let lead =
            if inputs(scene).count() > 1 { format!(", after \"{field}:\"") } else { String::new() };
        lines.push(format!("{label}: {} it{lead}.", verb(&lines).to_lowercase()));
    }
    lines
}

pub fn read(scene: &[Part], typed: &str) -> Result<Value, String> {
    if let Some(json) = typed.strip_prefix('=').or(typed.starts_with('{').then_some(typed)) {
        return serde_json::from_str(json).map_err(|error| format!("That is not JSON: {error}."));
    }
    let named = |input: &Input| {
        Some(json!({ &input.field: typed.strip_prefix(&input.field)?.strip_prefix(':')?.trim() }))
    };
    let (wanted, inputs) = (simplified(typed), Vec::from_iter(inputs(scene)));
    let all: Vec<_> =
        [false, true].into_iter().flat_map(|by_column| choices(scene, by_column)).collect();
    let exact = all.iter().find(|it| simplified(&it.key) == wanted).map(|it| it.action.clone());
    let begun: Vec<_> =
        all.iter().filter(|it| it.is_in_row && simplified(&it.key).starts_with(&wanted)).collect();
    match (inputs.iter().find_map(|input| named(input)).or(exact), &inputs[..], begun.first()) {
        _ if typed.is_empty() => Err("Type a move.".into()),
        (Some(action), ..) => Ok(action),
        (_, [input], _) => Ok(json!({ &input.field: typed })),
        (_, _, Some(first)) if begun.iter().all(|it| it.action == first.action) => {
            Ok(first.action.clone())
        }
        (_, _, Some(_)) => Err(format!("More than one choice begins with \"{typed}\".")),
        _ => Err(format!("\"{typed}\" is not one of the choices.")),
    }
}

/// Leaves out what people do not bother to type, or type in different ways.
fn simplified(text: &str) -> String {
    let text = normalised(text);
    let is_word = text.contains(char::is_alphabetic);
    text.replace(|c: char| c.is_whitespace() || is_word && "[]!?.,-".contains(c), "")
}
