//! The command line.

use std::fs::File;
use std::io::{IsTerminal, Read, stdin, stdout};
use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use turnhall::protocol::Level;
use turnhall::{Address, Invitation, MatchLink, Roots};

use crate::admin::Admin;
use crate::console::print;
use crate::failure::Failure;
use crate::password::Pasted;
use crate::records::history::History;
use crate::records::standings::Standings;
use crate::score::Score;
use crate::transfer::Code;
use crate::{games, level};

/// Far above a whole system's bundle of authorities.
const MAX_CA_BYTES: u64 = 4 << 20;

/// Play turn-based games on a Turnhall server.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    /// The server: a host, host:port, an IPv6 address, or an http, https, ws or wss URL
    /// [default: $TURNHALL_SERVER, or the last one, or one found on this machine or the network]
    #[arg(long, global = true, value_name = "ADDRESS", display_order = 100)]
    server: Option<Pasted<Address>>,
    /// The server's password [default: a link's, or $TURNHALL_PASSWORD, or the remembered one]
    #[arg(long, global = true, display_order = 100)]
    password: Option<String>,
    /// A private authority's certificate to trust for https and wss, as PEM [default: $TURNHALL_CA]
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    ca: Option<PathBuf>,
    /// Who you are; each name is a player of its own [default: your user name]
    #[arg(long, global = true, display_order = 100)]
    name: Option<String>,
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
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Enter(Entry),
    /// List the rooms that are not private
    Rooms(Format),
    /// List finished matches: by default your own, private ones too
    History(History),
    /// Show a finished match again, move by move
    Replay {
        /// The match's id or link
        #[arg(value_name = "ID")]
        link: Pasted<MatchLink>,
    },
    /// List everyone's rating and record in a game
    Standings(Standings),
    /// List the servers on this machine and the local network
    Servers(Format),
    /// Print a code that makes another device this player, or use one from another device
    Transfer {
        /// The other device's code or link
        code: Option<Pasted<Code>>,
        /// Give up the player that this terminal has under the name
        #[arg(long, requires = "code")]
        replace: bool,
    },
    /// Run your server: list, announce, close, ban, rename and erase
    Admin(Admin),
    /// Score bowling games from their marks, without a server
    Score(Score),
    /// Print the script that makes a shell complete these commands
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Format {
    /// Print a JSON object on each line
    #[arg(long)]
    pub json: bool,
}

/// The ways into a room.
#[derive(Subcommand)]
pub enum Entry {
    /// Open a room, and print the code that others join it with
    New(NewRoom),
    /// Take a seat in a room, or return to yours
    Join {
        /// The room's code or link
        #[arg(value_name = "CODE")]
        room: Pasted<Invitation>,
    },
    /// Watch a room without a seat
    Watch {
        /// The room's code or link
        #[arg(value_name = "CODE")]
        room: Pasted<Invitation>,
    },
    /// Play whoever else is waiting for the same game
    Quick {
        /// tic-tac-toe (or ttt), bowling, or words
        #[arg(value_parser = games::parse_name)]
        game: String,
    },
}

#[derive(Args)]
pub struct NewRoom {
    /// tic-tac-toe (or ttt), bowling, or words
    #[arg(value_parser = games::parse_name)]
    pub game: String,
    /// How many play; the match starts when all are seated [default: 2, or you, guests and bots]
    #[arg(long, value_name = "N")]
    pub seats: Option<usize>,
    /// Keep the room out of lists, and give it a code too long to guess
    #[arg(long)]
    pub private: bool,
    /// The time allowed for each turn, or in words each hand [default: no clock]
    #[arg(long, value_name = "SECONDS")]
    pub turn_seconds: Option<u32>,
    /// For bowling: lane, which is simulated, or scorekeeper, for a real alley [default: lane]
    #[arg(long)]
    pub mode: Option<String>,
    /// For words: how many hands are dealt, 1 to 20 [default: 3, or 1 alone]
    #[arg(long, value_name = "N")]
    pub rounds: Option<usize>,
    /// For words: the letters in a hand, 3 to 12 [default: 7]
    #[arg(long, value_name = "N")]
    pub hand_size: Option<usize>,
    /// Seat a bot: easy, medium or hard; repeat it for more
    #[arg(long = "bot", value_name = "LEVEL", value_parser = level::parse)]
    pub bots: Vec<Level>,
    /// Seat someone who shares this terminal; repeat it for more
    #[arg(long = "guest", value_name = "NAME")]
    pub guests: Vec<String>,
    /// Host the room without playing
    #[arg(long)]
    pub no_seat: bool,
}

impl Cli {
    /// The server that the user named, if any.
    pub fn address(&self) -> Result<Option<Address>, Failure> {
        Ok(self.named_server()?.map(|server| server.value))
    }

    /// The password that the user gave, if any.
    pub fn password(&self) -> Result<Option<String>, Failure> {
        let linked = self.named_server()?.and_then(|server| server.password);
        Ok(self.password.clone().or(linked).or_else(|| variable("TURNHALL_PASSWORD")))
    }

    /// A link names its own server.
    fn named_server(&self) -> Result<Option<Pasted<Address>>, Failure> {
        let (linked, password) = match &self.command {
            Some(Command::Enter(Entry::Join { room } | Entry::Watch { room })) => {
                (&room.value.server, &room.password)
            }
            Some(Command::Replay { link }) => (&link.value.server, &link.password),
            Some(Command::Transfer { code: Some(code), .. }) => {
                (&code.value.server, &code.password)
            }
            _ => (&None, &None),
        };
        let linked = linked.clone().map(|value| Pasted { value, password: password.clone() });
        if let Some(server) = linked.or_else(|| self.server.clone()) {
            return Ok(Some(server));
        }
        // Clap would refuse an empty or bad variable even where a flag overrides it.
        (variable("TURNHALL_SERVER").map(|text| text.parse()).transpose())
            .map_err(|why| Failure::Explained(format!("Cannot use TURNHALL_SERVER: {why}.")))
    }

    pub fn roots(&self) -> Result<Roots, Failure> {
        let Some(path) = self.ca.clone().or_else(|| variable("TURNHALL_CA").map(Into::into)) else {
            return Ok(Roots::default());
        };
        let unusable = |why: &dyn std::error::Error| {
            Failure::Explained(format!("Cannot use the CA file {}: {why}.", path.display()))
        };
        let mut pem = Vec::new();
        let read = File::open(&path).and_then(|it| it.take(MAX_CA_BYTES).read_to_end(&mut pem));
        read.map_err(|why| unusable(&why))?;
        Roots::with_pem(&pem).map_err(|why| unusable(&why))
    }

    /// Whether to keep to line mode, as asked or for want of a terminal that can do more.
    pub fn is_plain(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        self.plain || is_dumb || !stdin().is_terminal() || !stdout().is_terminal()
    }

    pub fn name(&self) -> String {
        match &self.name {
            Some(name) => name.trim().to_owned(),
            None => whoami::username().unwrap_or_else(|_| "Player".into()),
        }
    }
}

/// An environment variable, unless it is empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|text| !text.is_empty())
}

pub fn print_completions(shell: Shell) -> Result<(), Failure> {
    // Writing straight to a closed pipe would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "turnhall", &mut script);
    print(String::from_utf8_lossy(&script).lines())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Cli {
        Cli::try_parse_from(line.split(' ')).unwrap()
    }

    #[test]
    fn global_flags_work_before_and_after_the_subcommand() {
        for line in [
            "turnhall --server hall --name Ada --plain join KXQT",
            "turnhall join KXQT --server hall --name Ada --plain",
        ] {
            let cli = parse(line);
            assert_eq!(
                (cli.address().unwrap().unwrap().to_string(), cli.name()),
                ("hall:7878".into(), "Ada".into())
            );
        }
    }

    #[test]
    fn a_link_names_its_own_server() {
        let cli = parse("turnhall --server hall watch http://other:9000/r/KXQT");
        assert_eq!(cli.address().unwrap().unwrap().to_string(), "other:9000");
    }

    #[test]
    fn a_links_password_is_for_its_own_server_only() {
        let password =
            |rest| parse(&format!("turnhall --server hall#password=a {rest}")).password();
        assert_eq!(password("join KXQT").unwrap().unwrap(), "a");
        assert_eq!(password("replay other/m/ID#password=b").unwrap().unwrap(), "b");
        assert_eq!(password("rooms --password c").unwrap().unwrap(), "c");
        assert_ne!(password("join other/r/KXQT").unwrap().as_deref(), Some("a"));
    }
}
