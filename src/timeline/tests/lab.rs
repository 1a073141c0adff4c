//! Breaks, a person's choices, and the measure of work.

use super::queens;
use crate::{
    Kind, Place,
    base::{
        job::Job,
        lab::{Breaks, Inspect, Steer},
        rng::Rng,
        solver::Solver,
        step::Explain,
    },
    queens::Strategy::{Arcs, Forward, Repair, Textbook},
    slitherlink::{self, Puzzle},
    timeline::{
        Arrival, EffortJob, Stop, Timeline,
        effort::Outcome,
        steered::{ChoiceList, Steered},
    },
};

fn slitherlink(
    strategy: slitherlink::Strategy,
) -> slitherlink::steps::Running<slitherlink::geometry::grid::Grid> {
    Puzzle::drawn("3../.2./...").steps(strategy).0
}

fn assert_breaks_stop_at_their_steps<S: Solver>(solver: S, line: &str) {
    let mut walker = solver.clone();
    let steps: Vec<_> = std::iter::from_fn(|| walker.next_step()).collect();
    let mut timeline = Timeline::new(solver);
    let kinds = [Kind::Guess, Kind::Conflict, Kind::Retract, Kind::Solution];
    let by_kind = kinds.map(|kind| Breaks { kinds: vec![kind], ..Breaks::default() });
    let by_line = Breaks { lines: vec![line.into()], ..Breaks::default() };
    for breaks in by_kind.iter().chain([&by_line]) {
        let numbered = (1..).zip(&steps).filter(|(_, step)| match breaks.kinds[..] {
            [kind] => step.kind == kind,
            _ => step.reason.code_line() == line,
        });
        timeline.travel(0, Stop::Never, || true);
        let mut stops = Vec::new();
        while timeline.travel(u64::MAX, breaks, || true) == Arrival::Stopped {
            stops.push(timeline.now().position);
        }
        assert!(!stops.is_empty(), "{breaks:?}");
        assert_eq!(stops, numbered.map(|(number, _)| number).collect::<Vec<u64>>());
    }
}

#[test]
fn breaks_stop_at_every_step_that_they_name_and_at_no_other() {
    assert_breaks_stop_at_their_steps(queens(6, Textbook), "skip");
    assert_breaks_stop_at_their_steps(queens(8, Arcs), "revise");
    let without_loops = Puzzle::drawn("3../.2./...").textbook_steps(&[slitherlink::Layer::Loops]).0;
    assert_breaks_stop_at_their_steps(without_loops, "loop-broken");
}

/// A call has returned once the stack is shorter, or holds another function in its place.
fn assert_exits_stop_when_the_call_returns<S: Inspect>(solver: S) {
    let (mut walker, mut stacks) = (solver.clone(), Vec::new());
    while let Some(step) = walker.next_step() {
        stacks.push(walker.stack(&step));
    }
    let mut timeline = Timeline::new(solver);
    for (index, stack) in stacks.iter().enumerate().take(300) {
        let innermost = stack.calls.len() - 1;
        let function = Some(stack.calls[innermost].function);
        let outlives =
            |&later: &usize| stacks[later].calls.get(innermost).map(|c| c.function) != function;
        timeline.travel(index as u64 + 1, Stop::Never, || true);
        let arrival = timeline.travel(u64::MAX, &stack.exit, || true);
        let stopped_at =
            (arrival == Arrival::Stopped).then(|| timeline.now().position as usize - 1);
        assert_eq!(stopped_at, (index..stacks.len()).find(outlives));
    }
}

#[test]
fn out_of_this_call_stops_when_it_returns() {
    assert_exits_stop_when_the_call_returns(queens(5, Textbook));
    assert_exits_stop_when_the_call_returns(slitherlink(slitherlink::Strategy::Textbook));
}

#[test]
fn a_deep_stack_shows_its_innermost_calls() {
    let mut solver = Puzzle::drawn(&vec![".".repeat(40); 40].join("/")).textbook_steps(&[]).0;
    let step = solver.find(|step| step.depth == 70).unwrap();
    let stack = solver.stack(&step);
    assert_eq!((stack.left_out, stack.calls.len()), (6, 64));
}

/// The marks at each solution, sorted.
fn solutions<S: Solver>(timeline: &mut Timeline<S>) -> Vec<Vec<u16>> {
    let mut found = Vec::new();
    while timeline.travel(u64::MAX, Stop::AtSolution, || true) == Arrival::Stopped {
        found.push(timeline.now().board.iter().map(|slot| slot & 15).collect());
    }
    found.sort();
    found
}

/// As the page does: each choice starts the run again, with a longer list.
fn assert_any_choices_find_every_solution<S: Steer>(solver: S) {
    let expected = solutions(&mut Timeline::new(solver.clone()));
    for seed in 0..3 {
        let (mut rng, mut choices) = (Rng::new(seed), ChoiceList::default());
        loop {
            let mut timeline = Timeline::new(Steered::new(solver.clone(), Some(choices.clone())));
            let found = solutions(&mut timeline);
            timeline.now().last_step.iter().for_each(|step| assert!(!step.text().contains('{')));
            let Some(fork) = timeline.now().solver.fork(|| true) else {
                assert!(choices.0.len() > 1);
                assert_eq!(found, expected);
                break;
            };
            assert!(fork.taken == choices.0.len() && fork.options.len() > 1);
            choices.0.push(fork.options[rng.below(fork.options.len())]);
        }
    }
}

#[test]
fn whatever_a_person_chooses_the_search_finds_every_solution_once() {
    for strategy in [Textbook, Forward, Arcs] {
        assert_any_choices_find_every_solution(queens(6, strategy));
    }
    for strategy in [slitherlink::Strategy::Textbook, slitherlink::Strategy::Human] {
        assert_any_choices_find_every_solution(slitherlink(strategy));
    }
}

#[test]
fn a_run_takes_the_choices_and_waits_at_one_that_is_not_on_offer() {
    let choices = "c0.1_c1.2_c2.0".parse().unwrap();
    let mut timeline = Timeline::new(Steered::new(queens(6, Textbook), Some(choices)));
    assert_eq!(timeline.travel(u64::MAX, Stop::Never, || true), Arrival::End);
    assert_eq!(timeline.now().last_step.as_ref().unwrap().changes[0].at, Place::Cell(0, 1));
    let fork = timeline.now().solver.fork(|| true).unwrap();
    assert_eq!((fork.taken, &fork.options[..]), (1, &[3, 4, 5].map(|col| Place::Cell(1, col))[..]));

    for damaged in ["c0.1_x1.2", "c0.1_c1", "c0.1_é1.2", "c0.1__", "c0.1_h70000.0"] {
        assert!(damaged.parse::<ChoiceList>().unwrap_err().to_string().contains("Choice 2"));
    }
}

#[test]
fn effort_is_measured_to_the_first_solution_or_as_far_as_asked() {
    let effort = |size, strategy| EffortJob::new(queens(size, strategy)).finish();
    let first = effort(8, Textbook);
    assert_eq!((first.outcome, first.steps, first.placed), (Outcome::Solved, 982, 113));
    assert_eq!(effort(3, Forward).outcome, Outcome::NoSolution);
    assert_eq!(effort(3, Repair { seed: 0 }).outcome, Outcome::GaveUp);

    let all = EffortJob::within(queens(8, Textbook), u64::MAX, u64::MAX).finish();
    assert_eq!((all.solutions, all.guesses, all.guesses + all.conflicts), (92, 2056, 15_720));
    let cut = EffortJob::within(queens(8, Textbook), 1, 981).finish();
    assert_eq!((cut.outcome, cut.steps), (Outcome::Unfinished, 981));
    let loops = EffortJob::within(Puzzle::drawn("../..").textbook_steps(&[]).0, u64::MAX, u64::MAX);
    assert_eq!(loops.finish().solutions, 13);
}
