use super::*;
use crate::{
    base::rng::Rng,
    queens::{self, play::Draft, watch::Watched},
    slitherlink::{self, Puzzle},
};

const KINDS: [Kind; 5] = [Kind::Deduce, Kind::Guess, Kind::Conflict, Kind::Retract, Kind::Solution];

fn queens(n: usize, strategy: queens::Strategy) -> Watched {
    Watched::new(Draft::parse(&n.to_string()).unwrap(), strategy)
}

fn snapshot<S: Solver>(timeline: &Timeline<S>) -> (u64, Vec<u16>, [u64; 5], Option<String>) {
    let now = timeline.now();
    let step = now.last_step.as_ref().map(|step| serde_json::to_string(step).unwrap());
    (now.position, now.board.clone(), KINDS.map(|kind| now.count(kind)), step)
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

    let (mut timeline, mut rng) = (Timeline::new(solver), Rng::new(1));
    let scattered: Vec<usize> = (0..200).map(|_| rng.below(expected.len())).collect();
    for target in scattered.into_iter().chain((0..expected.len()).rev()) {
        while timeline.travel(target as u64, Stop::Never, || false) == Arrival::Interrupted {}
        assert_eq!(snapshot(&timeline), expected[target]);
    }
}

#[test]
fn back_and_seek_give_the_same_frames_as_going_forward() {
    use queens::Strategy::{Forward, Repair, Textbook};
    for (n, strategy) in [(7, Textbook), (7, Forward), (30, Repair { seed: 1 })] {
        assert_any_route_gives_the_same_frames(queens(n, strategy));
    }
    let puzzle = Puzzle::drawn("3..2./.2..1/..2../1...3");
    for strategy in [slitherlink::Strategy::Textbook, slitherlink::Strategy::Human] {
        assert_any_route_gives_the_same_frames(puzzle.steps(strategy));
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
fn the_skyline_keeps_peaks_and_solutions_as_it_narrows() {
    let mut depth_plot = DepthPlot::default();
    for step in 0..5000 {
        depth_plot.record(if step == 1234 { 9 } else { 1 }, step == 4321);
    }
    assert_eq!(depth_plot.steps_per_column(), 8);
    let columns = depth_plot.columns();
    assert_eq!(columns.iter().position(|column| column.deepest == 9), Some(1234 / 8));
    assert_eq!(columns.iter().position(|column| column.solved), Some(4321 / 8));
}
