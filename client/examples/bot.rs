//! Plays one match of tic-tac-toe against the server's own bot.
//!
//! ```sh
//! cargo run -p turnhall --example bot -- 127.0.0.1:7878
//! ```

use std::error::Error;
use std::process::ExitCode;

use turnhall::protocol::tic_tac_toe::{self, Action};
use turnhall::protocol::{AddSeat, Create, Level, Play, Request, View, build};
use turnhall::{Client, Config, Update};

/// The centre, then the corners, then the edges.
const FAVOURITES: [(u8, u8); 9] =
    [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (1, 0), (1, 2), (2, 1)];

/// The strategy: put your own here.
fn choose(view: &tic_tac_toe::View) -> Option<Action> {
    let is_free =
        |row: u8, col: u8| view.board[usize::from(row)].chars().nth(col.into()) == Some('.');
    let (row, col) = FAVOURITES.into_iter().find(|&(row, col)| is_free(row, col))?;
    Some(Action::new(row.into(), col.into()))
}

async fn play(address: &str) -> Result<(), Box<dyn Error>> {
    let (client, mut updates) = Client::connect(Config::new(address.parse()?, "Rusty")).await?;
    let create = build!(Create { game: tic_tac_toe::NAME.into() });
    let entered = client.enter(Request::Create(create)).await?;
    println!("Playing in room {}.", entered.room);
    client.request(Request::AddSeat(build!(AddSeat { bot: Some(Level::Easy) }))).await?;

    let mut played = None;
    while let Some(update) = updates.next().await {
        let room = match update {
            Update::Room(room) => room,
            Update::Left(left) => return Err(left.reason.into()),
            Update::Closed(error) => return Err(error.into()),
            _ => continue,
        };
        let Some(View::TicTacToe(view)) = &room.view else { continue };
        if let Some(outcome) = &room.outcome {
            println!("{}", view.board.join("\n"));
            for (place, seat) in outcome.places.iter().zip(&room.seats) {
                println!("Place {place}: {}", seat.name);
            }
            return Ok(());
        }
        let player = &client.welcome().player;
        let open = room.to_move.iter().find(|open| room.is_held_by(open.seat, player));
        // A state can come twice, as when a spectator arrives, so play each turn only once.
        if let Some(open) = open.filter(|open| played != Some(open.turn)) {
            let action = choose(view).ok_or("The board is full.")?;
            client.request(Request::Play(Play::new(open.turn, &action))).await?;
            played = Some(open.turn);
        }
    }
    Err(turnhall::Error::Closed.into())
}

#[tokio::main]
async fn main() -> ExitCode {
    let result = match std::env::args().nth(1) {
        Some(address) => play(&address).await,
        None => Err("Give the server's address, such as 127.0.0.1:7878.".into()),
    };
    if let Err(error) = result {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
