use super::Watched;
use crate::{
    Kind,
    base::solver::Solver,
    queens::{Board, Strategy, play::Draft, symmetry::class_of},
    timeline::{Arrival, Stop, Timeline},
};

fn watch(board: &str, strategy: Strategy) -> Watched {
    Watched::new(Draft::parse(board).unwrap(), strategy)
}

#[test]
fn the_gallery_holds_each_solution_once_however_often_it_is_replayed() {
    let start = watch("8", Strategy::Textbook);
    for mut replay in [start.clone(), start.clone()] {
        while replay.next_step().is_some() {}
    }
    let gallery = start.gallery();
    let found: Vec<_> = (0..gallery.len()).map(|index| gallery.get(index).1).collect();
    assert_eq!(found, Board::new(8).unwrap().solutions().unwrap().collect::<Vec<_>>());
    assert_eq!(gallery.get(0).0, 876 + 105 + 1, "squares tried, queens lifted, and the solution");
    assert_eq!(found.iter().filter(|&columns| class_of(columns) == *columns).count(), 12);
}

#[test]
fn racing_ahead_leaves_all_as_single_steps_do() {
    let start =
        || Timeline::new(watch("x...../....../...Q../....../....../.....x", Strategy::Textbook));
    let state = |timeline: &Timeline<Watched>| {
        let (now, depth_plot) = (timeline.now(), timeline.depth_plot().columns().to_vec());
        (now.last_step.clone(), now.count(Kind::Conflict), now.tree(50, 64), depth_plot)
    };
    let mut walker = start();
    for target in 1.. {
        let (arrival, mut racer) = (walker.travel(target, Stop::Never, || true), start());
        assert_eq!(racer.travel(target, Stop::Never, || true), arrival);
        assert_eq!(state(&racer), state(&walker), "step {target}");
        if arrival == Arrival::End {
            return assert!(target > 50);
        }
    }
}

#[test]
fn clashing_queens_are_named_in_the_only_step() {
    let mut search = watch("Q../.../..Q", Strategy::Forward);
    let text = search.next_step().unwrap().text();
    assert!(text.contains("row 1, column 1 and row 3, column 3"), "{text}");
    assert_eq!(search.next_step(), None);
}
