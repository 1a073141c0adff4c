//! The first page: the title, a picture of a loop, and the rules with an example.

use super::{
    entry::{Entry, grade_name},
    layout::{MARGIN, Spot},
    leaf::{ACCENT, HAIRLINE, INK, Leaf, Lettering, QUIET},
    typeface::Typeface::{Sans, SansBold, Serif, SerifBold},
};
use crate::{
    base::message::Message,
    slitherlink::{Puzzle, exact::only_solution},
};

/// Puzzles of the cover's own, so that it gives no answer away.
const EMBLEM: &str = "32..21.2..332/..1..1.2.0.12/.31.2..23...2/2...22221.01./\
    .22.22221...1/2...32..3.11./22.1.2.1..3../333..1.23..12";
const EXAMPLE: &str = "3.33/..22/22.2/....";
const RULES: [&str; 3] = ["booklet.rule-loop", "booklet.rule-clues", "booklet.rule-blank"];

pub(super) fn draw(
    leaf: &mut Leaf,
    title: &str,
    entries: &[Entry],
    words: &dyn Fn(Message) -> String,
) {
    let (left, right) = (MARGIN + 14.0, leaf.width - MARGIN - 14.0);
    let (middle, rules_top) = (leaf.width / 2.0, leaf.height - MARGIN - 168.0);
    let emblem = Puzzle::drawn(EMBLEM);
    let cell = (right - left) / emblem.grid.cols as f32;
    let emblem_top = rules_top - 48.0 - cell * emblem.grid.rows as f32;
    draw_solved(leaf, &emblem, left, emblem_top, cell);

    let room = emblem_top - MARGIN - 84.0;
    // As large as one line allows, but rather several lines than small letters.
    let one_line = ((right - left - 1.0) / SerifBold.width(title)).clamp(34.0, 54.0) as u8;
    let mut sizes = (12..=one_line).rev().map(|size| Lettering(SerifBold, size.into(), INK));
    let fits = |big: &Lettering| big.wrap(title, right - left).len() as f32 * 1.15 * big.1 <= room;
    let big = sizes.find(fits).unwrap_or(Lettering(SerifBold, 12.0, INK));
    let lines = big.wrap(title, right - left);
    let mut y = MARGIN + (room - lines.len() as f32 * 1.15 * big.1) / 2.0;
    for line in lines {
        y += 1.15 * big.1;
        leaf.text_centred(&line, middle, y, big);
    }
    leaf.text_centred(&words(contents(entries)), middle, y + 36.0, Lettering(Sans, 13.0, QUIET));

    leaf.strokes([[left, rules_top, right, rules_top]], 0.5, HAIRLINE);
    let example_left = draw_example(leaf, right, rules_top + 56.0, words);
    draw_rules(leaf, left, example_left - 28.0, rules_top + 30.0, words);
}

/// "20 Slitherlink puzzles · Easy to Hard"
fn contents(entries: &[Entry]) -> Message {
    let grades = entries.iter().map(|entry| entry.grade);
    let range = match (grades.clone().min(), grades.max()) {
        (Some(from), Some(to)) if from != to => {
            message!("booklet.grade-range", from = grade_name(from), to = grade_name(to))
        }
        _ => grade_name(entries[0].grade),
    };
    message!("booklet.contents", count = entries.len(), grades = range)
}

fn draw_rules(
    leaf: &mut Leaf,
    left: f32,
    right: f32,
    mut y: f32,
    words: &dyn Fn(Message) -> String,
) {
    let body = Lettering(Serif, 11.5, INK);
    leaf.text(&words(message!("booklet.rules")), left, y, Lettering(SansBold, 12.0, ACCENT));
    for (number, key) in (1..).zip(RULES) {
        y += 7.0;
        leaf.text(&format!("{number}"), left, y + 15.0, Lettering(SansBold, 10.0, ACCENT));
        for line in body.wrap(&words(message!(key)), right - left - 16.0) {
            y += 15.0;
            leaf.text(&line, left + 16.0, y, body);
        }
    }
}

/// Draws a puzzle and its answer side by side, and gives their left edge.
fn draw_example(leaf: &mut Leaf, right: f32, top: f32, words: &dyn Fn(Message) -> String) -> f32 {
    let (example, cell) = (Puzzle::drawn(EXAMPLE), 19.0);
    let side = cell * example.grid.cols as f32;
    let (first, second) = (right - 2.0 * side - 24.0, right - side);
    leaf.board(&example, None, Spot { x: first, y: top, cell });
    draw_solved(leaf, &example, second, top, cell);
    for (caption, x) in [(message!("booklet.example"), first), (message!("booklet.solved"), second)]
    {
        leaf.text_centred(
            &words(caption),
            x + side / 2.0,
            top + side + 18.0,
            Lettering(Sans, 8.5, QUIET),
        );
    }
    first
}

fn draw_solved(leaf: &mut Leaf, puzzle: &Puzzle, x: f32, y: f32, cell: f32) {
    let solution = only_solution(puzzle).expect("it has one solution");
    leaf.board(puzzle, Some(&solution), Spot { x, y, cell });
}
