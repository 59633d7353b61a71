//! The rules of tournaments: pairings, tables and corrections.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use turnhall_engine::Rng;
use turnhall_engine::tournament::*;
use turnhall_protocol::ErrorCode;

const DRAW: Verdict = Verdict::Places([1, 1]);

fn of(format: Format, entrants: usize) -> Tournament {
    let mut tournament = Tournament::new(format);
    (0..entrants).for_each(|_| _ = tournament.enter(None).unwrap());
    tournament
}

/// Makes a round and settles it. Gives its pairings' entrants, each sorted.
fn play_round(
    tournament: &mut Tournament,
    mut verdict: impl FnMut(&[usize]) -> Verdict,
) -> Vec<Vec<usize>> {
    let (first, pairings) = (tournament.pairings().len(), tournament.pair().to_vec());
    assert!(
        pairings.iter().all(|it| it.verdict.is_some()) || tournament.pair().is_empty(),
        "a round was made twice"
    );
    for (number, pairing) in (first..).zip(&pairings).filter(|it| it.1.verdict.is_none()) {
        tournament.settle(number, verdict(&pairing.entrants), |_| true).unwrap();
    }
    pairings.into_iter().map(|it| BTreeSet::from_iter(it.entrants).into_iter().collect()).collect()
}

fn play_out(
    tournament: &mut Tournament,
    mut verdict: impl FnMut(&[usize]) -> Verdict,
) -> Vec<Vec<Vec<usize>>> {
    std::iter::repeat_with(|| play_round(tournament, &mut verdict))
        .take_while(|round| !round.is_empty())
        .collect()
}

fn earlier_entrant_wins(two: &[usize]) -> Verdict {
    Verdict::Places(if two[0] < two[1] { [1, 2] } else { [2, 1] })
}

fn rows(tournament: &Tournament) -> Vec<(usize, usize, f64, Vec<f64>)> {
    tournament
        .table()
        .into_iter()
        .map(|it| (it.entrant, it.rank, it.points, it.tiebreaks))
        .collect()
}

fn ranks(tournament: &Tournament) -> Vec<(usize, usize)> {
    tournament.table().iter().map(|row| (row.entrant, row.rank)).collect()
}

#[test]
fn five_in_five_swiss_rounds_have_one_bye_each() {
    for verdict in [earlier_entrant_wins, |_: &[usize]| DRAW] {
        let rounds = play_out(&mut of(Format::Swiss { rounds: Some(8) }, 5), verdict);
        let byes = rounds.iter().flatten().filter(|it| it.len() == 1);
        assert_eq!((rounds.len(), BTreeSet::from_iter(byes).len()), (5, 5));
    }
}

#[test]
fn a_swiss_of_draws_has_new_opponents_each_round_and_an_end() {
    let mut swiss = of(Format::Swiss { rounds: None }, 16);
    let rounds = play_out(&mut swiss, |_| DRAW);
    assert_eq!((rounds.len(), BTreeSet::from_iter(rounds.concat()).len()), (4, 32));
    assert!(swiss.table().iter().all(|row| row.rank == 1));
}

#[test]
fn a_large_swiss_pairs_everyone_and_repeats_nothing() {
    let rounds = play_out(&mut of(Format::Swiss { rounds: None }, 301), earlier_entrant_wins);
    assert!(rounds.iter().all(|round| BTreeSet::from_iter(round.concat()).len() == 301));
    assert_eq!((rounds.len(), BTreeSet::from_iter(rounds.concat()).len()), (9, 9 * 151));
}

/// The figures were worked out from the definitions, for the rounds that this asserts.
#[test]
fn swiss_tiebreaks_count_an_opponents_bye_but_no_bye_or_walkover_of_ones_own() {
    let mut swiss = of(Format::Swiss { rounds: Some(2) }, 5);
    let first =
        play_round(
            &mut swiss,
            |two| if two.contains(&1) { DRAW } else { earlier_entrant_wins(two) },
        );
    assert_eq!(first, [vec![0, 2], vec![1, 3], vec![4]]);
    swiss.withdraw(2);
    let second = play_round(&mut swiss, |two| match two.contains(&1) {
        true => Verdict::Walkover([two[0] != 1, two[1] != 1]),
        false => earlier_entrant_wins(two),
    });
    assert_eq!(second, [[0, 1], [3, 4]]);
    assert_eq!(
        rows(&swiss),
        [
            (0, 1, 2.0, vec![0.0, 0.0]),
            (3, 2, 1.5, vec![1.5, 1.25]),
            (4, 3, 1.0, vec![1.5, 0.0]),
            (1, 4, 0.5, vec![1.5, 0.75]),
            (2, 5, 0.0, vec![2.0, 0.0]),
        ]
    );
}

#[test]
fn a_round_robin_of_three_has_one_rest_each_for_no_point() {
    let mut all = of(Format::RoundRobin, 3);
    let rounds = play_out(&mut all, earlier_entrant_wins);
    assert_eq!(rounds, [[vec![0], vec![1, 2]], [vec![1], vec![0, 2]], [vec![2], vec![0, 1]]]);
    assert_eq!(
        rows(&all),
        [(0, 1, 2.0, vec![1.0]), (1, 2, 1.0, vec![0.0]), (2, 3, 0.0, vec![0.0])]
    );
}

#[test]
fn in_a_knockout_of_six_the_top_two_seeds_rest() {
    let mut knockout = Tournament::new(Format::Knockout);
    for rating in [None, Some(900), None, Some(1200), Some(900), Some(1100)] {
        knockout.enter(rating).unwrap();
    }
    let rounds = play_out(&mut knockout, |_| DRAW);
    assert_eq!(rounds[0], [vec![3], vec![0, 4], vec![5], vec![1, 2]]);
    assert_eq!(rounds[1..], [vec![vec![3, 4], vec![1, 5]], vec![vec![3, 5]]]);
    assert_eq!(ranks(&knockout), [(3, 1), (5, 2), (1, 3), (4, 3), (0, 5), (2, 5)]);
}

#[test]
fn a_drawn_knockout_pairing_plays_up_to_two_more_matches() {
    assert_eq!(Format::RoundRobin.verdict(1, 1, [0, 0]), Some(DRAW));
    assert_eq!(Format::RoundRobin.verdict(3, 2, [0, 2]), None);
    assert_eq!(Format::Knockout.verdict(1, 2, [0, 0]), None);
    assert_eq!(Format::Knockout.verdict(1, 2, [0, 1]), Some(Verdict::Places([2, 1])));
    assert_eq!(Format::Knockout.verdict(1, 3, [0, 0]), Some(DRAW));
}

#[test]
fn if_both_miss_a_semi_final_the_other_ones_winner_takes_the_title() {
    let mut knockout = of(Format::Knockout, 4);
    let rounds = play_out(&mut knockout, |two| {
        if two.contains(&0) { Verdict::Walkover([false; 2]) } else { earlier_entrant_wins(two) }
    });
    assert_eq!((&rounds[1][..], ranks(&knockout)[0]), (&[vec![1]][..], (1, 1)));
}

#[test]
fn a_knockout_result_can_be_corrected_until_the_next_match_begins() {
    let mut knockout = of(Format::Knockout, 4);
    play_round(&mut knockout, earlier_entrant_wins);
    knockout.pair();
    let upset = || Verdict::Places([2, 1]);
    assert_eq!(knockout.settle(0, upset(), |_| true).unwrap_err().code, ErrorCode::WrongPhase);
    assert_eq!([(); 2].map(|()| knockout.settle(0, upset(), |_| false)), [Ok(Some(2)), Ok(None)]);
    assert_eq!(BTreeSet::from_iter(&knockout.pairings()[2].entrants), [&1, &3].into());
    assert_eq!(
        knockout.settle(0, Verdict::Places([1, 3]), |_| false).unwrap_err().code,
        ErrorCode::BadRequest
    );
}

#[test]
fn heats_rank_by_total_and_then_best_and_two_absences_in_a_row_withdraw() {
    let mut heats = of(Format::Heats { rounds: 3, seats: 3 }, 4);
    let mut sizes = Vec::new();
    for scores in [[10, 20, 5, 0], [20, 10, 5, 0], [5, 5, 25, 0]] {
        let score = |&entrant: &usize| Some(scores[entrant]).filter(|&score| score > 0);
        let round = play_round(&mut heats, |entrants| {
            Verdict::Scores(entrants.iter().map(score).collect())
        });
        sizes.push(Vec::from_iter(round.iter().map(Vec::len)));
    }
    assert_eq!(sizes, [vec![2, 2], vec![2, 2], vec![3]]);
    assert_eq!(
        rows(&heats),
        [
            (2, 1, 35.0, vec![25.0]),
            (0, 2, 35.0, vec![20.0]),
            (1, 2, 35.0, vec![20.0]),
            (3, 4, 0.0, vec![0.0])
        ]
    );
}

#[test]
fn an_evening_gives_a_point_for_taking_part_and_for_each_one_beaten() {
    let table = overall(&[vec![('a', 1), ('b', 2), ('c', 2)], vec![('c', 1), ('d', 2)]]);
    let rows: Vec<_> = table.iter().map(|row| (row.entrant, row.rank, row.points)).collect();
    assert_eq!(rows, [('c', 1, 3.5), ('a', 2, 3.0), ('b', 3, 1.5), ('d', 4, 1.0)]);
}

#[test]
fn entry_closes_when_it_is_full_or_half_of_a_swiss_is_played() {
    assert_eq!(
        of(Format::Knockout, MOST_ENTRANTS).enter(None).unwrap_err().code,
        ErrorCode::RoomFull
    );
    assert!(of(Format::Knockout, 1).pair().is_empty());
    for (format, rounds_open) in
        [(Format::Swiss { rounds: Some(4) }, 1), (Format::RoundRobin, 0), (Format::Knockout, 0)]
    {
        let mut tournament = of(format, 8);
        for round in 1..=3 {
            play_round(&mut tournament, |_| DRAW);
            assert_eq!(tournament.enter(None).is_ok(), round <= rounds_open, "{format:?} {round}");
        }
    }
}

#[test]
fn every_format_keeps_its_rules_for_2_to_64_with_withdrawals_and_latecomers() {
    let formats = [
        Format::Swiss { rounds: None },
        Format::RoundRobin,
        Format::Knockout,
        Format::Heats { rounds: 3, seats: 6 },
    ];
    for (format, size, is_eventful) in formats
        .into_iter()
        .flat_map(|it| (2..=64).flat_map(move |n| [(it, n, false), (it, n, true)]))
    {
        println!("{format:?} of {size}, eventful: {is_eventful}");
        let (mut tournament, mut rng, mut entered) =
            (of(format, size), Rng::seed_from_u64(size as u64), size);
        let is_heats = matches!(format, Format::Heats { .. });
        loop {
            let due: BTreeSet<_> = (0..entered).filter(|&it| !tournament.is_out(it)).collect();
            let round = play_round(&mut tournament, |entrants| match rng.random_range(0..12) {
                _ if is_heats => {
                    Verdict::Scores(entrants.iter().map(|_| Some(rng.random_range(0..9))).collect())
                }
                0 if is_eventful => Verdict::Walkover([false, rng.random()]),
                pick => Verdict::Places([[1, 2], [2, 1], [1, 1]][pick % 3]),
            });
            if round.is_empty() {
                break;
            }
            let paired = BTreeSet::from_iter(round.concat());
            assert!(paired.len() == round.concat().len() && paired.is_subset(&due));
            assert!(paired == due || format == Format::Knockout);
            let sizes = BTreeSet::from_iter(round.iter().map(Vec::len));
            assert!(
                sizes.last().unwrap() - sizes.first().unwrap() <= 1 && sizes.last() <= Some(&6)
            );
            if is_eventful && rng.random_ratio(1, 3) {
                tournament.withdraw(rng.random_range(0..entered));
                entered += usize::from(tournament.enter(None).is_ok());
            }
        }
        assert!(is_eventful || tournament.round() == tournament.rounds());
        if !is_heats {
            check_meetings(&tournament, format, size, is_eventful);
        }
    }
}

fn check_meetings(tournament: &Tournament, format: Format, size: usize, is_eventful: bool) {
    let (met, alone): (Vec<_>, Vec<_>) =
        tournament.pairings().iter().partition(|it| it.entrants.len() == 2);
    let pairs = BTreeSet::from_iter(met.iter().map(|it| BTreeSet::from_iter(&it.entrants)));
    let repeats = met.iter().filter(|it| it.is_repeat).count();
    assert!(pairs.len() + repeats == met.len() && (repeats == 0 || is_eventful && size < 8));
    if matches!(format, Format::Swiss { .. }) {
        assert_eq!(BTreeSet::from_iter(alone.iter().map(|it| &it.entrants)).len(), alone.len());
    }
    if is_eventful {
        return;
    }
    let (meetings, most_ahead) = match format {
        Format::RoundRobin => (size * (size - 1) / 2, 1),
        Format::Knockout => (size - 1, 3),
        _ => (size / 2 * tournament.rounds(), 3),
    };
    assert_eq!(met.len(), meetings);
    for entrant in 0..size {
        let [first, second] =
            [0, 1].map(|seat| met.iter().filter(|it| it.entrants[seat] == entrant).count());
        assert!(
            first.abs_diff(second) <= most_ahead,
            "{entrant} moves first {first} times, and second {second}"
        );
    }
    let top_two = met.iter().find(|it| it.entrants.iter().all(|&it| it < 2));
    assert!(format != Format::Knockout || top_two.is_none_or(|it| it.round == tournament.rounds()));
}
