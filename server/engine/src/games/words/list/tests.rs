//! Word lists as people have them.

use super::*;

fn read_as(file: impl AsRef<[u8]>, capitalised: Capitalised) -> (String, String) {
    let (lexicon, report) = read(file.as_ref(), capitalised).unwrap();
    (Vec::from_iter(BTreeSet::from_iter(lexicon.words_from(0))).join(" "), report)
}

fn loaded(file: impl AsRef<[u8]>) -> (String, String) {
    read_as(file, Capitalised::Played)
}

fn refusal(file: &str) -> String {
    read(file.as_bytes(), Capitalised::Played).err().unwrap()
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let texts =
        ["cat\ndog", "\u{feff}CAT\r\nDog\r\n", " cat \rdog\u{a0}\r", "\"cat\",,\n\"dog\";\n"];
    let marked = [utf16("\u{feff}cat\r\ndog\r\n"), utf16("cat\r\ndog\r\n")];
    for bytes in texts.map(Vec::from).iter().chain(&marked) {
        assert_eq!(loaded(bytes), ("cat dog".into(), "Loaded 2 words and skipped 0 lines.".into()));
    }
}

#[test]
fn a_tables_column_of_words_is_read() {
    for (file, remarks) in [
        ("cat,12\ndog,7\n", "The words are in column 1."),
        ("cat\t1,200\ndog\t7\n", "The words are in column 1."),
        ("1;cat;noun\n2;dog;noun\n", "The words are in column 2."),
        ("  12 cat\n   7 dog\n", "The words are in column 2."),
        ("1. cat\n2. dog\n", "skipped 0 lines."),
        ("1.cat\n2)dog\n", "skipped 0 lines."),
        ("le cat\nl’dog\n", "skipped 0 lines."),
        ("cat, dog\n", "The words are in 2 columns."),
        ("cat: it purrs\ndog: it barks\n", "The words are in column 1."),
        ("Word\tWord\ncat\tdog\n", "2 columns. Line 1 is a heading, and not a word."),
        ("• cat\n• dog\n", "The words are in column 2."),
        ("\"it purrs, mostly\",cat\n\"it barks, often\",dog\n", "The words are in column 2."),
        ("cat,12\ndog,7\nTotal,19\n", "Line 3 is a total, and not a word."),
        ("Word\ncat\ndog\n", "Line 1 is a heading, and not a word."),
        ("SPELLING WORDS\nCAT\nDOG\n", "Line 1 is a heading, and not a word."),
        ("Animals\n\nWord\ncat\ndog\n", "Line 3 is a heading, and not a word."),
        (
            "French,word\nchat,cat\nchien,dog\n",
            "column 2. Column 1 was not read: to play it too, head it Word. Line 1 is a heading, and not a word.",
        ),
        ("Animal,Count\ncat,12\ndog,7\n", "column 1. Line 1 is a heading, and not a word."),
    ] {
        let (words, report) = loaded(file);
        assert_eq!(words, "cat dog", "{file}");
        assert!(report.ends_with(remarks), "{file}: {report}");
    }
}

#[test]
fn a_word_that_could_be_a_heading_is_kept_among_its_like() {
    assert_eq!(loaded("work\nword\nworld\n").0, "word work world");
    assert_eq!(loaded("Work\nWord\nWorld\n").0, "word work world");
}

#[test]
fn two_columns_of_words_are_ambiguous() {
    for file in ["chat,cat\nchien,dog\n", "cat dog\n"] {
        assert!(refusal(file).contains("more than one word, in columns 1 and 2"), "{file}");
    }
}

#[test]
fn a_hunspell_dictionary_gives_its_stems() {
    let (words, report) = loaded("4\ncat/MS\ndog/SM\tpo:noun\nthe\n1st/p\n");
    assert_eq!(words, "cat dog the");
    assert!(report.ends_with("its stems are read, and endings were not added."), "{report}");
}

#[test]
fn a_systems_dictionary_can_be_read_without_its_names() {
    let file = "A\nAOL\nAda\nAda's\nBill\na\nbill\ncat\nx\n";
    let (words, report) = loaded(file);
    assert_eq!(words, "ada aol bill cat");
    assert!(
        report.contains("3 with a single letter") && report.contains("3 entries are capitalised")
    );
    let (words, report) = read_as(file, Capitalised::Skipped);
    assert_eq!(words, "bill cat");
    assert!(report.contains("3 capitalised (first at line 2)") && !report.contains("--skip"));
}

#[test]
fn accents_are_left_off() {
    let (words, report) = loaded("été\nbär\nstraße\ncœur\nnai\u{308}f\nchat\n");
    assert_eq!(words, "bar chat coeur ete naif strasse");
    assert!(report.ends_with("5 entries are played without accents."), "{report}");
    assert_eq!(loaded(b"caf\xe9\nth\xe9\n").0, "cafe the");
}

#[test]
fn skipped_lines_are_counted_by_cause() {
    assert_eq!(
        loaded("cat\n\ncat\nкот\ndon't\nice cream\nextraordinarily\nnecessary\n").1,
        "Loaded 2 words and skipped 6 lines: 1 blank (first at line 2), \
         1 longer than the largest hand (first at line 7), 1 repeated (first at line 3), \
         2 with characters outside a to z (first at line 4), 1 with more than one word (first at line 6). \
         1 entry is dealt only in a room whose hand has over 7 letters."
    );
}

#[test]
fn a_list_with_no_usable_word_is_an_error() {
    assert!(refusal("PK\x03\x04").contains("Save it as CSV"));
    assert!(refusal("").starts_with("It has no usable word"));
    assert!(refusal("Word,Count\n,12\n,7\n").starts_with("It has no usable word"));
    assert!(refusal("12\n7\n").contains("2 with characters outside a to z"));
}
