//! The command line: the list of commands.

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::MatchLink;
use crate::terminal::commands::admin::Admin;
use crate::terminal::commands::bot::Bot;
use crate::terminal::commands::enter::EnterCommand;
use crate::terminal::commands::records::history::History;
use crate::terminal::commands::records::standings::Standings;
use crate::terminal::commands::score::Score;
use crate::terminal::commands::tournaments::Tournaments;
use crate::terminal::commands::transfer::Code;
use crate::terminal::connect::Flags;
use crate::terminal::connect::flags::Format;
use crate::terminal::connect::password::Pasted;
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::print;

/// Play turn-based games on a Turnhall server.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Enter(EnterCommand),
    /// List the rooms that are not private
    Rooms(Format),
    /// List the tournaments that are not private, or show one
    Tournaments(Tournaments),
    /// List the server's games and their options
    Games(Format),
    /// Print every word that the server's word game takes
    WordList,
    /// Let a program of yours play: it reads a line of JSON for each turn, and prints its action
    Bot(Bot),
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

impl Cli {
    /// The flags and the command. A link in the command names its own server.
    pub fn into_parts(self) -> (Flags, Option<Command>) {
        let Self { mut flags, command } = self;
        let (server, password) = match &command {
            Some(Command::Enter(EnterCommand::Join { room } | EnterCommand::Watch { room })) => {
                (&room.value.server, &room.password)
            }
            Some(
                Command::Bot(Bot { join: Some(room), .. } | Bot { tournament: Some(room), .. })
                | Command::Tournaments(Tournaments { link: Some(room), .. }),
            ) => (&room.value.server, &room.password),
            Some(Command::Replay { link }) => (&link.value.server, &link.password),
            Some(Command::Transfer { code: Some(code), .. }) => {
                (&code.value.server, &code.password)
            }
            _ => (&None, &None),
        };
        if let Some(server) = server {
            flags.server = Some(Pasted { value: server.clone(), password: password.clone() });
        }
        if let Some(Command::Bot(bot)) = &command {
            flags.name.get_or_insert_with(|| bot.usual_name());
        }
        (flags, command)
    }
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

    fn parse(line: &str) -> Flags {
        Cli::try_parse_from(line.split(' ')).unwrap().into_parts().0
    }

    #[test]
    fn global_flags_work_before_and_after_the_subcommand() {
        for line in [
            "turnhall --server hall --name Ada --plain join KXQT",
            "turnhall join KXQT --server hall --name Ada --plain",
        ] {
            let flags = parse(line);
            assert_eq!(
                (flags.address().unwrap().unwrap().to_string(), flags.name()),
                ("hall:7878".into(), "Ada".into())
            );
        }
    }

    #[test]
    fn a_link_names_its_own_server() {
        let flags = parse("turnhall --server hall watch http://other:9000/r/KXQT");
        assert_eq!(flags.address().unwrap().unwrap().to_string(), "other:9000");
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
