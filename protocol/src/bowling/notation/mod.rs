//! A sheet written in marks.

mod amend;
mod mark;
mod read;

use super::{Ball, Rack, Sheet};

impl Sheet {
    /// The mark of each ball in each frame begun: `X`, `/`, `-`, `F` or a digit.
    pub fn marks(&self) -> Vec<Vec<char>> {
        self.frames().iter().map(|balls| marks(balls).collect()).collect()
    }
}

fn marks(balls: &[Ball]) -> impl Iterator<Item = char> {
    balls.iter().scan(Rack::FULL, |rack, &ball| {
        let faced = std::mem::replace(rack, rack.after(ball));
        Some(match ball.pins() {
            _ if ball.is_foul() => 'F',
            0 => '-',
            10 if faced.fresh => 'X',
            pins if pins == faced.count => '/',
            pins => char::from(b'0' + pins),
        })
    })
}

/// Writes the balls of one frame, with a split in brackets.
fn write_frame(balls: &[Ball]) -> String {
    let write = |(mark, ball): (char, &Ball)| {
        if ball.is_split() { format!("({mark})") } else { mark.to_string() }
    };
    marks(balls).zip(balls).map(write).collect()
}

impl std::fmt::Display for Sheet {
    /// The frames with spaces between them: `X 7/ (8)1 F9`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let frames: Vec<String> = self.frames().iter().map(|balls| write_frame(balls)).collect();
        f.pad(&frames.join(" "))
    }
}
