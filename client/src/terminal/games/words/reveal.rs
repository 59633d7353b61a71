//! A finished round: everyone's words and scores, and the best that the hand allowed.

use turnhall_protocol::words::{Round, Sequence, View};

use super::hand::{spaced, with_score};
use super::points;
use super::standings::{by_score, excerpt, is_crowd, ranked, top_of};
use crate::terminal::games::Roster;
use crate::terminal::ui::text::{COLUMNS, fit, width, wrapped};

/// This leaves half of a row for the words.
const NAME_WIDTH: usize = 20;
const BEST: &str = "Best possible";

pub fn draw(view: &View, index: usize, roster: &Roster) -> Vec<String> {
    let Some(round) = view.finished.get(index) else { return Vec::new() };
    match (&round.plays[..], &roster.own[..]) {
        ([play], [0]) => draw_solo(view, index, play),
        (_, &[own]) if is_crowd(view) => draw_summary(view, index, round, own, roster),
        _ => {
            let own = roster.own_place(&view.places).filter(|_| !is_last(view, index));
            let scores = draw_scores(view, index, round, by_score(round), roster);
            scores.into_iter().chain(own.map(|it| it + ".")).collect()
        }
    }
}

/// Everyone's words in the latest round, in the order of their places.
pub fn table(view: &View, roster: &Roster) -> Vec<String> {
    let Some(round) = view.finished.last() else { return vec!["No round has ended yet.".into()] };
    let seats = if view.places.is_empty() { by_score(round) } else { ranked(&view.places) };
    draw_scores(view, view.finished.len() - 1, round, seats, roster)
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

/// The room itself gives the places after the last round.
fn is_last(view: &View, index: usize) -> bool {
    index + 1 == view.rounds
}

fn draw_summary(
    view: &View,
    index: usize,
    round: &Round,
    own: usize,
    roster: &Roster,
) -> Vec<String> {
    let seats = [own].into_iter().chain(top_of(round).filter(|&seat| seat != own));
    let mut lines = draw_scores(view, index, round, seats.collect(), roster);
    if !is_last(view, index) {
        lines.extend(excerpt(&view.places, Some(own)).into_iter().map(|seat| {
            let (mark, name) =
                (if seat == own { '>' } else { ' ' }, fit(roster.name(seat), NAME_WIDTH));
            format!("{mark}{:3}. {name} {:>5}", view.places[seat], total(view, index, seat))
        }));
        lines.extend(roster.own_place(&view.places).map(|it| it + ". /table shows everyone."));
    }
    lines
}

fn draw_scores(
    view: &View,
    index: usize,
    round: &Round,
    seats: Vec<usize>,
    roster: &Roster,
) -> Vec<String> {
    let widest = roster.names.iter().map(|name| width(name)).fold(BEST.len(), usize::max);
    let columns = |mark: char, name: &str, score: &str, total: &str| {
        format!("{mark} {} {score:>5} {total:>6}  ", fit(name, widest.min(NAME_WIDTH)))
    };
    let mut lines = vec![
        String::new(),
        format!("Round {} is over. The hand was {}.", index + 1, spaced(&round.hand)),
        columns(' ', "", "Score", "Total") + "Words",
    ];
    for (seat, play) in seats.into_iter().filter_map(|seat| Some((seat, round.plays.get(seat)?))) {
        let mark = if roster.own.contains(&seat) { '>' } else { ' ' };
        let (score, total) = (play.score.to_string(), total(view, index, seat).to_string());
        let lead = columns(mark, roster.name(seat), &score, &total);
        lines.extend(wrapped(&lead, words(play), COLUMNS));
    }
    let best = columns(' ', BEST, &round.best.score.to_string(), "");
    lines.extend(wrapped(&best, words(&round.best), COLUMNS));
    lines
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
