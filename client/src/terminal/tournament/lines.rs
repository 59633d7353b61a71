//! A tournament in sentences and tables.

use turnhall_protocol::Phase;
use turnhall_protocol::tournament::{Entrant, Format, Pairing, TournamentState};

use super::Follower;
use crate::terminal::ui::text::{
    bracketed, counted, fit, listed, listed_briefly, ordinal, shortened,
};

const NAME_WIDTH: usize = 26;
/// A table that nobody asked for has this many rows.
pub const LEADERS: usize = 8;

pub fn format_name(format: Format) -> &'static str {
    match format {
        Format::Swiss => "Swiss",
        Format::RoundRobin => "round robin",
        Format::Knockout => "knockout",
        Format::Heats => "heats",
        _ => "tournament",
    }
}

pub fn tiebreak_names(format: Format) -> &'static [&'static str] {
    match format {
        Format::Swiss => &["buchholz", "sonneborn_berger"],
        Format::RoundRobin => &["sonneborn_berger"],
        Format::Heats => &["best"],
        _ => &[],
    }
}

pub fn headline(state: &TournamentState) -> String {
    let stage = match state.phase {
        Phase::Waiting => counted(state.entrants.len(), "entrant"),
        Phase::Playing => {
            let pause = if state.paused { ", then a pause" } else { "" };
            format!("round {} of {}{pause}", state.round, state.rounds)
        }
        Phase::Finished => "finished".into(),
    };
    format!("{} ({}, {}): {stage}.", state.title, state.game, format_name(state.format))
}

/// Says what the tournament is waiting for, and where this player stands in it.
pub fn situation(follower: &Follower) -> Vec<String> {
    let (state, own) = (&follower.state, follower.state.entrant(&follower.player));
    let open = state.pairings.iter().filter(|it| it.places.is_none()).count();
    let pairing = state.pairings.iter().find(|it| it.entrants.contains(&follower.player));
    let waits_for = match state.phase {
        Phase::Waiting if state.queued => "It starts after the tournament before it.".into(),
        Phase::Waiting if follower.is_owner() => {
            "Type /start when all are in. /bot enters a bot.".into()
        }
        Phase::Waiting => "Waiting for the host to start.".into(),
        Phase::Finished => winners(state),
        Phase::Playing => match (pairing.zip(state.your_room.as_ref()), state.break_ms_left) {
            (Some((pairing, room)), _) => {
                format!("You play {} in room {room}.", opponents(&pairing.entrants, follower))
            }
            _ if open > 0 => format!("Waiting for {}.", counted(open, "pairing")),
            (_, Some(ms)) => format!("The next round begins in {} s.", ms.div_ceil(1000)),
            _ => "The host is holding back the next round.".into(),
        },
    };
    let standing = match own {
        None if follower.is_owner() => None,
        None => Some(format!(
            "You are watching.{}",
            if state.open { " /enter puts you in." } else { "" }
        )),
        Some(own) if own.removed => Some("The host has removed you.".into()),
        Some(own) if own.withdrawn && state.phase != Phase::Finished => {
            Some("You are out. /enter puts you back in.".into())
        }
        Some(_) if state.round == 0 => {
            (state.phase == Phase::Waiting).then(|| "You are entered.".into())
        }
        Some(own) => {
            let note = bracketed(
                [
                    pairing.and_then(|it| it.note.as_deref()),
                    own.knocked_out.then_some("knocked out"),
                ],
                "; ",
            );
            Some(format!(
                "You are {} of {}, on {}{note}.",
                ordinal(own.rank),
                state.entrants.len(),
                own.points
            ))
        }
    };
    let next = state.upcoming.iter().find(|it| it.contains(&follower.player) && it.len() > 1);
    let next = next.map(|entrants| format!("Next you play {}.", opponents(entrants, follower)));
    [waits_for].into_iter().chain(standing).chain(next).collect()
}

fn opponents(entrants: &[String], follower: &Follower) -> String {
    let others = entrants.iter().filter(|&id| *id != follower.player);
    Some(listed(others.map(|id| name_of(&follower.state, id))))
        .filter(|it| !it.is_empty())
        .unwrap_or("alone".into())
}

/// What a new state is worth printing. Results come too fast to tell of each.
pub fn news(before: Option<&TournamentState>, follower: &Follower) -> Vec<String> {
    let stage = |it: &TournamentState| {
        let is_out = it.entrant(&follower.player).map(|own| own.withdrawn);
        let arrivals = (it.phase == Phase::Waiting).then_some(it.entrants.len());
        (
            it.code.clone(),
            it.round,
            is_round_over(it),
            it.phase,
            it.paused,
            it.your_room.clone(),
            is_out,
            arrivals,
        )
    };
    let state = &follower.state;
    if before.is_some_and(|before| stage(before) == stage(state)) {
        return Vec::new();
    }
    let mut lines = vec![headline(state)];
    if state.round > 0 && is_round_over(state) {
        lines.extend(tables(state, LEADERS));
    }
    [lines, situation(follower)].concat()
}

fn is_round_over(state: &TournamentState) -> bool {
    state.phase == Phase::Finished || state.pairings.iter().all(|it| it.places.is_some())
}

fn winners(state: &TournamentState) -> String {
    let first = Vec::from_iter(state.entrants.iter().filter(|it| it.rank == 1).map(label));
    let names = listed_briefly(first.iter().map(String::as_str).collect());
    match first.len() {
        _ if state.round == 0 => "It was called off.".into(),
        1 => format!("{names} wins."),
        _ => format!("{names} share first place."),
    }
}

/// The first rows of the table, and once it has finished those of the evening's.
pub fn tables(state: &TournamentState, most: usize) -> Vec<String> {
    let mut lines = table(&state.entrants, most, "TIE-BREAKS");
    if !state.overall.is_empty() && state.phase != Phase::Playing {
        lines.push("Overall:".into());
        lines.extend(table(&state.overall, most, ""));
    }
    lines
}

fn table(rows: &[Entrant], most: usize, last_title: &str) -> Vec<String> {
    let line = |rank: &str, name: &str, points: &str, rest: &str| {
        format!("{rank:>4}  {}  {points:>6}  {rest}", fit(name, NAME_WIDTH)).trim_end().to_owned()
    };
    let row = |it: &Entrant| {
        let notes = [it.withdrawn.then_some("withdrawn"), it.note.as_deref()];
        let tiebreaks = Vec::from_iter(it.tiebreaks.iter().map(f64::to_string)).join(", ");
        line(
            &it.rank.to_string(),
            &label(it),
            &it.points.to_string(),
            &(tiebreaks + &bracketed(notes, "; ")),
        )
    };
    let has_tiebreaks = rows.iter().any(|it| !it.tiebreaks.is_empty());
    let head = line("#", "NAME", "POINTS", if has_tiebreaks { last_title } else { "" });
    let more = (rows.len() > most).then(|| format!("      and {} more: /table", rows.len() - most));
    [head].into_iter().chain(rows.iter().take(most).map(row)).chain(more).collect()
}

/// Writes `7. Ada and Bob: Ada wins`.
pub fn pairing(state: &TournamentState, pairing: &Pairing) -> String {
    let name =
        |seat: usize| pairing.entrants.get(seat).map(|id| name_of(state, id)).unwrap_or_default();
    let score =
        |seat| pairing.scores.as_ref().and_then(|it| it.get(seat)).map(|it| format!(" {it}"));
    let names = listed(
        (0..pairing.entrants.len()).map(|seat| name(seat) + &score(seat).unwrap_or_default()),
    );
    let result = match pairing.places.as_deref() {
        _ if pairing.scores.is_some() => String::new(),
        Some([1, 1]) => ": a draw".into(),
        Some(&[first, second]) if first != second => {
            format!(": {} wins", name(usize::from(second < first)))
        }
        Some(_) => String::new(),
        None if state.phase == Phase::Finished => ": not played out".into(),
        None if pairing.playing || pairing.absent.is_empty() => ": playing".into(),
        None => format!(": waiting for {}", listed(pairing.absent.iter().map(|&seat| name(seat)))),
    };
    format!("{:>4}. {names}{result}{}", pairing.id, bracketed([pairing.note.as_deref()], ""))
}

fn name_of(state: &TournamentState, id: &str) -> String {
    state.entrant(id).map(label).unwrap_or_default()
}

fn label(Entrant { name, tag, .. }: &Entrant) -> String {
    tag.as_ref().map_or_else(
        || shortened(name, NAME_WIDTH),
        |tag| format!("{} #{tag}", shortened(name, NAME_WIDTH - 6)),
    )
}
