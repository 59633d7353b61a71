//! Scored games as sheets, or as JSON.

use serde_json::json;
use turnhall_protocol::bowling::SheetView;

use super::Game;
use crate::terminal::games::bowling::sheet::draw;

/// The keys are written by hand to keep their documented order.
pub fn json(Game { name, sheet, .. }: &Game) -> String {
    let (name, frames) = (json!(name), json!(sheet.totals()));
    let (total, complete) = (sheet.total(), sheet.is_complete());
    format!(r#"{{"name":{name},"frames":{frames},"total":{total},"complete":{complete}}}"#)
}

/// Draws one sheet of all the games, with a line on each that is unfinished. Among several, a game
/// without a name goes by its line number.
pub fn sheets(games: &[(usize, Game)]) -> Vec<String> {
    if games.is_empty() {
        return Vec::new();
    }
    let label = |line: usize| if games.len() > 1 { format!("Line {line}") } else { String::new() };
    let views: Vec<(String, SheetView)> = (games.iter())
        .map(|(line, game)| {
            (game.name.clone().unwrap_or_else(|| label(*line)), (&game.sheet).into())
        })
        .collect();
    let bowlers: Vec<_> = views.iter().map(|(name, view)| (name.as_str(), view)).collect();
    let unfinished_note = |(name, view): &(&str, &SheetView)| {
        let who =
            if name.is_empty() { "Unfinished".into() } else { format!("{name} is unfinished") };
        format!("{who}: {} so far, and the best possible is {}.", view.total, view.best_possible)
    };
    let unfinished = bowlers.iter().filter(|(_, view)| view.next.is_some());
    draw(&bowlers, None).into_iter().chain(unfinished.map(unfinished_note)).collect()
}
