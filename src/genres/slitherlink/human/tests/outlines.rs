//! Outlines as a player meets them: few cards, the simplest argument, and words that fit the marks.

use super::{hard_puzzles, passed_over, solve_steps};
use crate::{
    Card, Kind, Mark, Step,
    base::{figure::Figure, job::Job},
    reasoning::{Board, Deducible, Goal, Grade, HintJob},
    slitherlink::{Puzzle, Reason},
    testkit::boards::apply,
};

fn is_move(step: &Step<Reason>) -> bool {
    (step.kind, step.depth) == (Kind::Deduce, 0)
}

/// Each move of some hard and expert puzzles, with the position that it is made in.
fn moves(count: usize) -> Vec<(Puzzle, Step<Reason>)> {
    let mut moves = Vec::new();
    for mut board in hard_puzzles(count) {
        for step in solve_steps(&board).filter(is_move) {
            moves.push((board.clone(), step.clone()));
            apply(&mut board, &step);
        }
    }
    moves
}

fn is_hard(step: &Step<Reason>) -> bool {
    step.reason.technique().unwrap().tier >= Grade::Hard
}

#[test]
fn nineteen_outlines_in_twenty_have_five_cards_at_most() {
    let moves = moves(30);
    let long = moves.iter().filter(|(_, step)| step.outline().len() > 5).count();
    assert!(20 * long <= moves.len(), "{long} of {}", moves.len());
    assert!(moves.iter().filter(|(_, step)| is_hard(step)).count() > 100);
}

#[test]
fn a_two_that_shades_two_neighbours_has_one_card() {
    let mut twos = 0;
    for (board, step) in moves(30).into_iter().filter(|(_, step)| is_hard(step)) {
        for outline in passed_over(&board, &step).iter().chain([&step]).map(Step::outline) {
            let is_plain = |card: &&Card| card.message.key.ends_with("like.plain");
            let cards = Vec::from_iter(outline.iter().filter(is_plain));
            assert!(cards.windows(2).all(|it| it[0].text() != it[1].text()), "{outline:?}");
            twos += cards.len();
        }
    }
    assert!(twos > 10, "{twos}");
}

#[test]
fn a_what_if_draws_every_edge_of_a_clue_that_it_counts_at() {
    let mut clues = 0;
    for (board, step) in moves(20).into_iter().filter(|(_, step)| step.reason() == "what-if") {
        let mut drawn = board.edges.clone();
        for beat in step.beats().iter().filter(|beat| beat.depth == 1) {
            beat.marks.iter().for_each(|it| drawn[board.grid.edge_at(it.at).unwrap()] = it.to);
            if ["why.clue-needs-all", "why.clue-full"].contains(&&*beat.message.key) {
                let cell = beat.shows.iter().find_map(|&at| board.grid.cell_at(at)).unwrap();
                let open =
                    board.grid.sides(cell).into_iter().filter(|&it| drawn[it] == Mark::Unknown);
                // A later step may have a reason of its own for one of them.
                for edge in open.map(|edge| board.grid.edge_place(edge)) {
                    let marks = step.beats().into_iter().flat_map(|beat| beat.marks);
                    assert!(marks.into_iter().any(|mark| mark.at == edge), "{beat:?}");
                }
                clues += 1;
            }
            assert!(!beat.message.key.ends_with(".some"), "{beat:?}");
        }
    }
    assert!(clues > 40, "{clues}");
}

#[test]
fn no_two_cells_are_drawn_as_opposite_before_a_card_says_why() {
    let mut links = 0;
    for (board, step) in moves(30).into_iter().filter(|(_, step)| is_hard(step)) {
        for step in passed_over(&board, &step)
            .iter()
            .chain([&step])
            .filter(|it| it.reason.code_line == "hard" && it.reason() != "short-what-if")
        {
            let differs = |figure: &Figure| matches!(figure, Figure::Pair { differ: true, .. });
            if let Some(card) = step.outline().iter().find(|it| it.figures.iter().any(differs)) {
                let key = &card.message.key;
                assert!(
                    key.starts_with("card.two-") || key.starts_with("card.unlike-"),
                    "{card:?}"
                );
                links += 1;
            }
        }
    }
    assert!(links > 10, "{links}");
}

#[test]
fn a_what_if_opens_with_its_idea_numbers_its_marks_and_ends_with_the_conclusion_alone() {
    let what_ifs = moves(20).into_iter().filter(|(_, step)| step.reason() == "what-if");
    let mut count = 0;
    for (_, step) in what_ifs {
        let (outline, goal) = (step.outline(), step.changes[0]);
        let [idea, middle @ .., last] = &outline[..] else { panic!("{outline:?}") };
        assert!(idea.text().starts_with("(1) What if") && idea.opens, "{idea:?}");
        assert_eq!((last.depth, &last.shows[..], last.marks[0].to), (0, &[goal.at][..], goal.to));
        let cited = middle.iter().map(Card::text).collect::<String>();
        let numbers = cited.split('(').skip(1).map(|rest| rest.split(')').next().unwrap());
        let ranges = numbers.map(|it| it.split_once('–').unwrap_or((it, it)));
        let cited: Vec<u32> =
            ranges.flat_map(|(a, b)| a.parse().unwrap()..=b.parse().unwrap()).collect();
        assert!(cited.iter().copied().eq(2..2 + cited.len() as u32), "{outline:?}");
        let mut marks = middle.iter().flat_map(|card| &card.marks);
        assert!(marks.all(|mark| mark.number == 0 || cited.contains(&mark.number)), "{outline:?}");
        count += 1;
    }
    assert!(count > 20, "{count}");
}

#[test]
fn a_hint_gives_the_hard_move_that_the_watched_solve_makes() {
    let mut reasons = Vec::new();
    for (position, _) in moves(12).into_iter().filter(|(_, step)| is_hard(step)) {
        let board = position.board();
        let last_move = board.trail.last().map(|&edge| board.place(edge));
        let hint = HintJob::new(&position, Goal::Move, last_move).finish();
        let step = solve_steps(&position).find(is_move).unwrap();
        assert_eq!((hint.reason, hint.changes.len()), (Some(step.reason()), step.changes.len()));
        assert!(step.changes.iter().all(|change| hint.changes.contains(change)));
        reasons.push(step.reason());
    }
    for name in ["both-or-neither", "inside-outside", "short-what-if", "what-if"] {
        assert!(reasons.contains(&name), "{name}");
    }
}

#[test]
fn two_edges_that_would_close_a_square_take_one_card() {
    let mut steps = solve_steps(&Puzzle::drawn(".2.2/.0.3/.1.."));
    let outline = steps.find(is_hard).unwrap().outline();
    assert_eq!(outline.len(), 1);
    assert!(outline[0].text().contains("both or neither"), "{outline:?}");
}

#[test]
fn the_words_of_a_move_fit_the_marks_that_are_there() {
    let (mut choices, mut parts) = (0, 0);
    for (board, step) in moves(30).into_iter().filter(|(_, step)| !is_hard(step)) {
        let is_open =
            |&&at: &&_| board.grid.edge_at(at).is_some_and(|it| board.edges[it] == Mark::Unknown);
        for beat in step.beats().iter().filter(|beat| beat.text().contains("one of two edges")) {
            assert_eq!(beat.shows.iter().filter(is_open).count(), 2, "{beat:?}");
            choices += 1;
        }
        if step.reason() == "line-into-three" {
            let says = |phrases: [&str; 2]| phrases.iter().any(|it| step.text().contains(it));
            let draws = |mark| step.changes.iter().any(|change| change.to == mark);
            assert_eq!(says(["its others", "its other two"]), draws(Mark::Line));
            assert_eq!(says(["needs that edge", "turn away"]), draws(Mark::Cross));
            parts += usize::from(!draws(Mark::Cross));
        }
    }
    assert!(choices > 0 && parts > 0, "{choices} {parts}");
}
