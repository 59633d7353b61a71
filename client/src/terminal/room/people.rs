//! Which person a typed id, tag or name means.

use std::collections::HashSet;

use crate::terminal::ui::text::{listed, normalised};

/// A server shows this many characters from the end of an id as its tag.
const TAG_CHARS: usize = 4;
/// With more candidates, the rest are only counted.
const MOST_NAMED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: String,
    pub name: String,
}

impl Person {
    pub fn new(id: &str, name: &str) -> Self {
        Self { id: id.into(), name: name.into() }
    }

    pub fn tag(&self) -> &str {
        let start = self.id.char_indices().rev().take(TAG_CHARS).last();
        &self.id[start.map_or(0, |(at, _)| at)..]
    }

    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.tag())
    }
}

/// A person's name, with their tag if one of the others has that name too.
pub fn name_among(person: &Person, others: &[Person]) -> String {
    let is_namesake =
        |it: &Person| it.id != person.id && normalised(&it.name) == normalised(&person.name);
    if others.iter().any(is_namesake) { person.label() } else { person.name.clone() }
}

/// Keeps each person once, under the first name that they have here.
pub fn distinct(people: impl IntoIterator<Item = Person>) -> Vec<Person> {
    let mut ids = HashSet::new();
    people.into_iter().filter(|person| ids.insert(person.id.clone())).collect()
}

/// Finds the person who has this id, tag or whole name. It never guesses between two.
pub fn find(typed: &str, people: Vec<Person>) -> Result<Option<Person>, String> {
    let wanted = normalised(typed);
    let is = |text: &str| normalised(text) == wanted;
    if let Some(person) = people.iter().find(|person| is(&person.id)) {
        return Ok(Some(person.clone()));
    }
    let has_tag =
        |it: &Person| is(it.tag()) || wanted.ends_with(&normalised(&format!("#{}", it.tag())));
    let mut fitting = distinct(people.into_iter().filter(|it| is(&it.name) || has_tag(it)));
    if fitting.len() < 2 {
        return Ok(fitting.pop());
    }
    // Tags are short enough to be shared, and anyone can take another's as a name.
    let is_by_tag = fitting.iter().any(has_tag);
    let label =
        |it: &Person| if is_by_tag { format!("{} ({})", it.name, it.id) } else { it.label() };
    let more = (fitting.len() > MOST_NAMED).then(|| format!("{} more", fitting.len() - MOST_NAMED));
    let names = listed(fitting.iter().take(MOST_NAMED).map(label).chain(more));
    Err(format!("That fits {names}. Give the {} instead.", if is_by_tag { "id" } else { "tag" }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_found_by_id_tag_or_whole_name_and_never_by_a_guess() {
        let people = [("1AAAA", "Ada"), ("2BBBB", "ada"), ("3CCCC", "AAAA"), ("4DDDD", "2BBBB")];
        let found = |typed| {
            let people = people.iter().chain(&people).map(|(id, name)| Person::new(id, name));
            find(typed, people.collect()).map(|found| found.map(|person| person.id))
        };
        assert_eq!([found("bbbb"), found("2BBBB")], [(); 2].map(|()| Ok(Some("2BBBB".into()))));
        assert_eq!(found("Ad"), Ok(None));
        let all = people.map(|(id, name)| Person::new(id, name));
        assert_eq!([0, 2].map(|at| name_among(&all[at], &all)), ["Ada (AAAA)", "AAAA"]);
        assert_eq!(
            found("ADA").unwrap_err(),
            "That fits Ada (AAAA) and ada (BBBB). Give the tag instead."
        );
        assert_eq!(
            found("AAAA").unwrap_err(),
            "That fits Ada (1AAAA) and AAAA (3CCCC). Give the id instead."
        );
    }
}
