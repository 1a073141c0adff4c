//! A brute-force N-Queens oracle for small boards. It shares no code with the crate.

use proptest::{collection::vec, prelude::*, sample::select};

/// Rows of `.`, `Q` and `x`.
pub type Drawing = Vec<Vec<u8>>;

pub fn text(drawing: &Drawing) -> String {
    String::from_utf8(drawing.join(&b'/')).unwrap()
}

pub fn attack((r, c): (usize, usize), (row, col): (usize, usize)) -> bool {
    r == row || c == col || r + c == row + col || r + col == row + c
}

/// Whether no two queens share a column or a diagonal. It takes linear time.
pub fn is_peaceful(columns: &[usize]) -> bool {
    let size = columns.len();
    let mut seen = vec![[false; 3]; 2 * size];
    columns.iter().enumerate().all(|(row, &col)| {
        let mut lines = [col, row + col, size + row - col].into_iter().enumerate();
        col < size && lines.all(|(way, line)| !std::mem::replace(&mut seen[line][way], true))
    })
}

pub fn solves(drawing: &Drawing, columns: &[usize]) -> bool {
    let fits = |(row, &col): (&Vec<u8>, &usize)| {
        row[col] == b'Q' || (row[col] == b'.' && !row.contains(&b'Q'))
    };
    columns.len() == drawing.len() && is_peaceful(columns) && drawing.iter().zip(columns).all(fits)
}

/// Every solution, in dictionary order.
pub fn solutions(drawing: &Drawing) -> Vec<Vec<usize>> {
    let mut partial: Vec<Vec<usize>> = vec![Vec::new()];
    for row in 0..drawing.len() {
        let longer = partial.iter().flat_map(|above| {
            let is_safe = |&col: &usize| (0..row).all(|r| !attack((r, above[r]), (row, col)));
            (0..drawing.len()).filter(is_safe).map(|col| [above.as_slice(), &[col]].concat())
        });
        partial = longer.collect();
    }
    partial.retain(|columns| solves(drawing, columns));
    partial
}

/// Square boards in which each square is blocked by a chance of `percent` in a hundred.
pub fn blocked_boards(size: usize, percent: usize) -> impl Strategy<Value = Drawing> {
    let square = (0..100_usize).prop_map(move |die| if die + percent < 100 { b'.' } else { b'x' });
    vec(vec(square, size), size)
}

/// Boards of up to `largest` rows, with blocked squares and fixed queens that do not clash.
pub fn boards(largest: usize) -> impl Strategy<Value = Drawing> {
    let blocked = (1..=largest, select(&[0, 5, 15, 40][..])).prop_flat_map(|(size, percent)| {
        (blocked_boards(size, percent), vec((0..size, 0..size), 0..4))
    });
    blocked.prop_map(|(mut drawing, wanted)| {
        let mut queens = Vec::new();
        for queen in wanted {
            if queens.iter().all(|&other| !attack(other, queen)) {
                drawing[queen.0][queen.1] = b'Q';
                queens.push(queen);
            }
        }
        drawing
    })
}
