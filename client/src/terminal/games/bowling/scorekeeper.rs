//! What a scorekeeper types besides the next ball: another bowler's ball, and corrections.

use serde_json::json;
use turnhall_protocol::bowling::{Change, View};
use turnhall_protocol::build;

use super::{ball, name};
use crate::terminal::games::{Intent, Roster};
use crate::terminal::ui::text::normalised;

const FIX: &str = "Type the bowler, the frame and what it should read, as in /fix Ada 3 7/";
const HANDICAP: &str = "Type /handicap NAME 20, or /handicap NAME average 133 [BASIS [PERCENT]].";

pub fn parse(view: &View, typed: &str, roster: &Roster) -> Option<Result<Intent, String>> {
    let typed = normalised(typed);
    let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((&typed, ""));
    let change = match (word, rest.trim()) {
        ("u" | "undo" | "/u" | "/undo", "") => (view.undo.clone())
            .map(|undo| (undo.seat, undo.change))
            .ok_or("There is no ball to take back.".into()),
        ("/fix", rest) => fix(rest, roster),
        ("/handicap", rest) => handicap(rest, roster),
        ("/skip", who) => set_away(view, who, true, roster),
        ("/back", who) => set_away(view, who, false, roster),
        _ if word.starts_with('/') => return None,
        _ => return typed.rsplit_once(':').map(|(who, ball)| enter(view, who, ball, roster)),
    };
    Some(change.map(|(seat, change)| Intent::Amend { seat, change: json!(change) }))
}

fn enter(view: &View, who: &str, typed: &str, roster: &Roster) -> Result<Intent, String> {
    let seat = roster.seat_named(who)?;
    let next = view.sheets.get(seat).and_then(|sheet| sheet.next.as_ref()).ok_or_else(|| {
        format!("{} has no ball left. /fix corrects a frame.", name(&roster.names, seat))
    })?;
    Ok(Intent::Move { seat, action: json!(ball::parse(typed, next)?) })
}

/// Reads `[NAME] FRAME BALLS`. A leading number is the frame, unless a colon makes it a bowler.
fn fix(typed: &str, roster: &Roster) -> Result<(usize, Change), String> {
    let (who, rest) = typed.rsplit_once(':').unwrap_or_else(|| {
        let spelled = (roster.names.iter().map(|name| normalised(name) + " "))
            .filter(|name| typed.starts_with(name) && name.trim().parse::<usize>().is_err());
        let digit = || typed.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        typed.split_at(spelled.map(|name| name.len()).max().unwrap_or_else(digit))
    });
    let (frame, balls) = rest.trim().split_once(char::is_whitespace).ok_or(FIX)?;
    let frame = frame.parse().map_err(|_| FIX)?;
    let balls = if balls.trim() == "empty" { String::new() } else { balls.trim().to_uppercase() };
    Ok((whose(who, roster, FIX)?, build!(Change { frame: Some(frame), balls: Some(balls) })))
}

/// Reads `[NAME] PINS` or `[NAME] average AVERAGE [BASIS [PERCENT]]`.
fn handicap(typed: &str, roster: &Roster) -> Result<(usize, Change), String> {
    let words: Vec<&str> = typed.split_whitespace().collect();
    let average = words.iter().rposition(|word| ["average", "avg"].contains(word));
    let (who, rest) = words.split_at(average.unwrap_or(words.len().saturating_sub(1)));
    let numbers = rest.iter().skip(average.iter().count()).map(|n| n.trim_end_matches('%').parse());
    let numbers = numbers.collect::<Result<Vec<u16>, _>>().map_err(|_| HANDICAP)?;
    let number = |index: usize| numbers.get(index).copied();
    let change = match (average, numbers.len()) {
        (None, 1) => build!(Change { handicap: number(0) }),
        (Some(_), 1..=3) => {
            build!(Change { average: number(0), basis: number(1), percent: number(2) })
        }
        _ => return Err(HANDICAP.into()),
    };
    Ok((whose(who.join(" ").trim_end_matches(':'), roster, HANDICAP)?, change))
}

/// With no name, skips whoever is up, or brings back the one bowler who is away.
fn set_away(
    view: &View,
    who: &str,
    away: bool,
    roster: &Roster,
) -> Result<(usize, Change), String> {
    let absent: Vec<usize> = (0..view.sheets.len()).filter(|&i| view.sheets[i].away).collect();
    let seat = match (who, away, &absent[..]) {
        ("", true, _) => view.up.ok_or("Nobody is up.")?,
        ("", false, []) => return Err("Nobody is away.".into()),
        ("", false, &[seat]) => seat,
        ("", false, _) => return Err("Several are away. Type /back NAME.".into()),
        _ => roster.seat_named(who)?,
    };
    if absent.contains(&seat) == away {
        let state = if away { "skipped already" } else { "not away" };
        return Err(format!("{} is {state}.", name(&roster.names, seat)));
    }
    Ok((seat, build!(Change { away: Some(away) })))
}

/// The name may be left out at a terminal that has only one bowler.
fn whose(who: &str, roster: &Roster, usage: &str) -> Result<usize, String> {
    match (who.trim(), &roster.own[..]) {
        ("", &[seat]) => Ok(seat),
        ("", _) => Err(format!("For whom? {usage}")),
        _ => roster.seat_named(who),
    }
}
