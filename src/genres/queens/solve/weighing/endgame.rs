//! The last few queens, by plain search over bit masks.
//!
//! It visits hundreds of nodes in the time that weighing takes for one, so it is the quicker way
//! once the tree is small. The rows and columns that are left are numbered afresh, whatever N is.

use super::bound::Layout;
use crate::queens::square::{Square, bits};

/// The most queens that may be left.
pub(super) const QUEENS: usize = 18;

/// A set of squares, twice: by the columns in each row, and then by the rows in each column.
type Masks = [u32; 2 * QUEENS];
const NONE: Masks = [0; 2 * QUEENS];

/// For each of those lines its number, or `TAKEN` if it needs no queen.
type Ranks = [i16; 2 * QUEENS];
const TAKEN: i16 = i16::MAX;

/// The search has used up its nodes.
pub(super) struct TooLong;

pub(super) struct Endgame {
    /// At each crossing of a row and a column, its square and all that she would attack.
    crossings: Vec<(Square, Masks)>,
    open: Masks,
    left: usize,
    pub(super) nodes_left: usize,
}

impl Endgame {
    pub(super) fn new(layout: &Layout, size: usize, nodes_left: usize) -> Self {
        let mut crossings = vec![(Square::BEYOND, NONE); QUEENS * QUEENS];
        let (mut open, mut tracks) = (NONE, vec![NONE; 5 * size]);
        let mut numbered = Vec::with_capacity(layout.squares.len());
        for (row, range) in layout.rows.iter().enumerate() {
            for &(square, on) in &layout.squares[range.clone()] {
                let col = layout.tracks[0].partition_point(|&col| col < square.col());
                let add = |masks: &mut Masks| {
                    masks[row] |= 1 << col;
                    masks[QUEENS + col] |= 1 << row;
                };
                add(&mut open);
                on.into_iter().for_each(|track| add(&mut tracks[usize::from(track)]));
                numbered.push((row, col, square, on));
            }
        }
        for (row, col, square, on) in numbered {
            let [a, b, c] = on.map(|track| &tracks[usize::from(track)]);
            let mut attacked: Masks = std::array::from_fn(|line| a[line] | b[line] | c[line]);
            attacked[row] = !0;
            attacked[QUEENS..].iter_mut().for_each(|rows| *rows |= 1 << row);
            crossings[row * QUEENS + col] = (square, attacked);
        }
        Self { crossings, open, left: layout.rows.len(), nodes_left }
    }

    /// The queens that complete the board, if any do.
    pub(super) fn solve(&mut self) -> Result<Option<Vec<Square>>, TooLong> {
        let ranks =
            std::array::from_fn(|line| if line % QUEENS < self.left { line as i16 } else { TAKEN });
        self.search(&{ self.open }, &ranks, self.left)
    }

    /// Fills the line with the least room, which it finds without a branch.
    fn search(
        &mut self,
        open: &Masks,
        ranks: &Ranks,
        left: usize,
    ) -> Result<Option<Vec<Square>>, TooLong> {
        if left == 0 {
            return Ok(Some(Vec::new()));
        }
        let rooms: Ranks =
            std::array::from_fn(|at| (open[at].count_ones() as i16) << 8 | ranks[at]);
        let line = usize::from(rooms.into_iter().fold(TAKEN, i16::min) as u8);
        for other in bits(open[line]) {
            self.nodes_left = self.nodes_left.checked_sub(1).ok_or(TooLong)?;
            let (row, col) = if line < QUEENS { (line, other) } else { (other, line - QUEENS) };
            let (queen, attacked) = self.crossings[row * QUEENS + col];
            let (open, mut ranks) = (std::array::from_fn(|at| open[at] & !attacked[at]), *ranks);
            (ranks[row], ranks[QUEENS + col]) = (TAKEN, TAKEN);
            if let Some(mut queens) = self.search(&open, &ranks, left - 1)? {
                queens.push(queen);
                return Ok(Some(queens));
            }
        }
        Ok(None)
    }
}
