use super::{Effort, EffortJob, Node, Watched, effort::Outcome};
use crate::{
    Kind,
    base::{job::Job, step::Solver},
    queens::{Board, Strategy, play::Draft, symmetry::class_of},
    timeline::{Arrival, Stop, Timeline},
};

fn watch(board: &str, strategy: Strategy) -> Watched {
    Watched::new(Draft::parse(board).unwrap(), strategy)
}

fn leaves(nodes: &[Node]) -> usize {
    1 + nodes.windows(2).filter(|pair| pair[1].depth <= pair[0].depth).count()
}

#[test]
fn a_small_tree_is_shown_whole() {
    let mut search = watch("4", Strategy::Textbook);
    while search.next_step().is_some() {}
    let nodes = search.tree(100);
    let depths: Vec<u8> = nodes.iter().map(|node| node.depth).collect();
    assert_eq!(depths, [0, 1, 2, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 2]);
    assert_eq!((nodes[0].guesses, nodes[0].solutions), (16, 2));
    assert_eq!((nodes[5].step, nodes[8].step), (22, 31));
}

#[test]
fn folding_keeps_the_tree_small_and_loses_no_guess() {
    let cases = [("9", Strategy::Textbook), ("64", Strategy::Textbook), ("64", Strategy::Forward)];
    for (board, strategy) in cases {
        let (mut search, mut guesses, mut solutions) = (watch(board, strategy), 0, 0);
        for number in 0..60_000 {
            let step = search.next_step().unwrap();
            guesses += u64::from(step.kind == Kind::Guess);
            solutions += u64::from(step.kind == Kind::Solution);
            if number % 97 != 0 {
                continue;
            }
            for most in [8, 40, 1000] {
                let nodes = search.tree(most);
                let path = nodes.iter().filter(|node| node.is_open).count();
                assert_eq!(path, step.depth as usize + 1);
                assert!(nodes.len() <= 500 && leaves(&nodes) <= most.max(path + 1));
                let hidden = |(index, node): (usize, &Node)| {
                    let is_leaf = nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth);
                    if is_leaf { node.guesses } else { u64::from(index > 0) }
                };
                assert_eq!(nodes.iter().enumerate().map(hidden).sum::<u64>(), guesses);
                assert_eq!((nodes[0].guesses, nodes[0].solutions), (guesses, solutions));
            }
        }
        assert!(search.footprint() < 100_000);
    }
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
        (now.last_step.clone(), now.count(Kind::Conflict), now.solver.tree(50), depth_plot)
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

#[test]
fn effort_is_measured_to_the_first_solution() {
    let effort =
        |size, strategy| EffortJob::new(Board::new(size).unwrap().steps(strategy).unwrap());
    let expected = Effort { outcome: Outcome::Solved, steps: 982, placed: 113 };
    assert_eq!(effort(8, Strategy::Textbook).finish(), expected);
    assert_eq!(effort(3, Strategy::Forward).finish().outcome, Outcome::NoSolution);
    assert_eq!(effort(3, Strategy::Repair { seed: 0 }).finish().outcome, Outcome::GaveUp);
}
