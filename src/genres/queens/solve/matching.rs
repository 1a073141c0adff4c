//! The pigeonhole argument, which backtracking needs factorial time to stumble on.
//!
//! Each open row needs a column of its own, and each open row or column a diagonal of its own in
//! both directions. If any of these matchings does not exist, the board has no solution.

use std::collections::VecDeque;

use crate::queens::{shading::Shading, square::Line};

pub(super) fn is_overcrowded(shading: &Shading) -> bool {
    let lines: Vec<Line> = shading.open_lines().map(|(line, _)| line).collect();
    let (rows, columns) = lines.split_at(lines.len() / 2);
    let needs = [(rows, 0), (rows, 1), (rows, 2), (columns, 1), (columns, 2)];
    needs.into_iter().any(|(lines, direction)| !can_match(shading, lines, direction))
}

/// Gives each line a track in one direction of `Square::tracks`, by shortest augmenting paths.
fn can_match(shading: &Shading, lines: &[Line], direction: usize) -> bool {
    let size = shading.size();
    let mut owners: Vec<Option<usize>> = vec![None; 5 * size];
    let mut owned: Vec<Option<usize>> = vec![None; lines.len()];
    (0..lines.len()).all(|newcomer| {
        let mut wanted_by = vec![None; owners.len()];
        let mut queue = VecDeque::from([newcomer]);
        while let Some(line) = queue.pop_front() {
            for square in shading.empty_squares(lines[line]) {
                let track = square.tracks(size)[direction];
                if wanted_by[track].is_some() {
                    continue;
                }
                wanted_by[track] = Some(line);
                if let Some(owner) = owners[track] {
                    queue.push_back(owner);
                    continue;
                }
                let mut vacant = Some(track);
                while let Some(track) = vacant {
                    owners[track] = wanted_by[track];
                    vacant = wanted_by[track].and_then(|line| owned[line].replace(track));
                }
                return true;
            }
        }
        false
    })
}
