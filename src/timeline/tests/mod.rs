mod lab;
mod listings;

use proptest::{collection::vec, proptest};

use super::*;
use crate::{
    queens::{self, play::Draft, watch::Watched},
    slitherlink::{self, Puzzle},
    testkit::seeded,
};

const KINDS: [Kind; 5] = [Kind::Deduce, Kind::Guess, Kind::Conflict, Kind::Retract, Kind::Solution];

fn queens(n: usize, strategy: queens::Strategy) -> Watched {
    Watched::new(Draft::parse(&n.to_string()).unwrap(), strategy)
}

fn snapshot<S: Solver>(
    timeline: &Timeline<S>,
) -> (u64, Vec<u16>, [u64; 5], Option<String>, Vec<TreeNode>) {
    let now = timeline.now();
    let step = now.last_step.as_ref().map(|step| serde_json::to_string(step).unwrap());
    (now.position, now.board.clone(), KINDS.map(|kind| now.count(kind)), step, now.tree(20, 8))
}

fn assert_any_route_gives_the_same_frames<S: Solver>(solver: S) {
    let mut forward = Timeline::new(solver.clone());
    let mut expected = vec![snapshot(&forward)];
    while expected.len() < 3000
        && forward.travel(expected.len() as u64, Stop::Never, || true) == Arrival::Target
    {
        expected.push(snapshot(&forward));
    }
    assert!(expected.len() > 20);

    let follow = |route: Vec<usize>| {
        let mut timeline = Timeline::new(solver.clone());
        for target in route {
            while timeline.travel(target as u64, Stop::Never, || false) == Arrival::Interrupted {}
            assert_eq!(snapshot(&timeline), expected[target]);
        }
    };
    follow((0..expected.len()).rev().collect());
    proptest!(seeded::config(8), |(route in vec(0..expected.len(), 1..60))| follow(route));
}

#[test]
fn back_and_seek_give_the_same_frames_as_going_forward() {
    use queens::Strategy::{Forward, Repair, Textbook};
    for (n, strategy) in [(7, Textbook), (7, Forward), (30, Repair { seed: 1 })] {
        assert_any_route_gives_the_same_frames(queens(n, strategy));
    }
    let puzzle = Puzzle::drawn("3..2./.2..1/..2../1...3");
    for strategy in [slitherlink::Strategy::Textbook, slitherlink::Strategy::Human] {
        assert_any_route_gives_the_same_frames(puzzle.steps(strategy).0);
    }
}

#[test]
fn stops_at_each_solution_again_after_a_restart() {
    let mut timeline = Timeline::new(queens(6, queens::Strategy::Textbook));
    for _ in 0..2 {
        let mut stops = 0;
        while timeline.travel(u64::MAX, Stop::AtSolution, || true) == Arrival::Stopped {
            stops += 1;
        }
        assert_eq!(stops, 4);
        assert!(timeline.is_at_end());
        timeline.travel(0, Stop::Never, || true);
    }
}

#[test]
fn a_long_run_keeps_few_checkpoints_and_none_far_apart() {
    let mut timeline = Timeline::new(queens(12, queens::Strategy::Textbook));
    for target in (1..=2000).map(|leg| leg * 1000) {
        timeline.travel(target, Stop::Never, || true);
    }
    assert!(timeline.checkpoints.len() <= 192);
    assert!(timeline.depth_plot().columns().len() <= 1024);
    for target in (0..2_000_000).step_by(9973) {
        assert!(target - timeline.checkpoints.at_or_before(target).position < 2_000_000 / 40);
    }
}

#[test]
fn the_depth_plot_keeps_peaks_and_solutions_as_it_narrows() {
    let mut depth_plot = DepthPlot::default();
    for step in 0..5000 {
        depth_plot.record(if step == 1234 { 9 } else { 1 }, step == 4321);
    }
    assert_eq!(depth_plot.steps_per_column(), 8);
    let columns = depth_plot.columns();
    assert_eq!(columns.iter().position(|column| column.deepest == 9), Some(1234 / 8));
    assert_eq!(columns.iter().position(|column| column.solved), Some(4321 / 8));
}

#[test]
fn a_small_tree_is_shown_whole() {
    let mut timeline = Timeline::new(queens(4, queens::Strategy::Textbook));
    timeline.travel(u64::MAX, Stop::Never, || true);
    let nodes = timeline.now().tree(100, 64);
    let depths: Vec<u32> = nodes.iter().map(|node| node.depth).collect();
    assert_eq!(depths, [0, 1, 2, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 2]);
    assert_eq!((nodes[0].guesses, nodes[0].solutions), (16, 2));
    assert_eq!((nodes[5].step, nodes[8].step), (22, 31));
    assert_eq!(nodes[5].guess, Some((crate::Place::Cell(0, 1), crate::Mark::Queen)));
}

/// Gives the greatest depth that it met.
fn assert_views_are_small_and_lose_no_guess<S: Solver>(solver: S, steps: u64) -> u32 {
    let (mut timeline, mut deepest) = (Timeline::new(solver), 0);
    for target in (1..steps).step_by(steps as usize / 150) {
        timeline.travel(target, Stop::Never, || true);
        let now = timeline.now();
        let depth = now.last_step.as_ref().unwrap().depth;
        deepest = deepest.max(depth);
        let tree_bytes = now.footprint() - now.solver.footprint() - 2 * now.board.len();
        assert!(tree_bytes < 50_000 + 200 * deepest as usize);
        for (most, levels) in [(8, 0), (8, 64), (40, 11), (1000, u32::MAX)] {
            let nodes = now.tree(most, levels);
            let is_leaf = |at: usize| nodes.get(at + 1).is_none_or(|n| n.level <= nodes[at].level);
            let path: Vec<_> = nodes.iter().filter(|node| node.is_open).collect();
            assert_eq!(path.last().unwrap().depth, depth);
            assert!(nodes.windows(2).all(|pair| pair[1].level <= pair[0].level + 1));
            assert!(nodes.len() <= 500 && nodes.iter().all(|node| node.level <= levels.max(3)));
            let leaves = (0..nodes.len()).filter(|&at| is_leaf(at)).count();
            assert!(leaves <= most.max(path.len() + 1));

            let hidden = |at| if is_leaf(at) { nodes[at].guesses } else { u64::from(at > 0) };
            let left_out = u64::from(depth) + 1 - path.len() as u64;
            let guesses = now.count(Kind::Guess);
            assert_eq!((0..nodes.len()).map(hidden).sum::<u64>() + left_out, guesses);
            assert_eq!(
                (nodes[0].guesses, nodes[0].solutions),
                (guesses, now.count(Kind::Solution))
            );
        }
    }
    deepest
}

#[test]
fn folding_keeps_any_tree_small_and_loses_no_guess() {
    use queens::Strategy::{Forward, Textbook};
    for (n, strategy) in [(9, Textbook), (64, Textbook), (64, Forward)] {
        assert_views_are_small_and_lose_no_guess(queens(n, strategy), 60_000);
    }
    let blank = |size| Puzzle::drawn(&vec![".".repeat(size); size].join("/"));
    assert_views_are_small_and_lose_no_guess(blank(3).steps(slitherlink::Strategy::Human).0, 1500);
    let deep = blank(140).steps(slitherlink::Strategy::Textbook).0;
    assert!(assert_views_are_small_and_lose_no_guess(deep, 60_000) > 256);
}

#[test]
fn a_search_that_does_not_backtrack_has_no_tree() {
    let mut timeline = Timeline::new(queens(8, queens::Strategy::Repair { seed: 1 }));
    timeline.travel(20, Stop::Never, || true);
    assert_eq!(timeline.now().tree(100, 64), []);
}
