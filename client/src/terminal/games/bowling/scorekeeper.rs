//! What a scorekeeper types besides the next ball: another bowler's ball, and corrections.

use serde_json::json;
use turnhall_protocol::bowling::{Change, View};
use turnhall_protocol::build;

use super::news::notation;
use super::{ball, name};
use crate::terminal::games::{Intent, Roster};
use crate::terminal::ui::text::normalised;

const FIX: &str = "Type the bowler, the frame and what it should read, as in /fix Ada 3 7/";
const GONE: &str = "Type /gone NAME.";
const END: &str = "End the game, with places by score so far?";
const HANDICAP: &str = "Type /handicap NAME 20, or /handicap NAME average 133 [BASIS [PERCENT]].";

pub fn parse(view: &View, typed: &str, roster: &Roster) -> Option<Result<Intent, String>> {
    let typed = normalised(typed);
    let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((&typed, ""));
    let change = match (word, rest.trim()) {
        ("u" | "undo" | "/u" | "/undo", "") => (view.undo.clone())
            .map(|undo| (undo.seat, undo.change))
            .ok_or("There is no ball to take back.".into()),
        ("/fix", rest) => fix(view, rest, roster),
        ("/gone", who) => {
            whose(who, roster, GONE).map(|seat| (seat, build!(Change { gone: Some(true) })))
        }
        ("/end", "") => {
            let (seat, change) = (roster.own.first().copied().unwrap_or(0), json!({"end": true}));
            return Some(Ok(Intent::Confirm(END, Box::new(Intent::Amend { seat, change }))));
        }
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
fn fix(view: &View, typed: &str, roster: &Roster) -> Result<(usize, Change), String> {
    let (who, rest) = typed.rsplit_once(':').unwrap_or_else(|| {
        let spelled = (roster.names.iter().map(|name| normalised(name) + " "))
            .filter(|name| typed.starts_with(name) && name.trim().parse::<usize>().is_err());
        let digit = || typed.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        typed.split_at(spelled.map(|name| name.len()).max().unwrap_or_else(digit))
    });
    let (frame, balls) = rest.trim().split_once(char::is_whitespace).ok_or(FIX)?;
    let frame = frame.parse().map_err(|_| FIX)?;
    let balls = if balls.trim() == "empty" { String::new() } else { balls.trim().to_uppercase() };
    let seat = whose(who, roster, FIX)?;
    let was = view.sheets.get(seat).map(|sheet| notation(sheet, frame));
    Ok((seat, build!(Change { frame: Some(frame), balls: Some(balls), was })))
}

/// Reads `[NAME] PINS` or `[NAME] average AVERAGE [BASIS [PERCENT]]`.
fn handicap(typed: &str, roster: &Roster) -> Result<(usize, Change), String> {
    let words: Vec<&str> = typed.split_whitespace().collect();
    let average = words.iter().rposition(|word| ["average", "avg"].contains(word));
    let (who, rest) = words.split_at(average.unwrap_or(words.len().saturating_sub(1)));
    // Leagues drop an average's fraction.
    let whole = |(at, number): (usize, &&str)| match number.split_once(['.', ',']) {
        Some((whole, fraction)) if at == 1 && fraction.parse::<u32>().is_ok() => whole.parse(),
        _ => number.trim_end_matches('%').parse(),
    };
    let numbers = rest.iter().enumerate().skip(average.iter().count()).map(whole);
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

/// With no name, skips whoever is up, or brings back the one bowler who is away or gone.
fn set_away(
    view: &View,
    who: &str,
    away: bool,
    roster: &Roster,
) -> Result<(usize, Change), String> {
    let is_absent = |&seat: &usize| view.sheets[seat].away || view.sheets[seat].gone;
    let absent: Vec<usize> = (0..view.sheets.len()).filter(is_absent).collect();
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
    Ok(match view.sheets.get(seat).is_some_and(|sheet| sheet.gone) {
        true => (seat, build!(Change { gone: Some(false) })),
        false => (seat, build!(Change { away: Some(away) })),
    })
}

/// The name may be left out at a terminal that has only one bowler.
fn whose(who: &str, roster: &Roster, usage: &str) -> Result<usize, String> {
    match (who.trim(), &roster.own[..]) {
        ("", &[seat]) => Ok(seat),
        ("", _) => Err(format!("For whom? {usage}")),
        _ => roster.seat_named(who),
    }
}
