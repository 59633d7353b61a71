//! The shape of the repository: imports that run one way, styles that stay apart, and links that lead somewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::disk::read_files;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn texts(directory: &str, extension: &str) -> BTreeMap<PathBuf, String> {
    let files = read_files(&root().join(directory)).into_iter();
    let wanted = files.filter(|(path, _)| path.extension().is_some_and(|it| it == extension));
    wanted.map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap())).collect()
}

#[test]
fn no_folders_of_a_crate_import_each_other() {
    for (directory, prefix) in [
        ("protocol/src", "use crate::"),
        ("server/engine/src", "use crate::"),
        ("server/src", "use crate::"),
        ("client/src", "use crate::"),
        ("client/src/terminal", "use crate::terminal::"),
    ] {
        let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
        for (path, text) in texts(directory, "rs") {
            let top = path.strip_prefix(root().join(directory)).unwrap().iter().next().unwrap();
            let module = top.to_str().unwrap().trim_end_matches(".rs");
            // Only a path's first name counts, or each name in a list that stands in its place.
            let paths = text.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap().split(',').collect(),
                None => vec![rest],
            });
            let names = paths.map(|path| path.trim().split([':', ';']).next().unwrap().to_owned());
            imports.entry(module.into()).or_default().extend(names.filter(|name| name != module));
        }
        // Modules that import none of the remaining ones are taken away, which leaves any cycle.
        while let Some((leaf, _)) =
            imports.iter().find(|(_, names)| !names.iter().any(|name| imports.contains_key(name)))
        {
            imports.remove(&leaf.clone());
        }
        assert!(imports.is_empty(), "there is a cycle in {directory}, among {imports:#?}");
    }
}

#[test]
fn no_two_style_sheets_define_one_class() {
    let mut sheets = BTreeMap::new();
    for (path, text) in texts("server/web", "css") {
        let selectors = text.lines().filter_map(|line| line.strip_suffix(" {")?.strip_prefix('.'));
        for class in selectors.filter(|it| it.chars().all(|c| c.is_alphanumeric() || c == '-')) {
            assert_eq!(*sheets.entry(class.to_owned()).or_insert(path.clone()), path, ".{class}");
        }
    }
    assert!(!sheets.is_empty());
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let mut pages = texts("docs", "md");
    pages.insert(root().join("README.md"), include_str!("../../README.md").into());
    pages.insert(root().join("CHANGELOG.md"), include_str!("../../CHANGELOG.md").into());
    let slug = |heading: &str| {
        let heading = heading.trim_start_matches('#').trim().to_lowercase();
        heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "").replace(' ', "-")
    };
    let mut checked = 0;
    for (page, text) in &pages {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            let is_there =
                anchor.is_empty() || std::fs::read_to_string(&target).is_ok_and(has_heading);
            assert!(target.exists() && is_there, "{link} in {}", page.display());
            checked += 1;
        }
    }
    assert!(checked > pages.len());
}
