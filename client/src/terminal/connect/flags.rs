//! The flags that commands share, and the environment variables that stand in for them.

use std::fs::File;
use std::io::{IsTerminal, Read, stdin, stdout};
use std::path::PathBuf;

use clap::Args;
use clap::builder::FalseyValueParser;
use serde::Serialize;

use super::home;
use super::password::Pasted;
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{print, print_json};
use crate::{Address, Roots};

/// This is far above a whole system's bundle of authorities.
const MAX_CA_BYTES: u64 = 4 << 20;

#[derive(Args)]
pub struct Flags {
    /// The server: a host, host:port, an IPv6 address, or an http, https, ws or wss URL
    /// [default: $TURNHALL_SERVER, or the last one, or one found on this machine or the network]
    #[arg(long, global = true, value_name = "ADDRESS", display_order = 100)]
    pub server: Option<Pasted<Address>>,
    /// The server's password [default: a link's, or $TURNHALL_PASSWORD, or the remembered one]
    #[arg(long, global = true, display_order = 100)]
    password: Option<String>,
    /// A private authority's certificate to trust for https and wss, as PEM [default: $TURNHALL_CA]
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    ca: Option<PathBuf>,
    /// Who you are; each name is a player of its own [default: the last one used]
    #[arg(long, global = true, display_order = 100)]
    pub name: Option<String>,
    /// Print and read plain lines, which suits scripts and screen readers
    #[arg(long, global = true, display_order = 100, env = "TURNHALL_PLAIN")]
    #[arg(value_parser = FalseyValueParser::new())]
    plain: bool,
    /// Do not ring the terminal's bell when your turn comes
    #[arg(long, global = true, display_order = 100, env = "TURNHALL_NO_BELL")]
    #[arg(value_parser = FalseyValueParser::new())]
    pub no_bell: bool,
    /// Agree to stay the same player on a known server that has a new address
    #[arg(long, global = true, display_order = 100)]
    pub trust_address: bool,
}

#[derive(Args)]
pub struct Format {
    /// Print a JSON object on each line
    #[arg(long)]
    pub json: bool,
}

impl Format {
    /// Prints the rows as JSON, or else as `draw` lays them out.
    pub fn print<T: Serialize>(
        &self,
        rows: &[T],
        draw: impl Fn(&[T]) -> Vec<String>,
    ) -> Result<(), Failure> {
        if self.json { print_json(rows) } else { print(draw(rows)) }
    }
}

impl Flags {
    pub fn address(&self) -> Result<Option<Address>, Failure> {
        Ok(self.named_server()?.map(|server| server.value))
    }

    pub fn password(&self) -> Result<Option<String>, Failure> {
        let linked = self.named_server()?.and_then(|server| server.password);
        Ok(self.password.clone().or(linked).or_else(|| variable("TURNHALL_PASSWORD")))
    }

    /// An invitation may be older than the password that is remembered.
    pub fn is_password_from_link(&self) -> bool {
        self.password.is_none()
            && self.named_server().is_ok_and(|it| it.is_some_and(|it| it.password.is_some()))
    }

    fn named_server(&self) -> Result<Option<Pasted<Address>>, Failure> {
        if self.server.is_some() {
            return Ok(self.server.clone());
        }
        // Clap would refuse an empty or bad variable even where a flag overrides it.
        let server = variable("TURNHALL_SERVER").map(|text| text.parse()).transpose();
        Ok(server.map_err(|why| format!("Cannot use TURNHALL_SERVER: {why}."))?)
    }

    pub fn roots(&self) -> Result<Roots, Failure> {
        let Some(path) = self.ca.clone().or_else(|| variable("TURNHALL_CA").map(Into::into)) else {
            return Ok(Roots::default());
        };
        let read = || -> Result<Roots, Box<dyn std::error::Error>> {
            let mut pem = Vec::new();
            File::open(&path)?.take(MAX_CA_BYTES).read_to_end(&mut pem)?;
            Ok(Roots::with_pem(&pem)?)
        };
        Ok(read().map_err(|why| format!("Cannot use the CA file {}: {why}.", path.display()))?)
    }

    /// Line mode is used when asked for, or when the terminal cannot show the full screen.
    pub fn is_plain(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        self.plain || is_dumb || !stdin().is_terminal() || !stdout().is_terminal()
    }

    pub fn name(&self) -> String {
        self.chosen_name().unwrap_or_else(|| whoami::username().unwrap_or_else(|_| "Player".into()))
    }

    /// The name that was given, now or last time.
    pub fn chosen_name(&self) -> Option<String> {
        self.name.as_ref().map(|name| name.trim().to_owned()).or_else(home::last_name)
    }
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|text| !text.is_empty())
}
