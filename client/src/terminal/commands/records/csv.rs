//! Finished matches for a spreadsheet, with a row for each seat.

use std::io;

use csv::{Terminator, WriterBuilder};
use serde_json::json;
use turnhall_protocol::history::{PastMatch, PastSeat};

use crate::terminal::ui::date;
use crate::terminal::ui::text::{normalised, printable};

/// Without the byte order mark, Excel reads the file in the system's old encoding.
pub const HEAD: &str =
    "\u{feff}ended,match,game,mode,reason,rated,private,seat,name,player,kind,place,score\r\n";

pub fn rows(matches: &[PastMatch]) -> io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for past in matches {
        for (number, seat) in (1..).zip(&past.seats) {
            writer.write_record(cells(past, number, seat).map(|cell| escape_formula(&cell)))?;
        }
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn cells(past: &PastMatch, number: usize, seat: &PastSeat) -> [String; 13] {
    let flag = |is_set| if is_set { "yes" } else { "no" }.to_owned();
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
        seat.score.map(|score| score.to_string()).unwrap_or_default(),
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
