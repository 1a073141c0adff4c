//! A Star Battle on a booklet's page.

use std::f32::consts::TAU;

use super::{
    Puzzle,
    puzzle::{Cell, NO_REGION, region_name},
};
use crate::{
    Mark,
    base::message::Message,
    genre::Genre,
    print::{
        BoardLayout, Printable, Typeface,
        page::{ACCENT, HAIRLINE, INK, Page, QUIET, TextStyle},
    },
};

const EMBLEM: &str = "AAAAAAA/AAABCCA/AAABBCC/DAABBBE/DFABBBE/FFAGGGG/AAAGGGG";
const EXAMPLE: &str = "AAABB/AAACC/DACCC/DDEEC/DDDDC";

impl Printable for Puzzle {
    fn cover_puzzles() -> [Self; 2] {
        [EMBLEM, EXAMPLE].map(|rows| Self::drawn(1, rows))
    }

    fn extent(&self) -> [f32; 2] {
        [self.side as f32; 2]
    }

    fn caption(&self) -> Option<Message> {
        Some(message!("booklet.stars.count", count = self.stars))
    }

    fn draw(&self, answer: Option<&Self::Solution>, page: &mut Page, at: BoardLayout) {
        let point = |cell: Cell, [x, y]: [f32; 2]| {
            let (row, column) = self.row_and_column(cell);
            [column as f32 + x, row as f32 + y]
        };
        let square = |cell| {
            [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| point(cell, corner))
        };
        let star = |cell| {
            let corner = |index: u8| {
                let (sine, cosine) = (TAU * f32::from(index) / 10.0).sin_cos();
                let radius = if index.is_multiple_of(2) { 0.36 } else { 0.15 };
                point(cell, [0.5 + radius * sine, 0.53 - radius * cosine])
            };
            (0..10).map(corner).collect()
        };
        let (mut thin, mut bold) = (Vec::new(), Vec::new());
        for cell in self.cells() {
            let ((row, column), corners) = (self.row_and_column(cell), square(cell));
            let beyond = [
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
            ];
            for (side, (row, column)) in beyond.into_iter().enumerate() {
                let ([x, y], [to_x, to_y]) = (corners[side], corners[(side + 1) % 4]);
                match self.cell_at(row, column) {
                    Some(other) if other < cell => {}
                    Some(other) if self.regions[other] == self.regions[cell] => {
                        thin.push([x, y, to_x, to_y])
                    }
                    _ => bold.push([x, y, to_x, to_y]),
                }
            }
        }
        let marks = answer.map(|solution| self.marks_of(solution)).unwrap_or_default();
        page.on_board(at, |page| {
            let holes = self.cells().filter(|&cell| self.regions[cell] == NO_REGION);
            page.polygons(holes.map(|cell| square(cell).into()), QUIET);
            page.strokes(thin, (0.7 / at.cell).min(0.04), HAIRLINE);
            page.strokes(bold, (1.0 / at.cell).max(0.07), INK);
            page.polygons(
                (0..marks.len()).filter(|&cell| marks[cell] == Mark::Star).map(star),
                ACCENT,
            );
        });
        // Borders cannot show which pieces belong together, and a printer may have no colours.
        if answer.is_none() && !self.is_connected() {
            for cell in self.cells().filter(|&cell| self.regions[cell] != NO_REGION) {
                let ([x, y], name) = (point(cell, [0.1, 0.3]), region_name(self.regions[cell]));
                let style = TextStyle(Typeface::Sans, 0.25 * at.cell, QUIET);
                page.text(&name.to_string(), at.x + x * at.cell, at.y + y * at.cell, style);
            }
        }
    }
}
