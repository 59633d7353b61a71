//! Listing a server's games, and the words of its word game.

use turnhall_protocol::catalogue::GameInfo;

use crate::Api;
use crate::terminal::connect::flags::Format;
use crate::terminal::games::catalogue::{Catalogue, usage};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::print;

pub async fn list(api: &Api, format: &Format) -> Result<(), Failure> {
    format
        .print(Catalogue::fetch(api).await.all(), |games| games.iter().flat_map(describe).collect())
}

pub async fn word_list(api: &Api) -> Result<(), Failure> {
    print(api.word_list().await?)
}

fn describe(
    GameInfo { name, title, about, seats: [least, most], options, .. }: &GameInfo,
) -> Vec<String> {
    let seats = if least == most { least.to_string() } else { format!("{least} to {most}") };
    let options = options.iter().map(|option| format!("    --option {}", usage(option)));
    [format!("{name}: {title}, for {seats}. {about}")].into_iter().chain(options).collect()
}
