//! The first page: the title, a solved puzzle, and the rules with an example.

use super::{
    Entry, Printable,
    entry::grade_name,
    fonts::Typeface::{Sans, SansBold, Serif, SerifBold},
    layout::{BoardLayout, MARGIN},
    page::{ACCENT, HAIRLINE, INK, Page, QUIET, TextStyle},
};
use crate::{
    Verdict,
    base::{job::Job, message::Message},
};

/// In points.
const TALLEST_EMBLEM: f32 = 290.0;
const EXAMPLE_WIDTH: f32 = 76.0;

pub(super) fn draw<G: Printable>(
    page: &mut Page,
    title: &str,
    entries: &[Entry<G>],
    words: &dyn Fn(Message) -> String,
) {
    let (left, right) = (MARGIN + 14.0, page.width - MARGIN - 14.0);
    let (middle, rules_top) = (page.width / 2.0, page.height - MARGIN - 168.0);
    let [emblem, example] = G::cover_puzzles();
    let [cols, rows] = emblem.extent();
    let cell = ((right - left) / cols).min(TALLEST_EMBLEM / rows);
    let emblem_top = rules_top - 48.0 - cell * rows;
    draw_solved(page, &emblem, BoardLayout { x: middle - cell * cols / 2.0, y: emblem_top, cell });

    let room = emblem_top - MARGIN - 84.0;
    // As large as one line allows, but rather several lines than small letters.
    let one_line = ((right - left - 1.0) / page.width_of(title, TextStyle(SerifBold, 1.0, INK)))
        .clamp(34.0, 54.0) as u8;
    let mut sizes = (12..=one_line).rev().map(|size| TextStyle(SerifBold, size.into(), INK));
    let fits =
        |big: &TextStyle| page.wrap(title, right - left, *big).len() as f32 * 1.15 * big.1 <= room;
    let big = sizes.find(fits).unwrap_or(TextStyle(SerifBold, 12.0, INK));
    let lines = page.wrap(title, right - left, big);
    let mut y = MARGIN + (room - lines.len() as f32 * 1.15 * big.1) / 2.0;
    for line in lines {
        y += 1.15 * big.1;
        page.text_centred(&line, middle, y, big);
    }
    page.text_centred(&words(contents(entries)), middle, y + 36.0, TextStyle(Sans, 13.0, QUIET));

    page.strokes([[left, rules_top, right, rules_top]], 0.5, HAIRLINE);
    let example_left = draw_example(page, &example, right, rules_top + 56.0, words);
    draw_rules::<G>(page, left, example_left - 28.0, rules_top + 30.0, words);
}

/// "20 Slitherlink puzzles · Easy to Hard"
fn contents<G: Printable>(entries: &[Entry<G>]) -> Message {
    let grades = entries.iter().map(|entry| entry.grade);
    let range = match (grades.clone().min(), grades.max()) {
        (Some(from), Some(to)) if from != to => {
            message!("booklet.grade-range", from = grade_name(from), to = grade_name(to))
        }
        _ => grade_name(entries[0].grade),
    };
    message!(format!("booklet.{}.contents", G::NAME), count = entries.len(), grades = range)
}

fn draw_rules<G: Printable>(
    page: &mut Page,
    left: f32,
    right: f32,
    mut y: f32,
    words: &dyn Fn(Message) -> String,
) {
    let body = TextStyle(Serif, 11.5, INK);
    page.text(&words(message!("booklet.rules")), left, y, TextStyle(SansBold, 12.0, ACCENT));
    for number in 1..=3 {
        let rule = words(message!(format!("booklet.{}.rule-{number}", G::NAME)));
        y += 7.0;
        page.text(&format!("{number}"), left, y + 15.0, TextStyle(SansBold, 10.0, ACCENT));
        for line in page.wrap(&rule, right - left - 16.0, body) {
            y += 15.0;
            page.text(&line, left + 16.0, y, body);
        }
    }
}

/// Draws a puzzle and its answer side by side, and gives their left edge.
fn draw_example(
    page: &mut Page,
    example: &impl Printable,
    right: f32,
    top: f32,
    words: &dyn Fn(Message) -> String,
) -> f32 {
    let (side, cell) = (EXAMPLE_WIDTH, EXAMPLE_WIDTH / example.extent()[0]);
    let (first, second) = (right - 2.0 * side - 24.0, right - side);
    example.draw(None, page, BoardLayout { x: first, y: top, cell });
    draw_solved(page, example, BoardLayout { x: second, y: top, cell });
    for (caption, x) in [(message!("booklet.example"), first), (message!("booklet.solved"), second)]
    {
        page.text_centred(
            &words(caption),
            x + side / 2.0,
            top + side + 18.0,
            TextStyle(Sans, 8.5, QUIET),
        );
    }
    first
}

fn draw_solved(page: &mut Page, puzzle: &impl Printable, at: BoardLayout) {
    let Verdict::Unique(solution) = puzzle.solve().finish() else {
        panic!("the cover's puzzles have one solution")
    };
    puzzle.draw(Some(&solution), page, at);
}
