//! How far the other players have got, told sparingly so that it never buries the viewer's hand.

use turnhall_protocol::words::{Progress, View, Word};

use super::hand::with_score;
use super::points;
use crate::terminal::games::Roster;
use crate::terminal::ui::text::{COLUMNS, counted, shortened, wrapped};

/// With more seats than this, a line on each player would flood the screen.
const FEW: usize = 4;

pub fn is_playing(view: &View, own: Option<usize>) -> bool {
    own.and_then(|seat| view.progress.get(seat)).is_some_and(|progress| !progress.done)
}

pub fn summary(view: &View, names: &[&str]) -> Vec<String> {
    let (seats, all) = (view.progress.len(), view.progress.iter());
    if view.spelled.is_some() {
        return spelled(view, names, COLUMNS);
    }
    if seats < 2 || all.clone().all(|progress| *progress == Progress::default()) {
        return Vec::new();
    }
    if seats > FEW {
        let words = all.fold(0, |sum: usize, progress| sum.saturating_add(progress.words));
        let words = counted(words, "word");
        return vec![format!("So far: {} of {seats} finished, {words} played", finished(view))];
    }
    let entry = |(progress, name): (&Progress, &&str)| {
        let done = if progress.done { " (finished)" } else { "" };
        format!("{name} {}{done}", counted(progress.words, "word"))
    };
    wrapped("So far: ", all.zip(names).map(entry), COLUMNS)
}

/// In a replay, lists the words that have been played in the round so far.
pub fn spelled(view: &View, names: &[&str], columns: usize) -> Vec<String> {
    let lines = |(words, name): (&Vec<Word>, &&str)| {
        wrapped(&format!("{}: ", shortened(name, 16)), words.iter().map(with_score), columns)
    };
    view.spelled.iter().flatten().zip(names).flat_map(lines).collect()
}

/// Says what others have done since an earlier view of the round. Someone who is still playing is
/// told less than someone who waits or watches, and in a crowd only that they are the last.
pub fn since(before: &View, view: &View, roster: &Roster) -> Vec<String> {
    let (seats, done) = (view.progress.len(), finished(view));
    let is_busy = is_playing(view, roster.own.first().copied());
    if is_busy && seats > FEW {
        let is_last = done + 1 == seats && done > finished(before);
        return Vec::from_iter(is_last.then(|| "Everyone else has finished.".into()));
    }
    let news = |(seat, (old, new)): (usize, (&Progress, &Progress))| {
        let (name, words) = (roster.name(seat), counted(new.words, "word"));
        let spelled = view.spelled.as_ref().and_then(|all| all.get(seat)?.get(old.words));
        if roster.own.contains(&seat) {
            None
        } else if let Some(Word { word, score, .. }) = spelled {
            Some(format!("{name} plays \"{word}\" for {}.", points(*score)))
        } else if new.done && !old.done {
            Some(format!("{name} has finished, with {words} ({done} of {seats})."))
        } else {
            (new.words > old.words && !is_busy && seats <= FEW)
                .then(|| format!("{name} has played {words}."))
        }
    };
    before.progress.iter().zip(&view.progress).enumerate().filter_map(news).collect()
}

fn finished(view: &View) -> usize {
    view.progress.iter().filter(|progress| progress.done).count()
}
