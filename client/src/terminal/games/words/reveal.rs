//! A finished round: everyone's words and scores, and the best that the hand allowed.

use std::cmp::Reverse;

use turnhall_protocol::words::{Round, Sequence, View};

use super::hand::{spaced, with_score};
use super::points;
use crate::terminal::games::Roster;
use crate::terminal::ui::text::{COLUMNS, fit, width, wrapped};

/// This leaves half of a row for the words.
const NAME_WIDTH: usize = 20;
/// With more rows, the viewer's own may scroll off a screen of 24 lines.
const ROWS_IN_SIGHT: usize = 10;
const BEST: &str = "Best possible";

pub fn draw(view: &View, index: usize, roster: &Roster) -> Vec<String> {
    let Some(round) = view.finished.get(index) else { return Vec::new() };
    match &round.plays[..] {
        [play] if roster.own.contains(&0) => draw_solo(view, index, play),
        _ => draw_scores(view, index, round, roster),
    }
}

pub fn best(view: &View) -> Vec<String> {
    if view.finished.is_empty() {
        return vec!["The best is shown only for a hand that was played to its end.".into()];
    }
    let line = |Round { hand, best, .. }: &Round| {
        wrapped(&format!("The best for {} is {}: ", spaced(hand), best.score), words(best), COLUMNS)
    };
    view.finished.iter().flat_map(line).collect()
}

/// Keeps the best back, since a lone player may want to try the hand again.
fn draw_solo(view: &View, index: usize, play: &Sequence) -> Vec<String> {
    let late = play.timed_out.then(|| "Time is up.".to_owned());
    let score = (view.rounds > 1).then(|| {
        let (score, total) = (points(play.score), total(view, index, 0));
        format!("Round {} scored {score}. Total: {total}. /best shows the best.", index + 1)
    });
    late.into_iter().chain(score).collect()
}

fn draw_scores(view: &View, index: usize, round: &Round, roster: &Roster) -> Vec<String> {
    let widest = roster.names.iter().map(|name| width(name)).fold(BEST.len(), usize::max);
    let columns = |mark: char, name: &str, score: &str, total: &str| {
        format!("{mark} {} {score:>5} {total:>6}  ", fit(name, widest.min(NAME_WIDTH)))
    };
    let mut lines = vec![
        String::new(),
        format!("Round {} is over. The hand was {}.", index + 1, spaced(&round.hand)),
        columns(' ', "", "Score", "Total") + "Words",
    ];
    let mut plays: Vec<_> = round.plays.iter().enumerate().collect();
    plays.sort_by_key(|(_, play)| Reverse(play.score));
    for (seat, play) in plays {
        let mark = if roster.own.contains(&seat) { '>' } else { ' ' };
        let (score, total) = (play.score.to_string(), total(view, index, seat).to_string());
        let lead = columns(mark, roster.name(seat), &score, &total);
        lines.extend(wrapped(&lead, words(play), COLUMNS));
    }
    let best = columns(' ', BEST, &round.best.score.to_string(), "");
    lines.extend(wrapped(&best, words(&round.best), COLUMNS));
    let own = roster.own.first().filter(|_| round.plays.len() > ROWS_IN_SIGHT);
    lines.extend(own.and_then(|&seat| own_row(view, index, round, seat)));
    lines
}

fn own_row(view: &View, index: usize, round: &Round, seat: usize) -> Option<String> {
    let (score, total) = (round.plays.get(seat)?.score, total(view, index, seat));
    let place = 1 + round.plays.iter().filter(|play| play.score > score).count();
    let seats = round.plays.len();
    Some(format!("You scored {}, for place {place} of {seats}. Total: {total}.", points(score)))
}

pub fn words(play: &Sequence) -> impl Iterator<Item = String> {
    let note = match (play.timed_out, play.words.is_empty()) {
        (true, _) => Some("(out of time)"),
        (false, true) => Some("(none)"),
        (false, false) => None,
    };
    play.words.iter().map(with_score).chain(note.map(str::to_owned))
}

/// Sums a seat's scores up to a round, which need not be the latest.
pub fn total(view: &View, index: usize, seat: usize) -> u64 {
    let plays = view.finished.iter().take(index + 1).filter_map(|round| round.plays.get(seat));
    plays.map(|play| u64::from(play.score)).sum()
}
