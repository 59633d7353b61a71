//! The classic sheet in 57 columns, as densely as the number of bowlers demands.

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use turnhall_protocol::bowling::{FrameView, SheetView, View};

use crate::terminal::games::RoomView;
use crate::terminal::games::bowling::totals::score;
use crate::terminal::ui::text::{fit, width};
use crate::terminal::ui::{Pane, theme};

const FRAMES: usize = 10;
/// The ten boxes and the total take this many columns, with the rules between them.
const BOXES: i32 = 9 * 4 + 6 + 5;
/// With the start of each name, the sheet needs this many.
pub const LEAST_WIDTH: i32 = BOXES + 6;

/// Draws within `wanted_rows` if it can, and returns the row after the sheet.
pub fn draw(
    view: &View,
    room: &RoomView,
    marked: Option<usize>,
    wanted_rows: i32,
    pane: &mut Pane,
) -> i32 {
    let bowlers = view.sheets.len() as i32;
    let rows =
        [(3, 2), (2, 1)].into_iter().find(|(each, head)| head + each * bowlers <= wanted_rows);
    let rows = rows.map_or(1, |(each, _)| each);
    let names = usize::try_from(pane.width() - BOXES).unwrap_or(0).max(3);
    let rule = |joint: &str| {
        let boxes = (0..FRAMES).map(|frame| format!("{joint}{}", "─".repeat(box_width(frame))));
        let line = format!("{}{}{joint}────", "─".repeat(names), boxes.collect::<String>());
        Span::styled(line, theme::FAINT)
    };

    let heading = (0..FRAMES).map(|frame| format!(" {:^1$}", frame + 1, box_width(frame)));
    pane.put(names as i32, 0, Span::styled(heading.collect::<String>() + "Total", theme::FAINT));
    let mut y = 1;
    let fitting = usize::try_from((pane.height() - y) / rows).unwrap_or(0).max(1);
    let first = marked.map_or(0, |seat| (seat + 1).saturating_sub(fitting));
    for (seat, sheet) in view.sheets.iter().enumerate().skip(first).take(fitting) {
        if rows == 3 {
            pane.put(0, y, rule(if seat == 0 { "┬" } else { "┼" }));
            y += 1;
        }
        let (arrow, style) = match marked == Some(seat) {
            true => ('▸', theme::ACCENT),
            false => (' ', if sheet.away { theme::FAINT } else { theme::STRONG }),
        };
        let lead = |arrow, text: &str, style| {
            Span::styled(format!("{arrow}{}", fit(text, names - 1)), style)
        };
        let total = Span::styled(format!("{:>4}", score(sheet)), style);
        let name = room.name(seat);
        if rows == 1 {
            pane.put(0, y, row(lead(arrow, name, style), sheet, marks, total));
        } else {
            // A long name has both rows, unless the second has a handicap to show.
            let halves =
                name.split_once(' ').filter(|_| width(name) >= names && sheet.handicap == 0);
            let (name, note) = match halves {
                Some((first, rest)) => (lead(arrow, first, style), lead(' ', rest, style)),
                None => (
                    lead(arrow, name, style),
                    lead(
                        ' ',
                        &room.forfeit_note(seat).map_or_else(|| note(view, sheet), Into::into),
                        theme::FAINT,
                    ),
                ),
            };
            pane.put(0, y, row(name, sheet, marks, Span::default()));
            pane.put(0, y + 1, row(note, sheet, running, total));
        }
        y += rows.min(2);
    }
    if rows == 3 {
        pane.put(0, y, rule("┴"));
        y += 1;
    }
    y
}

fn box_width(frame: usize) -> usize {
    if frame == FRAMES - 1 { 5 } else { 3 }
}

fn note(view: &View, sheet: &SheetView) -> String {
    match sheet.handicap {
        _ if sheet.gone => "gone".into(),
        _ if sheet.away && view.up.is_some() => "away".into(),
        0 if sheet.next.is_some() && view.up.is_some() => format!("max {}", sheet.best_possible),
        0 => String::new(),
        handicap => format!("hcp +{handicap}"),
    }
}

fn row<'a>(
    lead: Span<'a>,
    sheet: &SheetView,
    cell: fn(&FrameView, usize) -> Vec<Span<'a>>,
    total: Span<'a>,
) -> Line<'a> {
    let (mut line, unbowled) = (Line::from(lead), FrameView::default());
    for frame in 0..FRAMES {
        line.push_span(Span::styled("│", theme::FAINT));
        line.extend(cell(sheet.frames.get(frame).unwrap_or(&unbowled), box_width(frame)));
    }
    line.extend([Span::styled("│", theme::FAINT), total]);
    line
}

/// A split is underlined, in place of its circle.
fn marks<'a>(frame: &FrameView, width: usize) -> Vec<Span<'a>> {
    let mut cells = vec![Span::raw(" "); width];
    let is_lone_strike = width == 3 && frame.balls.first().is_some_and(|ball| ball.mark == 'X');
    let slots = cells.iter_mut().step_by(2).skip(is_lone_strike.into());
    for (cell, ball) in slots.zip(&frame.balls) {
        let style = match ball.mark {
            _ if ball.split => theme::BAD.add_modifier(Modifier::UNDERLINED),
            'X' | '/' => theme::WARM,
            _ => theme::PLAIN,
        };
        *cell = Span::styled(fit(&ball.mark.to_string(), 1), style);
    }
    cells
}

fn running<'a>(frame: &FrameView, width: usize) -> Vec<Span<'a>> {
    let total = frame.total.map(|total| total.to_string()).unwrap_or_default();
    vec![fit(&format!("{total:>width$}"), width).into()]
}
