//! `turnhall score`, as a person runs it: on arguments, typed lines and spreadsheets' files.

use std::process::Command;

use serde_json::Value;

const MIXED: &str = "14 45 6/ 5/ X -1 7/ 6/ X 2/6";

struct Run {
    out: String,
    err: String,
    code: Option<i32>,
}

impl Run {
    /// Each game as `Ada 133`, with `?` for no name and `..` after an unfinished one.
    fn games(&self) -> String {
        let brief = |line| {
            let game: Value = serde_json::from_str(line).unwrap();
            let more = if game["complete"] == true { "" } else { ".." };
            format!("{} {}{more}", game["name"].as_str().unwrap_or("?"), game["total"])
        };
        self.out.lines().map(brief).collect::<Vec<_>>().join(", ")
    }
}

/// Runs `turnhall score` with these bytes in `games.csv` and on standard input, and with a server
/// address that it would refuse if it read it.
fn score(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let (file, home) = (folder.path().join("games.csv"), folder.path().join("home"));
    std::fs::write(&file, input).unwrap();
    let mut command = Command::new(turnhall_tests::binary("turnhall"));
    command.arg("score").args(arguments).current_dir(&folder);
    command.env("TURNHALL_HOME", &home).env("TURNHALL_SERVER", "not an address");
    let output = command.stdin(std::fs::File::open(file).unwrap()).output().unwrap();
    assert!(!home.exists(), "the calculator keeps no token");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { out: text(output.stdout), err: text(output.stderr), code: output.status.code() }
}

fn typed(arguments: &str) -> Run {
    score(&arguments.split(' ').collect::<Vec<_>>(), "")
}

#[track_caller]
fn assert_scores(input: impl AsRef<[u8]>, games: &str) {
    let run = score(&["--json"], &input);
    let input = String::from_utf8_lossy(input.as_ref());
    assert_eq!((run.games().as_str(), run.code), (games, Some(0)), "{input}\n{}", run.err);
}

#[track_caller]
fn assert_refuses(input: &str, message: &str) {
    let run = score(&["--json"], input);
    assert!(run.code == Some(1) && run.err.contains(message), "{input}\n{}{}", run.out, run.err);
}

#[test]
fn the_sheet_shows_marks_totals_and_the_best_still_possible() {
    let run = score(&[], "Ada: X X X 72 (8)/ F9 X 7/ 9- XX8\n7/ X 4\n");
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!(lines[2], "  Ada    |   X|   X|   X| 7 2|(8)/| F 9|   X| 7 /| 9 -| X  X  8 |     |");
    assert_eq!(lines[3], "         |  30|  57|  76|  85|  95| 104| 124| 143| 152|      180|  180|");
    assert_eq!(lines[8], "Line 2 is unfinished: 20 so far, and the best possible is 270.");
    assert_eq!((run.err.as_str(), run.code), ("", Some(0)));
}

#[test]
fn json_is_one_exact_line_for_each_game() {
    let run = score(&["--json", "--file", "games.csv"], format!("{MIXED}\nAda: 7/ X 4"));
    let lines = [
        r#"{"name":null,"frames":[5,14,29,49,60,61,77,97,117,133],"total":133,"complete":true}"#,
        r#"{"name":"Ada","frames":[20,null,null],"total":20,"complete":false}"#,
    ];
    assert_eq!(run.out, lines.join("\n") + "\n");
    assert_eq!(score(&["--file", "-", "--json"], MIXED).games(), "? 133");
}

#[test]
fn arguments_that_begin_with_a_dash_are_balls() {
    for (arguments, game) in [
        ("--json -- -- -- -- -- -- -- -- X X72", "? 46"),
        ("-- -- -- -- -- -- -- -- -- X 72 --json", "? 19"),
        ("-/ 9- --json --plain -f -1", "? 29.."),
        ("--json --xx7/-5", "? 62.."),
        ("--json Ada: -- -7", "Ada 7.."),
    ] {
        assert_eq!(typed(arguments).games(), game, "{arguments}");
    }
    assert!(typed("--json -- 72").out.contains("[0,9]"));
    assert_eq!(typed("--jsno X").code, Some(2));
}

#[test]
fn a_leading_double_dash_is_dropped_with_a_notice_only_where_it_cannot_be_a_frame() {
    let quoted = score(&["--json", "--", "-- -- -- -- -- -- -- -- X 72"], "");
    for (run, game) in [(typed(&format!("--json -- {MIXED}")), "? 133"), (quoted, "? 28")] {
        assert_eq!(run.games(), game);
        assert!(run.err.contains("-- cannot be a frame"), "{}", run.err);
    }
}

#[test]
fn the_error_for_a_mistaken_argument_says_how_to_fix_it() {
    assert!(score(&["games.csv"], MIXED).err.contains("--file games.csv"));
    assert!(typed("Ada X 7/").err.contains("A name needs a colon"));
    assert!(typed("--file absent.csv").err.starts_with("Cannot read absent.csv"));
    assert_eq!(typed("X 78").err, "Frame 2: Only 3 pins are standing, so 8 cannot fall.\n");
}

#[test]
fn a_bad_line_is_named_and_the_others_are_still_scored() {
    let run = score(&["--json"], format!("Ada: {MIXED}\r\n\r\nBob: X 10\r\nCy: 10,7,2\r\n"));
    assert_eq!((run.games().as_str(), run.code), ("Ada 133, Cy 28..", Some(1)));
    assert!(run.err.starts_with("Line 3: Frame 2: Among marks, 10"), "{}", run.err);
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    let text = format!("Zoë;{}\r\nBob;×;7/\r", MIXED.replace(' ', ";"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 6] = [
        text.chars().map(|c| c as u8).collect(),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ];
    files.iter().for_each(|file| assert_scores(file, "Zoë 133, Bob 20.."));
}

#[test]
fn a_row_may_have_a_cell_for_each_frame_or_each_ball() {
    for row in [
        "Ada,14,45,6/,5/,X,-1,7/,6/,X,2/6",
        "Ada\t14\t45\t6/\t5/\tX\t01\t7/\t6/\tX\t2\t/\t6\t133\t\t",
        "Ada,1,4,4,5,6,/,5,/,X,,-,1,7,/,6,/,,X,2,/,6,133",
        "Ada;1;4;4;5;6;4;5;5;10;;0;1;7;3;6;4;10;;2;8;6;133",
        "Ada,1.0,4.0,4,5,6,4,5,5,10.0,0,1,7,3,6,4,10,2,8,6,133.0",
        r#","Ada", "14",'45,6/,5/,X,="01",7/,6/,X,2/6,"133""#,
        "Ada,14 45 6/ 5/ X -1 7/ 6/ X 2/6,133",
        "Ada: 14, 45, 6/, 5/, X, -1, 7/, 6/, X, 2/6, 133",
        r#""Ada: 14,45,6/,5/,X,-1,7/,6/,X,2/6",,"#,
        "sep=|\nAda|14|45|6/|5/|X|-1|7/|6/|X|2/6|133",
    ] {
        assert_scores(row, "Ada 133");
    }
    assert_scores("Ada,X,X,X,X,X,X,X,X,X,X,X,X,300", "Ada 300");
    assert_scores("Ada,X,,X,,X,,X,,X,,X,,X,,X,,X,,7,2,,265", "Ada 265");
}

#[test]
fn titles_and_headers_are_passed_over() {
    let ada = format!("Ada,{},133", MIXED.replace(' ', ","));
    for above in [
        "Tuesday league - week 3,,,\n,,,\nName,1,2,3,4,5,6,7,8,9,10,Total",
        "Week,3\nDate: 2026-02-07\nPlayer,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Score",
        "\"Bowler\nname\",1,,2,,3,,4,,5,,6,,7,,8,,9,,10,,,Total\n,Ball 1,Ball 2,Ball 1,Ball 2",
        "2026-02-07\nName,Frames",
        "# X marks a strike",
    ] {
        assert_scores(format!("{above}\n{ada}\n"), "Ada 133");
    }
    assert_scores("Date,Name,1,2,3,4,5,6,7,8,9,10\n2026-02-07,X,7/,81", "X 27..");
    assert_eq!(score(&[], format!("League\n{ada}")).err, "Line 1: Passed over as a heading.\n");
}

#[test]
fn a_header_gives_the_delimiter_and_sets_other_columns_apart() {
    let sheet = |total| {
        let frames = MIXED.replace(' ', ",");
        format!(
            "Lane 2,Name,1,2,3,4,5,6,7,8,9,10,Hdcp,Score,Notes\n7,A;da,{frames},25,{total},late"
        )
    };
    assert_scores(sheet("133"), "A;da 133");
    assert_scores(sheet(""), "A;da 133");
    assert_refuses(&sheet("158"), "over with 133, but its total is given as 158");
}

#[test]
fn only_a_column_that_is_called_the_total_is_one_wherever_it_stands() {
    let (numbers, frames) = ("1,2,3,4,5,6,7,8,9,10", MIXED.replace(' ', ","));
    assert_refuses(&format!("Name,Total,{numbers}\nA,150,{frames}"), "its total is given as 150");
    assert_scores(format!("Total,Who,{numbers}\n133,A,{frames}"), "A 133");
    assert_scores(format!("Name,High score,{numbers}\nA,210,{frames}"), "A 133");
    assert_scores(format!("Name,{numbers},Lane\nA,{frames},12"), "A 133");
}

#[test]
fn what_may_be_running_totals_is_refused_unless_the_total_settles_it() {
    let (header, row) = ("Name,1,2,3,4,5,6,7,8,9,10", "A,5,14,23,31,40,45,53,62,71,80");
    for file in [
        format!("{header}\n{row}"),
        format!("{header},Total\n{row},80"),
        format!("{header}\nA,20,39,48,66,74,74,90,120,149,168"),
        format!("Ada{row}"),
    ] {
        assert_refuses(&file, "These may be running totals");
    }
    assert_scores(format!("{header},Total\n{row},64"), "A 64");
    assert_scores(format!("{header}\nA,11,11,11,11,11,11,11,11,11,11"), "A 20");
}

#[test]
fn among_games_a_label_with_one_number_is_passed_over() {
    for label in ["Lane: 12", "date: 2024", "Lane,7,,", "Game 2: 150", "Lane 12", "Average: 171.9"]
    {
        for (file, line) in
            [(format!("Ada: {MIXED}\n{label}"), 2), (format!("{label}\nAda: {MIXED}"), 1)]
        {
            let run = score(&["--json"], &file);
            assert_eq!((run.games().as_str(), run.code), ("Ada 133", Some(0)), "{file}");
            assert!(
                run.err.starts_with(&format!("Line {line}: Passed over, as a label")),
                "{file}"
            );
        }
    }
    assert_scores(
        format!("Ada: {MIXED}\nBob: 9-\nCy: 7 2\nDee: X"),
        "Ada 133, Bob 9.., Cy 9.., Dee 0..",
    );
    assert_scores("Ada: 72\nBob: 81", "Ada 9.., Bob 9..");
}

#[test]
fn counts_may_have_a_foul_and_a_second_ball_a_split_flag() {
    assert_scores("10 7 3 F 9", "? 39..");
    for flagged in ["(8)(1) 72", "S8S1 72", "8① 72"] {
        let run = score(&["--json"], flagged);
        assert_eq!((run.games().as_str(), run.code), ("? 18..", Some(0)));
        assert!(run.err.contains("its flag was left out"), "{flagged}");
    }
    assert_eq!(score(&[], "Sam: (8)1 S72").err, "");
}

#[test]
fn the_balls_columns_are_read_among_those_of_splits_and_scores() {
    let balls = [[1, 4], [4, 5], [6, 4], [5, 5], [10, 0], [0, 1], [7, 3], [6, 4], [10, 0], [2, 7]];
    for unbowled in ["", "0", "NA"] {
        let (mut header, mut row) = ("GameId,Player".to_owned(), "17,Ada".to_owned());
        for (frame, [first, second]) in (1..).zip(balls) {
            let second = if first == 10 { unbowled.into() } else { second.to_string() };
            header += &format!(",Frame{frame}Ball1,Frame{frame}Ball1Split,Frame{frame}Ball2");
            row += &format!(",{first},FALSE,{second}");
            if frame == 10 {
                (header, row) = (header + ",Frame10Ball3", row + "," + unbowled);
            }
            (header, row) = (header + &format!(",Frame{frame}Score"), row + ",20");
        }
        assert_scores(format!("{header},FinalScore\n{row},125"), "Ada 125");
    }
}

#[test]
fn a_mistyped_game_is_never_taken_for_a_title() {
    for first in [
        "Ada X 7/ 9-",
        "Ada 72 81 9o",
        "XXXXXXXXXXXQ",
        "Ada: strike spare",
        "Ada,7-Feb,9-Jan,8-Jan,6-Mar",
        "1,/,2,/,3,/,4,/,5,/,6,/,7,/,8,/,9,/,10",
        "1- 2- 3- 4- 5- 6- 7- 8- 9- 10",
    ] {
        assert_refuses(&format!("{first}\n{MIXED}"), "Line 1: Frame ");
    }
    assert_refuses(&format!("{MIXED}\nnonsense\n{MIXED}"), "Line 2: Frame 1");
    assert_refuses("League night\n", "no game to score");
}

#[test]
fn a_name_and_a_ball_are_told_apart_or_refused() {
    let frames = MIXED.replace(' ', ",");
    assert_scores(format!("A,{frames}\nMalcolm X,{frames}"), "A 133, Malcolm X 133");
    assert_scores("Fox,X,7/\n李,7,2\n\"Li, Jo\",9-\nX: 8 1", "Fox 20.., 李 9.., Li, Jo 9.., X 9..");
    assert_refuses(&format!("X,{frames}"), "If `X` is a name, put a colon");
    assert_refuses("Ada,X,7/\nX,X,7/", "Line 2: Frame 1: This could be a name or a ball");
    assert_refuses("7o,X,7/", "`o` is not a mark");
    assert_refuses("X;7/;9-:X;X", "balls before the colon");
    assert_refuses("\"Ada,X,7/\n\"Bob,X,7/", "Line 2: ");
}

#[test]
fn a_last_cell_is_a_total_only_after_a_complete_game() {
    let frames = MIXED.replace(' ', ",");
    assert_refuses(&format!("Ada,{frames},134"), "over with 133, but its total is given as 134");
    assert_scores("Ada,9-,9-,9-,9-,9-,9-,9-,9-,9-,81", "Ada 90");
    assert_refuses("Ada,X,X,X,120", "Frame 4: The game is unfinished here");
    assert_refuses("Ada,X,7/,,,,,,,,,20", "Frame 3: A cell is empty");
    assert_refuses("Ada,7,2,5,3,7,2,5,3,7,2,43", "Frame 6: The cells hold one ball each");
    let header = "Name,1,2,3,4,5,6,7,8,9,10,Total\n";
    assert_scores(format!("{header}Ada,X,7/,,,,,,,,,20"), "Ada 20..");
    assert_refuses(&format!("{header}Ada,9-,9-,9-,9-,9-,9-,9-,9-,9-,X,80"), "unfinished at 81");
}

#[test]
fn a_cell_that_a_spreadsheet_changed_is_read_only_if_its_score_is_certain() {
    assert_scores("Ada,14,45,6/,5/,X,1,7/,6/,X,2/6", "Ada 133");
    assert_refuses("Ada,5/,7,0,0,0,0,0,0,0,11", "Frame 2: A lone 7");
    assert_scores("Ada,5/,7,0,0,0,0,0,0,0,11,19", "Ada 19");
    assert_scores("Ada,5/,7,0,0,0,0,0,0,0,11,26", "Ada 26");
    assert_refuses("Ada,9-,9-,9-,9-,9-,9-,9-,9-,9-,7", "Frame 10: A lone 7");
    assert_refuses("Ada,X,7,2,9-", "Frame 2: A lone 7");
    assert_refuses("Ada,7,2,-8,1,7,2,7,2,7,2,7,2,7,2", "Frame 2: The cells hold one ball each");
    assert_refuses("Ada,X,10,9-", "Frame 2: Among marks, 10");
    assert_refuses("Ada,X,,9-", "Frame 2: A cell is empty");
    for date in ["7-Feb", "Feb-07", "2/7/26", "07.02.2026", "2026-02-07"] {
        assert_refuses(&format!("Ada,X,{date},9-"), "Frame 2: The spreadsheet made a date");
    }
}

#[test]
fn a_name_cannot_send_control_characters_to_the_terminal() {
    let input = "A\x1b[2Jd\u{202e}a\x07: X 72\nBob: X \x1b";
    assert_eq!(score(&["--json"], input).games(), "A[2Jda 28..");
    let run = score(&[], input);
    assert!(!(run.out + &run.err).contains(['\x1b', '\x07', '\u{202e}']));
}

#[test]
fn what_is_too_large_or_not_text_is_refused() {
    assert_refuses(&"X".repeat(17 << 20), "over 16 MiB");
    assert_refuses(&"X\n".repeat(200_001), "over 200000 lines");
    assert_refuses(&"X,".repeat(5000), "Line 1: This is too long");
    assert_refuses("PK\x03\x04", "save it as CSV");
}
