//! Turnhall's part of the comparison, run small. It checks that it runs, and nothing about speed.
#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn every_measure_of_turnhall_and_the_floor_gives_a_figure() {
    turnhall_tests::binary("turnhall-server");
    let temporary = tempfile::tempdir().unwrap();
    let mut compare = Command::new(env!("CARGO_BIN_EXE_compare"));
    compare
        .args("--servers turnhall,floor --rounds 1 --shrink 100 --spell-ms 600 --json".split(' '));
    let output = compare.env("TMPDIR", temporary.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let figures = report["figures"].as_object().unwrap();
    assert_eq!(figures.values().filter(|it| it["Turnhall"].is_object()).count(), 21);
    assert!(figures["moves a second, 200 rooms"]["floor"].is_object());
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}
