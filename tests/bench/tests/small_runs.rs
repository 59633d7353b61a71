//! Each benchmark, run small. This checks that they run, and nothing about speed.

use std::process::Command;

/// Gives a benchmark's output, after checking that it succeeded and left no file behind.
fn run(program: &str, arguments: &str) -> std::io::Result<String> {
    let temporary = tempfile::tempdir()?;
    let mut command = Command::new(program);
    let output = command.args(arguments.split(' ')).env("TMPDIR", temporary.path()).output()?;
    assert!(output.status.success(), "{output:?}");
    assert_eq!(temporary.path().read_dir()?.count(), 0);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
fn the_history_benchmark_reports_every_figure_and_leaves_nothing_behind() {
    let report = run(env!("CARGO_BIN_EXE_history"), "--matches 1000 --repeats 2").unwrap();
    for row in ["start-up", "busy player, deep", "standings, last", "replay, words", "ratio"] {
        assert!(report.contains(row) && !report.contains("NaN"), "no {row} in:\n{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_timed_measure_of_turnhall_and_the_floor_gives_a_figure() {
    let arguments = "--servers turnhall,floor --rounds 1 --shrink 200 --window-ms 200 --json";
    // The counts are left out, since they need valgrind.
    let only = "--only cpu,wide,stored,costs,latency,memory,crowd,class,quick";
    let report = run(env!("CARGO_BIN_EXE_compare"), &format!("{arguments} {only}")).unwrap();
    let report: serde_json::Value = report.parse().unwrap();
    let figures = report["figures"].as_object().unwrap();
    assert_eq!(figures.values().filter(|it| it["Turnhall"].is_object()).count(), 27);
    assert!(figures["moves a second, 200 rooms"]["floor"].is_object());
}

#[test]
#[cfg(target_os = "linux")]
fn the_tournament_benchmark_reports_every_figure() {
    let report = run(env!("CARGO_BIN_EXE_tournament"), "--bots 2 --repeats 1").unwrap();
    for row in ["round of 8 to pair", "1 to a room", "20 to a room", "kB a round"] {
        assert!(report.contains(row), "no {row} in:\n{report}");
    }
}
