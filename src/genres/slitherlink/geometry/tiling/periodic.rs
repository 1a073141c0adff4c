//! A periodic tiling: one block of faces, repeated across and down. `tilings.txt` explains it.

use super::{Point, Polygon, points};

/// What may be true of a block's place in the patch. Each is a bit, in this order.
const FACTS: [&str; 7] = ["left", "right", "above", "below", "odd-col", "odd-row", "odd"];

#[derive(Default)]
pub(super) struct Block {
    step: [Point; 2],
    stagger: [Point; 2],
    faces: Vec<Face>,
    pass: usize,
}

struct Face {
    corners: Polygon,
    pass: usize,
    /// It is there if, for one of these, the first facts all hold and none of the second does.
    cases: Vec<[u8; 2]>,
}

fn case(words: &str) -> [u8; 2] {
    let mut facts = [0; 2];
    for word in words.split_ascii_whitespace() {
        let fact = FACTS.iter().position(|&fact| fact == word.trim_start_matches('!'));
        facts[usize::from(word.starts_with('!'))] |= 1 << fact.expect("a known condition");
    }
    facts
}

impl Block {
    pub(super) fn set(&mut self, key: &str, value: &str) {
        let pair = || points(value).try_into().expect("two points");
        match key {
            "step" => self.step = pair(),
            "stagger" => self.stagger = pair(),
            "again" => self.pass += 1,
            "face" => {
                let (corners, condition) = value.split_once(" if ").unwrap_or((value, ""));
                let cases = condition.split('|').map(case).collect();
                self.faces.push(Face { corners: points(corners), pass: self.pass, cases });
            }
            _ => panic!("a tiling has no {key}"),
        }
    }

    pub(super) fn faces(&self, width: i32, height: i32) -> impl Iterator<Item = Polygon> {
        let passes = (0..height).flat_map(|y| (0..=self.pass).map(move |pass| (y, pass)));
        let blocks = passes.flat_map(move |(y, pass)| (0..width).map(move |x| (x, y, pass)));
        blocks.flat_map(move |(x, y, pass)| {
            let (odd_col, odd_row) = (x % 2 == 1, y % 2 == 1);
            let truths =
                [x > 0, x + 1 < width, y > 0, y + 1 < height, odd_col, odd_row, odd_col != odd_row];
            let facts = truths.iter().rev().fold(0, |facts, &truth| facts << 1 | u8::from(truth));
            let holds = move |&[yes, no]: &[u8; 2]| facts & yes == yes && facts & no == 0;
            let ([across, down], [col, row]) = (self.step, self.stagger);
            let origin = [0, 1].map(|axis| {
                x * across[axis] + y * down[axis] + x % 2 * col[axis] + y % 2 * row[axis]
            });
            let moved = move |&[x, y]: &Point| [origin[0] + x, origin[1] + y];
            let present = move |face: &&Face| face.pass == pass && face.cases.iter().any(holds);
            let faces = self.faces.iter().filter(present);
            faces.map(move |face| face.corners.iter().map(moved).collect())
        })
    }
}
