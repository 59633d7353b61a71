//! The history benchmark, run small. It fails by itself if the server cannot read what it seeded.

use std::process::Command;

#[test]
fn the_benchmark_reports_every_figure_and_leaves_nothing_behind() {
    turnhall_tests::binary("turnhall-server");
    let temporary = tempfile::tempdir().unwrap();
    let mut history = Command::new(env!("CARGO_BIN_EXE_history"));
    history.args(["--matches", "1000", "--repeats", "2"]).env("TMPDIR", temporary.path());
    let output = history.output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let report = String::from_utf8(output.stdout).unwrap();
    for row in ["start-up", "busy player, deep", "standings, last", "replay, words", "ratio"] {
        assert!(report.contains(row) && !report.contains("NaN"), "no {row} in:\n{report}");
    }
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}
