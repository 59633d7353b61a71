//! Checking how a game describes itself, before a server starts with it.

use std::collections::BTreeSet;

use turnhall_protocol::catalogue::{GameInfo, GameOption, OptionKind};

const NAME_CHARS: usize = 32;
const TITLE_CHARS: usize = 40;
const ABOUT_CHARS: usize = 200;
const SEATS: usize = 40;
const OPTIONS: usize = 8;
const CHOICES: usize = 40;

/// The error is a sentence for the game's author.
pub fn check_description(game: &GameInfo) -> Result<(), String> {
    fault_in(game)
        .map_or(Ok(()), |fault| Err(format!("Cannot offer the game {:?}: {fault}", game.name)))
}

fn fault_in(
    GameInfo { name, title, about, seats: [least, most], options, .. }: &GameInfo,
) -> Option<String> {
    let is_name = |name: &str, joiner| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.len() <= NAME_CHARS
            && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == joiner)
    };
    let is_title = |title: &str| (1..=TITLE_CHARS).contains(&title.trim().chars().count());
    let names: BTreeSet<_> = options.iter().map(|option| &option.name).collect();
    let is_long =
        |kind: &_| matches!(kind, OptionKind::Choice { choices, .. } if choices.len() > CHOICES);
    let rules = [
        (
            is_name(name, '-'),
            format!("a name is up to {NAME_CHARS} of a to z, digits and -, with a letter first."),
        ),
        (is_title(title), format!("a title has 1 to {TITLE_CHARS} characters.")),
        (
            about.chars().count() <= ABOUT_CHARS,
            format!("`ABOUT` has {ABOUT_CHARS} characters at most."),
        ),
        (
            (1..=*most).contains(least) && *most <= SEATS,
            format!("`SEATS` is a range within 1 to {SEATS}."),
        ),
        (options.len() <= OPTIONS, format!("a game has {OPTIONS} options at most.")),
        (names.len() == options.len(), "two of its options have one name.".into()),
        (
            options.iter().all(|option| is_name(&option.name, '_') && is_title(&option.title)),
            "an option is named and titled as a game is, but with _ for -.".into(),
        ),
        (
            !options.iter().any(|option| is_long(&option.kind)),
            format!("an option has {CHOICES} choices at most."),
        ),
    ];
    let broken = rules.into_iter().find(|(holds, _)| !holds).map(|(_, rule)| rule);
    broken.or_else(|| {
        let defaults = |option: &GameOption| {
            option
                .default_alone
                .iter()
                .chain([&option.default])
                .find_map(|value| option.check(value).err())
        };
        options.iter().find_map(defaults)
    })
}
