//! Measures each bot's strength in real rooms, on a made-up clock, and fails if a bowling average
//! is out of its range. It is seeded, so it prints the same every time.

use std::error::Error;

use rand::SeedableRng;
use turnhall_engine::{Catalogue, Command, Context, Id, Presence, Rng, Room};
use turnhall_protocol::{Create, Level, RoomState, View, bowling, build, tic_tac_toe, words};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Plays one match between bots.
fn play(game: &str, levels: &[Level], rng: &mut Rng) -> Result<RoomState, Box<dyn Error>> {
    let (owner, presence) = (Id::new(0, rng), Presence::new(0));
    let context = &mut Context::new(0, &presence, rng);
    let create =
        build!(Create { game: game.into(), seats: Some(levels.len()), seated: Some(false) });
    let (mut room, _) =
        Room::open(&Catalogue::default(), owner, &create, false, String::new(), context)?;
    for &level in levels {
        let _ = room.handle(owner, &Command::AddBot { level, key: None }, context)?;
    }
    while let Some(turn) = room.bot_turn(context.now + 60_000) {
        let chosen = turn.think(context.rng);
        let _ = room.play_bot(chosen, context);
    }
    Ok(room.state(None, &presence, |_| String::new(), context.now))
}

/// A level's average over matches alone.
fn average(game: &str, level: Level, matches: u32, rng: &mut Rng) -> Result<f64, Box<dyn Error>> {
    let mut sum = 0;
    for _ in 0..matches {
        sum += match play(game, &[level], rng)?.view {
            Some(View::Bowling(view)) => view.sheets[0].total.into(),
            Some(View::Words(view)) => view.totals[0],
            _ => return Err("the match has no score".into()),
        };
    }
    Ok(f64::from(sum) / f64::from(matches))
}

/// A level's wins, draws and losses against another, in percent, starting every other match.
fn record(level: Level, against: Level, rng: &mut Rng) -> Result<String, Box<dyn Error>> {
    let mut counts = [0; 3];
    for seat in (0..500).map(|number| number % 2) {
        let levels = if seat == 0 { [level, against] } else { [against, level] };
        let places = play(tic_tac_toe::NAME, &levels, rng)?.outcome.ok_or("no outcome")?.places;
        counts[1 + places[seat] - places[1 - seat]] += 1;
    }
    Ok(counts.map(|count| format!("{:.0}", f64::from(count) / 5.0)).join(" / "))
}

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut Rng::seed_from_u64(1);
    let row = |name: &str, cells: Vec<String>| println!("| {name} | {} |", cells.join(" | "));
    println!("| Measure | Easy | Medium | Hard |\n|---|---|---|---|");
    for against in LEVELS {
        let records = LEVELS.iter().map(|&level| record(level, against, rng));
        let name = format!("Tic-tac-toe against {against:?}: % won / drawn / lost, of 500");
        row(&name, records.collect::<Result<_, _>>()?);
    }
    let mut averages = |name: &str, game, matches| {
        let averages = LEVELS.iter().map(|&level| average(game, level, matches, rng));
        let averages: Vec<f64> = averages.collect::<Result<_, _>>()?;
        row(name, averages.iter().map(|average| format!("{average:.1}")).collect());
        Ok::<_, Box<dyn Error>>(averages)
    };
    averages("Words: average of 2,000 hands of 7", words::NAME, 2000)?;
    let bowled = averages("Bowling: average of 200 games", bowling::NAME, 200)?;
    let wanted = [85.0..=120.0, 150.0..=185.0, 195.0..=235.0];
    let are_in_range = wanted.iter().zip(&bowled).all(|(range, average)| range.contains(average));
    are_in_range.then_some(()).ok_or_else(|| format!("bowling should average {wanted:?}").into())
}
