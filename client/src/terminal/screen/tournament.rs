//! The page of a tournament, between the player's matches. It takes the commands of line mode.

use turnhall_protocol::Phase;

use super::effect::Effect;
use crate::Address;
use crate::terminal::room::command::Command;
use crate::terminal::tournament::{Follower, command, lines};
use crate::terminal::ui::{Field, Hint, Pane, Press, theme};

/// The table has this many columns, and the pairings go beside it where there are as many again.
const TABLE_WIDTH: i32 = 54;

pub struct TournamentPage {
    pub field: Field,
    /// The request is sent if the next key is y.
    unconfirmed: Option<Effect>,
    address: Address,
}

impl TournamentPage {
    pub fn new(address: &Address) -> Self {
        Self { field: Field::new("Command:"), unconfirmed: None, address: address.clone() }
    }

    pub fn press(&mut self, press: Press, follower: &Follower) -> Effect {
        if let Some(effect) = self.unconfirmed.take() {
            return if press.as_command() == Press::Char('y') { effect } else { Effect::None };
        }
        if press != Press::Enter || self.field.text().is_empty() {
            self.field.press(press);
            return Effect::None;
        }
        let line = format!("/{}", self.field.text().trim_start_matches('/'));
        let parsed = command::parse_alone(&line, follower);
        if parsed.is_ok() {
            self.field = Field::new("Command:");
        }
        match parsed {
            Ok(Command::Send(request)) => Effect::Send(vec![request]),
            Ok(Command::Confirm(question, request)) => {
                self.unconfirmed = Some(Effect::Send(vec![request]));
                Effect::Notice(format!("{question} Press y or n."))
            }
            Ok(Command::Print(lines)) => Effect::Read("", lines),
            Ok(Command::Show) => Effect::None,
            Ok(Command::Quit) => Effect::Quit,
            Err(why) => Effect::Notice(why),
        }
    }

    pub fn draw(&self, follower: &Follower, notice: Option<&str>, pane: &mut Pane) {
        let (state, width, height) = (&follower.state, pane.width(), pane.height());
        let mut header = pane.row(0);
        header.tint(theme::CHOSEN);
        let end = header.right(0, format!(" Code {} ", state.code));
        header.part(0, 0, end, 1).put(1, 0, lines::headline(state));
        let mut situation = lines::situation(follower);
        situation.extend(
            (state.phase == Phase::Waiting)
                .then(|| self.address.link(&format!("t/{}", state.code))),
        );
        let top =
            1 + pane.part(1, 0, width - 2, 5).paragraph(1, &situation.join(" "), theme::STRONG);

        let rows = (height - top - 2).max(0);
        let mut open_first =
            Vec::from_iter(state.pairings.iter().filter(|_| state.phase == Phase::Playing));
        open_first.sort_by_key(|it| it.places.is_some());
        let pairings = Vec::from_iter(open_first.into_iter().map(|it| lines::pairing(state, it)));
        let is_wide = width >= 2 * TABLE_WIDTH;
        let below = if is_wide { 0 } else { (pairings.len() as i32).min(rows / 3) };
        let has_overall = !state.overall.is_empty() && state.phase != Phase::Playing;
        let most = (rows - below - 1) / (1 + i32::from(has_overall)) - 2;
        let table = lines::tables(state, most.max(1) as usize);
        let (x, y) = if is_wide { (TABLE_WIDTH, 0) } else { (0, table.len() as i32 + 1) };
        let mut body = pane.part(0, top, width, rows);
        (0..).zip(table).for_each(|(row, line)| _ = body.put(0, row, line));
        (y..).zip(pairings).for_each(|(row, line)| _ = body.put(x, row, line));

        notice.into_iter().for_each(|notice| pane.notice(height - 2, notice));
        self.field.draw(&mut pane.row(height - 2));
        pane.row(height - 1)
            .hints(1, &Hint::list(&[("/help", "commands"), ("Esc", "lobby"), ("Ctrl-C", "quit")]));
    }
}
