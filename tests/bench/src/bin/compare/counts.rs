//! The instructions and allocations that a move costs, by callgrind. Unlike times, they hardly vary
//! with the machine's load. The kernel's work is not in them.

use futures_util::future::try_join_all;
use turnhall_bench::Result;

use crate::driver::RoomDriver;
use crate::servers::ServerKind;

const MATCHES: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub struct Counts {
    pub instructions: f64,
    pub allocations: f64,
}

/// Takes the difference of a short run and a longer one, which leaves out starting and connecting.
pub async fn of_a_move(kind: ServerKind, rooms: usize) -> Result<Counts> {
    let (short, long) = (of_run(kind, rooms, 1).await?, of_run(kind, rooms, 1 + MATCHES).await?);
    let moves = (rooms * MATCHES * 9) as f64;
    Ok(Counts {
        instructions: (long.instructions - short.instructions) / moves,
        allocations: (long.allocations - short.allocations) / moves,
    })
}

async fn of_run(kind: ServerKind, rooms: usize, matches: usize) -> Result<Counts> {
    let profile = tempfile::NamedTempFile::new()?;
    let (server, mut drivers) = (kind.start_counted(profile.path()).await?, Vec::new());
    RoomDriver::open(&server, rooms, |driver| drivers.push(driver)).await?;
    let play = async |driver: &mut RoomDriver| {
        for _ in 0..9 * matches {
            driver.play().await?;
            driver.rematch_if_over().await?;
        }
        Result::Ok(())
    };
    try_join_all(drivers.iter_mut().map(play)).await?;
    server.terminate().await?;
    read(&std::fs::read_to_string(profile)?).ok_or("callgrind's profile cannot be read".into())
}

fn read(profile: &str) -> Option<Counts> {
    let (mut counts, mut caller, mut called) = (Counts::default(), "", "");
    for line in profile.lines() {
        match line.split_once(['=', ':']) {
            Some(("totals", total)) => counts.instructions = total.trim().parse().ok()?,
            Some(("fn", name)) => caller = name,
            Some(("cfn", name)) => called = name,
            Some(("calls", calls)) if allocates(called) && !allocates(caller) => {
                counts.allocations += calls.split(' ').next()?.parse::<f64>().ok()?;
            }
            _ => {}
        }
    }
    (counts.instructions > 0.0).then_some(counts)
}

/// Whether a function is of the server's allocator, or of the C library's, which SQLite uses.
fn allocates(name: &str) -> bool {
    name.starts_with("mi_") && name.contains("alloc")
        || ["malloc", "calloc", "realloc"].contains(&name)
}

#[test]
fn only_calls_into_an_allocator_are_counted() {
    let profile = "fn=main\ncfn=malloc\ncalls=3 20\n1 90\ncfn=free\ncalls=3 7\ncfn=mi_realloc\n\
        calls=2 9\nfn=mi_realloc\ncfn=mi_malloc\ncalls=2 4\n\ntotals: 500\n";
    assert_eq!(read(profile), Some(Counts { instructions: 500.0, allocations: 5.0 }));
    assert_eq!(read(""), None);
}
