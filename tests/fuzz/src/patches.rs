//! The difference between two states, applied by another implementation. Each line is a state.

use serde_json::Value;
use turnhall_engine::Snapshot;

/// A patch nests deeper than its values, and must stay within the parser's limit.
const MOST_BRACKETS: usize = 100;

pub fn run(script: &str) {
    let is_state = |line: &&str| {
        line.matches(['[', '{']).count() <= MOST_BRACKETS && line.parse::<Value>().is_ok()
    };
    let states = script.lines().filter(is_state).map(|line| Snapshot::from_json(line.into()));
    Vec::from_iter(states).array_windows().for_each(|[old, new]| check(old, new));
}

/// Checks that the patch between two states, if there is one, turns the old into the new.
pub fn check(old: &Snapshot, new: &Snapshot) {
    let Some(ops) = new.ops_since(old) else { return };
    let read = |state: &Snapshot| state.json().parse::<Value>().expect("a state is JSON");
    let (mut patched, patch) = (read(old), serde_json::from_str::<json_patch::Patch>(&ops));
    json_patch::patch(&mut patched, &patch.expect("it is a patch")).expect("the patch fits");
    assert_eq!(patched, read(new));
}
