//! What must hold of every argument: it is sound, its sentences are short, and it skips nothing.

use std::sync::LazyLock;

use crate::{
    Beat, Card, Change, Kind, Mark, Place, Step,
    base::{
        beat::BeatMark,
        figure::Figure,
        message::{Catalogue, Message},
        step::Explain,
    },
    slitherlink::{Puzzle, Reason, Verdict, human::argument::opposite},
};
use std::collections::BTreeSet;

/// A blank board but for these clues and marks, each of which must be there, and named only once.
pub(super) fn premises_alone(board: &Puzzle, premises: &[Place]) -> Puzzle {
    let mut alone = Puzzle::blank(board.grid);
    for &place in premises {
        if let Some(cell) = board.grid.cell_at(place) {
            assert!(board.required_lines(cell).is_some() && alone.required_lines(cell).is_none());
            alone.clues[cell] = board.clues[cell];
        } else {
            let edge = board.grid.edge_at(place).unwrap();
            assert!(board.edges[edge] != Mark::Unknown && alone.edges[edge] == Mark::Unknown);
            alone.edges[edge] = board.edges[edge];
        }
    }
    alone
}

/// Asks the exact solver, for boards too large to list every loop.
pub(super) fn forces(alone: &Puzzle, changes: &[Change]) -> bool {
    changes.iter().all(|change| {
        let mut denied = alone.clone();
        denied.edges[alone.grid.edge_at(change.at).unwrap()] = opposite(change.to);
        denied.solve() == Verdict::None
    })
}

static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| {
    let parts = [
        include_str!("../../../../../locales/zh-CN/beats.json"),
        include_str!("../../../../../locales/zh-CN/learning.json"),
        include_str!("../../../../../locales/zh-CN/slitherlink.json"),
        include_str!("../../../../../locales/zh-CN/techniques.json"),
    ];
    parts.into_iter().flat_map(|part| serde_json::from_str::<Catalogue>(part).unwrap()).collect()
});

/// A row with its column is one word, and so are two Chinese characters.
fn assert_within(message: &Message, most_words: usize) {
    let (english, chinese) = (message.to_string(), message.in_words(&CHINESE));
    assert!(english.ends_with('.') && !english.starts_with(char::is_lowercase), "{english}");
    let words = english.split_whitespace().count() - 3 * english.matches(", column ").count();
    assert!(words <= most_words, "{words} words: {english}");
    let characters = chinese.chars().filter(|c| c.is_alphabetic()).count();
    let characters = characters - 2 * chinese.matches("行第").count();
    assert!(chinese.ends_with('。') && characters <= 2 * most_words, "{characters}: {chinese}");
}

fn assert_drawable(board: &Puzzle, beat: &Beat) {
    let grid = board.grid;
    let is_cell = |&place: &Place| grid.cell_at(place).is_some();
    let is_edge = |&place: &Place| grid.edge_at(place).is_some();
    // A cell just beyond the rim can be drawn too.
    let is_near = |&[y, x]: &[i32; 2]| {
        let fits = |half: i32, cells| half % 2 != 0 && (-1..=2 * cells as i32 + 1).contains(&half);
        fits(y, grid.rows) && fits(x, grid.cols)
    };
    let is_drawable = |figure: &Figure| match figure {
        Figure::Dot { row, col } => {
            usize::from(*row) <= grid.rows && usize::from(*col) <= grid.cols
        }
        Figure::Count { cell, .. } => is_near(cell),
        Figure::Shade { cells, .. } => cells.iter().all(is_near),
        Figure::Pair { cells, .. } => cells.iter().all(is_near),
        Figure::Trip { edges } | Figure::Gate { edges } => edges.iter().all(is_edge),
        Figure::Yard { cells, gaps } => cells.iter().all(is_cell) && gaps.iter().all(is_edge),
        Figure::Clash { at } => is_cell(at) || is_edge(at),
        _ => false,
    };
    assert!(beat.shows.iter().all(|place| is_cell(place) || is_edge(place)), "{beat:?}");
    assert!(beat.figures.iter().all(is_drawable), "{beat:?}");
    assert!(beat.marks.iter().all(|mark| beat.shows.contains(&mark.at)), "{beat:?}");
}

pub(super) fn assert_told(board: &Puzzle, headline: &Message, beats: &[Beat], premises: &[Place]) {
    assert_within(headline, 30);
    assert!(!beats.is_empty());
    for beat in beats {
        assert_within(&beat.message, 20);
        assert_drawable(board, beat);
    }
    for premise in premises {
        assert!(beats.iter().any(|beat| beat.shows.contains(premise)), "{premise:?} of {headline}");
    }
}

/// The cards are few and short, sum up each beat once, show every premise and reach the same marks.
/// Gives the crosses that they draw besides.
pub(super) fn assert_outlined(outline: &[Card], beats: &[Beat], premises: &[Place]) -> Vec<Change> {
    let is_nested = beats.iter().any(|beat| beat.depth > 1 && beat.number > 0);
    assert!(is_nested || outline.len() <= 8, "{outline:?}");
    outline.iter().for_each(|card| assert_within(&card.message, 30));
    assert!(outline.iter().flat_map(Card::beats).eq(0..beats.len()), "{outline:?}");
    for premise in premises {
        assert!(outline.iter().any(|card| card.shows.contains(premise)), "{premise:?} {outline:?}");
    }
    let proved = |marks: Vec<&BeatMark>| {
        BTreeSet::from_iter(marks.iter().filter(|it| !it.is_obvious).map(|it| (it.at, it.to as u8)))
    };
    let drawn =
        proved(outline.iter().filter(|it| it.depth == 0).flat_map(|it| &it.marks).collect());
    let told = proved(beats.iter().filter(|it| it.depth == 0).flat_map(|it| &it.marks).collect());
    assert!(drawn.is_superset(&told), "{outline:?}");
    let cross = |&(at, to)| {
        assert_eq!(to, Mark::Cross as u8);
        Change { at, from: Mark::Unknown, to: Mark::Cross }
    };
    drawn.difference(&told).map(cross).collect()
}

pub(super) fn assert_step_is_told(board: &Puzzle, step: &Step<Reason>) {
    let beats = step.beats();
    assert_told(board, &step.reason.sentence(), &beats, &step.premises);
    assert_eq!(assert_outlined(&step.outline(), &beats, &step.premises), []);
    if step.kind == Kind::Deduce {
        assert_proves(&beats, &step.changes);
    }
}

/// The beats conclude just these marks.
pub(super) fn assert_proves(beats: &[Beat], changes: &[Change]) {
    let real = beats.iter().filter(|beat| beat.depth == 0).flat_map(|beat| &beat.marks);
    let mut proved: Vec<_> = real.filter(|m| !m.is_obvious).map(|m| (m.at, m.to as u8)).collect();
    let mut changes: Vec<_> = changes.iter().map(|change| (change.at, change.to as u8)).collect();
    proved.sort_unstable();
    changes.sort_unstable();
    assert_eq!(proved, changes, "{beats:?}");
}

/// Reads an argument of several moves as a person would, seeing only the board and the marks that
/// the beats have made: each move must follow from what its own beats show.
pub(super) fn assert_nothing_is_skipped(board: &Puzzle, beats: &[Beat]) {
    // The board in view under each open supposition.
    let mut views = vec![board.clone()];
    for part in beats.chunk_by(|first, second| first.part == second.part) {
        let own = part.iter().filter(|beat| beat.number == part[part.len() - 1].number);
        let depth = own.map(|beat| beat.depth).min().unwrap() as usize;
        let is_supposed = part[part.len() - 1].opens;
        let is_verdict = views.len() > depth + 1;
        views.truncate(depth + usize::from(!is_supposed));
        views.resize(depth + 1, views[views.len() - 1].clone());

        let view = &mut views[depth];
        let mut shown: Vec<_> = part.iter().flat_map(|beat| beat.shows.clone()).collect();
        shown.sort_unstable();
        shown.dedup();
        shown.retain(|&place| match view.grid.cell_at(place) {
            Some(cell) => view.required_lines(cell).is_some(),
            None => view.edges[view.grid.edge_at(place).unwrap()] != Mark::Unknown,
        });
        let alone = premises_alone(view, &shown);
        let marks = part.iter().filter(|beat| beat.depth as usize == depth).flat_map(|b| &b.marks);
        let marks = marks.filter(|mark| !mark.is_obvious);
        let changes: Vec<_> =
            marks.map(|mark| Change { at: mark.at, from: Mark::Unknown, to: mark.to }).collect();
        if !is_supposed && !is_verdict && !part[0].message.key.ends_with("remember") {
            assert!(forces(&alone, &changes), "{part:?}");
            assert!(!changes.is_empty() || alone.solve() == Verdict::None, "{part:?}");
        }
        for change in changes {
            view.edges[view.grid.edge_at(change.at).unwrap()] = change.to;
        }
    }
}
