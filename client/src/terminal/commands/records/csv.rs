//! Finished matches, standings and tournaments for a spreadsheet.

use std::io;

use csv::{Terminator, WriterBuilder};
use serde_json::json;
use turnhall_protocol::history::{PastMatch, PastSeat, Standing};
use turnhall_protocol::tournament::{Entrant, TournamentState};

use crate::terminal::tournament::lines::tiebreak_names;
use crate::terminal::ui::date;
use crate::terminal::ui::text::{normalised, printable};

/// Without the byte order mark, Excel reads the file in the system's old encoding.
pub const HEAD: &str = "\u{feff}ended,match,game,mode,reason,rated,private,seat,name,player,kind,place,score,forfeit,\
    scratch,handicap,unfinished\r\n";
pub const STANDINGS_HEAD: &str = "\u{feff}rank,name,tag,player,kind,rating,wins,draws,losses,group_matches,\
    first,second,third,average_place,games,average,high,best,best_score\r\n";

/// Writes a row for each seat.
pub fn rows(matches: &[PastMatch]) -> io::Result<Vec<u8>> {
    let seats = matches.iter().flat_map(|past| (1..).zip(&past.seats).map(move |it| (past, it)));
    write(seats.map(|(past, (number, seat))| cells(past, number, seat)))
}

pub fn standings(rows: &[Standing]) -> io::Result<Vec<u8>> {
    write(rows.iter().map(|row| {
        let (places, best) = (row.places.as_ref(), row.best.as_ref());
        let podium = |step: usize| cell(places.map(|it| it.podium[step]));
        [
            row.rank.to_string(),
            row.name.clone(),
            // Without the sign, a spreadsheet would read a tag such as 12E3 as a number.
            format!("#{}", row.tag),
            row.player.clone(),
            if row.guest { "guest" } else { "player" }.into(),
            cell(row.rating),
            row.wins.to_string(),
            row.draws.to_string(),
            row.losses.to_string(),
            cell(places.map(|it| it.matches)),
            podium(0),
            podium(1),
            podium(2),
            cell(places.map(|it| it.average)),
            row.games.to_string(),
            cell(row.average),
            cell(row.high),
            cell(best.map(|it| &it.text)),
            cell(best.map(|it| it.score)),
        ]
    }))
}

/// Writes a tournament's table, with its heading.
pub fn tournament(state: &TournamentState) -> io::Result<Vec<u8>> {
    let names = ["\u{feff}rank", "name", "id", "points"].iter().chain(tiebreak_names(state.format));
    let head = names
        .chain(&["withdrawn", "overall_rank", "overall_points"])
        .map(ToString::to_string)
        .collect();
    let row = |it: &Entrant| {
        let overall = state.overall.iter().find(|row| row.id == it.id);
        let who = [it.rank.to_string(), it.name.clone(), it.id.clone(), it.points.to_string()];
        let rest = [
            flag(it.withdrawn),
            cell(overall.map(|it| it.rank)),
            cell(overall.map(|it| it.points)),
        ];
        Vec::from_iter(who.into_iter().chain(it.tiebreaks.iter().map(f64::to_string)).chain(rest))
    };
    write([head].into_iter().chain(state.entrants.iter().map(row)))
}

fn flag(is_set: bool) -> String {
    if is_set { "yes" } else { "no" }.into()
}

fn write(rows: impl Iterator<Item = impl IntoIterator<Item = String>>) -> io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| escape_formula(&cell)))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn cells(past: &PastMatch, number: usize, seat: &PastSeat) -> [String; 17] {
    let kind = match seat {
        PastSeat { bot: Some(_), .. } => "bot",
        PastSeat { guest: true, .. } => "guest",
        _ => "player",
    };
    [
        date::to_the_second(past.ended_at),
        past.id.clone(),
        past.game.clone(),
        past.mode.clone().unwrap_or_default(),
        json!(past.reason).as_str().unwrap_or_default().into(),
        flag(past.rated),
        flag(past.private),
        number.to_string(),
        seat.name.clone(),
        seat.player.clone().unwrap_or_default(),
        kind.into(),
        seat.place.to_string(),
        cell(seat.score),
        cell(json!(seat.forfeit).as_str()),
        cell(seat.scratch),
        cell(seat.score.zip(seat.scratch).map(|(score, scratch)| score.saturating_sub(scratch))),
        flag(seat.unfinished),
    ]
}

/// Puts an apostrophe wherever a formula could start: at the beginning, and after a semicolon,
/// where some locales begin a new cell. Tabs and line ends become spaces.
fn escape_formula(text: &str) -> String {
    let guard = |part: &str| {
        let plain = normalised(part);
        let start = plain.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '﹦', '﹢', '﹣', '﹫']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_can_start_a_formula() {
        for start in ["=", "+", "-", "@", "＝", "＋", "－", "＠", " =", "\u{3000}=", "\"="] {
            assert_eq!(escape_formula(&format!("{start}A1")), format!("'{start}A1"));
        }
        assert_eq!(
            ["\t=1", "\r=1", "\x07=1", "a;=1"].map(escape_formula),
            ["' =1", "' =1", "'=1", "a;'=1"]
        );
        assert_eq!(escape_formula("Anne-Marie; 小明"), "Anne-Marie; 小明");
    }
}
