//! Choosing a server when none is named, and listing those there are.

use std::time::Duration;

use serde_json::{Value, json};

use super::discovery::{self, Found};
use super::home;
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{ask, can_ask, print, print_json, warn};
use crate::terminal::ui::text::{fit, normalised, width};
use crate::{Address, Roots};

/// A known server that answers within this time saves the network a search.
const HEAD_START: Duration = Duration::from_millis(250);
/// This keeps a numbered row within 80 columns, unless its address is a very long one.
const NAME_WIDTH: usize = 40;

const NONE_FOUND: &str = "No server was found: start one with turnhall-server, or give the \
    address that yours printed with --server ADDRESS, since some networks block the search.";

/// Tries the last server, then one on this machine, then those on the network.
pub async fn choose(roots: &Roots) -> Result<Found, Failure> {
    let known = async {
        match last(roots).await {
            None => local().await,
            found => found,
        }
    };
    let mut search = std::pin::pin!(async {
        tokio::time::sleep(HEAD_START).await;
        discovery::search(roots).await
    });
    let mut known = std::pin::pin!(known);
    // The search runs meanwhile, so that a silent last server costs little time.
    let (known, searched) = tokio::select! {
        server = &mut known => (server, None),
        servers = &mut search => (known.await, Some(servers)),
    };
    match (known, searched) {
        (Some(server), _) => Ok(server),
        (None, Some(servers)) => pick(servers),
        (None, None) => pick(search.await),
    }
}

pub async fn list(roots: &Roots, json: bool) -> Result<(), Failure> {
    let (mut servers, local, last) = tokio::join!(discovery::search(roots), local(), last(roots));
    servers.extend(local.into_iter().chain(last));
    let servers = discovery::distinct(servers);
    if servers.is_empty() {
        return Err(NONE_FOUND.into());
    }
    if json { print_json(servers.iter().map(json_row)) } else { print(rows(&servers)) }
}

async fn last(roots: &Roots) -> Option<Found> {
    Found::at(home::last_server()?, roots.clone()).await
}

async fn local() -> Option<Found> {
    Found::at(Address::localhost(), Roots::default()).await
}

fn pick(mut servers: Vec<Found>) -> Result<Found, Failure> {
    let rows = rows(&servers);
    match &rows[..] {
        [] => Err(NONE_FOUND.into()),
        [only] => {
            warn(&format!("Found {only}"));
            Ok(servers.remove(0))
        }
        _ if !can_ask() => {
            rows.iter().for_each(|row| warn(row));
            Err("There are several servers: choose one with --server.".into())
        }
        _ => {
            (1..).zip(&rows).for_each(|(number, row)| warn(&format!("{number:>2}  {row}")));
            let read = |typed: &str| {
                let number: usize = normalised(typed).parse().ok()?;
                (1..=rows.len()).contains(&number).then(|| number - 1)
            };
            Ok(servers.remove(ask(&format!("Which server, 1 to {}?", rows.len()), read)?))
        }
    }
}

fn rows(servers: &[Found]) -> Vec<String> {
    let widest = servers.iter().map(|server| width(&server.info.name)).max().unwrap_or(0);
    let row = |name, address: &Address| format!("{}  {address}", fit(name, widest.min(NAME_WIDTH)));
    servers.iter().map(|server| row(&server.info.name, &server.address)).collect()
}

fn json_row(Found { address, info }: &Found) -> Value {
    let address = address.to_string();
    json!({"name": info.name, "address": address, "id": info.id, "version": info.version})
}

#[cfg(test)]
mod tests {
    use turnhall_protocol::{ServerInfo, build};

    use super::*;

    #[test]
    fn no_name_can_steer_the_terminal_or_push_its_address_out_of_sight() {
        let found = |name: String| Found {
            address: "10.0.0.1".parse().unwrap(),
            info: build!(ServerInfo { name }),
        };
        assert_eq!(
            rows(&[found("\x1b[2J小明\n\u{202e}".into()), found("x".repeat(999))]),
            [
                format!("[2J小明{}  10.0.0.1:7878", " ".repeat(33)),
                format!("{}..  10.0.0.1:7878", "x".repeat(38)),
            ]
        );
    }
}
