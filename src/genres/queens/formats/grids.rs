//! Puts rows together into boards, and settles which symbol is the queen.

use std::collections::BTreeMap;

use super::{
    rows::{Block, Row},
    setup::{Entry, Listing, Purpose, SMALLEST_SOLVED, Setup},
    symbols::{EITHER, SPOILT, commonest, is_queen, mark_of, tally},
};
use crate::{Mark, base::message::Message, queens::square::Square};

pub(super) fn read(blocks: Vec<Block>, purpose: Purpose) -> Listing {
    let mut grids = Vec::new();
    let mut loose = Vec::new();
    for block in blocks {
        match boards_in(&block) {
            Some(boards) => {
                grids.extend(joined(std::mem::take(&mut loose)));
                grids.extend(boards);
            }
            None => loose.push(block),
        }
    }
    grids.extend(joined(loose));
    drop_chatter(&mut grids, purpose);
    // Some programs show the empty board before they begin, or as they leave it.
    let blanks: Vec<usize> =
        (0..grids.len()).filter(|&at| is_uniform(&grids[at].concat())).collect();
    if let ([only], Purpose::Answers(_)) = (&blanks[..], purpose)
        && grids.len() > 1
        && [0, grids.len() - 1].contains(only)
        && grids[*only].len() > 1
    {
        grids.remove(*only);
    }
    let key = Key::of(&grids, purpose);
    Listing::of(grids.iter().map(|grid| key.read(grid)).collect())
}

fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

fn is_uniform(row: &[char]) -> bool {
    row.iter().all(|&symbol| symbol == row[0])
}

/// Empty lines may part the rows of one board as well as the boards of a list.
fn joined(mut blocks: Vec<Block>) -> Vec<Block> {
    let all = blocks.concat();
    // Two totals such as 10 and 11 are no board.
    let is_figures =
        |board: &Block| board.len() == 2 && board.concat().iter().any(char::is_ascii_digit);
    if let Some(boards) = boards_in(&all).filter(|boards| !boards.iter().any(is_figures)) {
        return boards;
    }
    if all.len() > 2 && blocks.iter().all(|block| block.len() == 1) {
        blocks = vec![all];
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// The boards that a block is made of, if it is made of whole ones.
fn boards_in(block: &[Row]) -> Option<Vec<Block>> {
    let is_rule = |row: &Row| row.iter().all(|symbol| "-=*#_~+".contains(*symbol));
    let is_figure =
        |row: &Row| row.iter().any(|symbol| symbol.is_numeric() || mark_of(*symbol).is_none());
    let widths = tally(block.iter().map(Vec::len));
    let tallest = widths.values().copied().max()?;
    let is_stray = |row: &Row| {
        let count = widths[&row.len()];
        (count < tallest || count < row.len() && row.iter().all(|&it| it == row[0]))
            && !row.iter().copied().any(is_queen)
            && (is_rule(row) || is_figure(row) && count < row.len())
    };
    let kept: Block = block.iter().filter(|row| !is_stray(row)).cloned().collect();
    let unruled: Block = block
        .iter()
        .filter(|row| !(is_stray(row) || is_rule(row) && is_uniform(row)))
        .cloned()
        .collect();
    let layouts =
        [stacked(block), stacked(&kept), stacked(&unruled), flat(&kept), side_by_side(&kept)];
    let orderly = |boards: &Vec<Block>| boards.iter().filter(|board| is_orderly(board)).count();
    layouts.into_iter().flatten().filter(|boards| !boards.is_empty()).rev().max_by_key(orderly)
}

/// Whether some symbol stands once in each row and column.
fn is_orderly(board: &[Row]) -> bool {
    let is_spread = |symbol: &char| {
        let mut columns = board.iter().map(|row| {
            let mut places = row.iter().enumerate().filter(|(_, it)| *it == symbol);
            places.next().filter(|_| places.next().is_none()).map(|(at, _)| at)
        });
        let mut is_taken = vec![false; board.len()];
        columns.all(|at| at.is_some_and(|at| !std::mem::replace(&mut is_taken[at], true)))
    };
    board.len() >= SMALLEST_SOLVED && tally(&board[0]).into_keys().any(is_spread)
}

/// Boards that follow each other with no gap.
fn stacked(mut rows: &[Row]) -> Option<Vec<Block>> {
    let mut boards = Vec::new();
    while let Some(first) = rows.first() {
        let (board, rest) = rows.split_at_checked(first.len().max(1))?;
        boards.push(is_square(board).then(|| board.to_vec())?);
        rows = rest;
    }
    // Twice as many rows as columns are one faulty board, unless each part has something on it.
    let is_marked = |board: &Block| board.len() == 1 || !is_uniform(&board.concat());
    (boards.len() == 1
        || boards.iter().all(is_marked)
        || !boards.iter().any(is_marked) && boards.iter().all(|it| it[0][0] == '0'))
    .then_some(boards)
}

/// A whole board on each line.
fn flat(rows: &[Row]) -> Option<Vec<Block>> {
    let board = |row: &Row| {
        let size = row.len().isqrt();
        let others = row.len() - tally(row).into_values().max()?;
        (size >= SMALLEST_SOLVED && size * size == row.len() && 2 * others > size)
            .then(|| row.chunks(size).map(<[char]>::to_vec).collect())
    };
    rows.iter().map(board).collect()
}

fn side_by_side(rows: &[Row]) -> Option<Vec<Block>> {
    let (size, width) = (rows.len(), rows.first()?.len());
    if size < SMALLEST_SOLVED
        || !width.is_multiple_of(size)
        || rows.iter().any(|row| row.len() != width)
    {
        return None;
    }
    let board = |left| rows.iter().map(|row| row[left..left + size].to_vec()).collect();
    let boards: Vec<Block> = (0..width).step_by(size).map(board).collect();
    boards.iter().any(|board| is_orderly(board)).then_some(boards)
}

/// Beside real boards, a lone symbol is a total, and a stray row or two is decoration.
fn drop_chatter(grids: &mut Vec<Block>, purpose: Purpose) {
    let is_single = |grid: &Block| grid.len() == 1 && grid[0].len() == 1;
    let has_queen =
        |grid: &Block| grid.iter().flatten().any(|&it| mark_of(it) == Some(Mark::Queen));
    let singles = grids.iter().filter(|grid| is_single(grid) && is_queen(grid[0][0])).count();
    let is_board = |grid: &Block| match grid.len() {
        1 => singles == 1 && is_single(grid) && is_queen(grid[0][0]),
        size if is_square(grid) => {
            size >= SMALLEST_SOLVED || grid.concat().into_iter().any(is_queen)
        }
        _ => {
            grid[0].len() > 2 && has_queen(grid)
                || grid.iter().filter(|row| !is_uniform(row)).count() > 2
        }
    };
    let is_small = |grid: &Block| {
        grid.len() > 1 && is_square(grid) && grid[0].iter().any(|&it| mark_of(it).is_some())
    };
    if grids.iter().any(is_board) {
        grids.retain(is_board);
    } else if grids.iter().any(is_small) {
        grids.retain(is_small);
    } else if purpose == Purpose::Puzzle || purpose.size() == Some(1) {
        // A 0 alone is the column of the one queen.
        grids.retain(|grid| *grid != [['0']]);
        grids.truncate(1);
    } else {
        grids.retain(|grid| !is_single(grid) && has_queen(grid) && grid[0].len() > 3);
    }
}

/// What each symbol of a text stands for. One that is not in it is a slip.
struct Key(BTreeMap<char, Mark>);

impl Key {
    fn of(grids: &[Block], purpose: Purpose) -> Self {
        let counts = tally(grids.iter().flatten().flatten().copied());
        let rows: usize = grids.iter().map(Vec::len).sum();
        let with_queens = |is_chosen: &dyn Fn(char) -> bool| {
            let mark = |symbol| if is_chosen(symbol) { Mark::Queen } else { Mark::Empty };
            Self(counts.keys().map(|&symbol| (symbol, mark(symbol))).collect())
        };
        let mut usual = Self(counts.keys().filter_map(|&it| Some((it, mark_of(it)?))).collect());
        let rarer = rarer_of_two(&counts);
        if purpose == Purpose::Puzzle {
            let is_alone = usual.0.values().all(|&mark| mark == Mark::Empty) && usual.0.len() == 2;
            let queen = rarer.filter(|it| {
                is_alone && EITHER.contains(it) && 2 * counts[it] < counts.values().sum()
            });
            return queen.map_or(usual, |queen| with_queens(&|symbol| symbol == queen));
        }
        let has_queens = usual.0.values().any(|&mark| mark == Mark::Queen);
        for (&symbol, _) in counts.iter().filter(|&(_, &count)| has_queens && count >= rows) {
            usual.0.entry(symbol).or_insert(Mark::Empty);
        }
        if counts.keys().copied().any(is_queen) {
            if usual.0.values().all(|&mark| mark != Mark::Empty) {
                usual
                    .0
                    .values_mut()
                    .filter(|it| **it == Mark::Blocked)
                    .for_each(|it| *it = Mark::Empty);
            }
            return usual;
        }
        let fallback = counts.iter().find(|&(_, &count)| counts.len() == 3 && count == rows);
        if !has_queens && let Some(queen) = rarer.or(fallback.map(|it| *it.0)) {
            usual = with_queens(&|symbol| symbol == queen);
        }
        // Any symbol may be the queen, or each queen may have its own, if that gives solutions.
        let filler = commonest(grids.iter().flatten().flatten().copied());
        let numbered = with_queens(&|symbol| Some(symbol) != filler);
        if counts.len() > 4
            && counts.keys().all(char::is_ascii_digit)
            && counts.get(&'0').is_some_and(|zeros| zeros + rows == counts.values().sum::<usize>())
        {
            return numbered;
        }
        let few = counts.keys().filter(|_| counts.len() < 5);
        let others = few.map(|&queen| with_queens(&|symbol| symbol == queen));
        let keys = others.chain([numbered, usual]);
        let solutions =
            |key: &Self| Listing::of(grids.iter().map(|grid| key.read(grid)).collect()).solutions();
        keys.max_by_key(solutions).expect("the usual key is among them")
    }

    fn read(&self, rows: &[Row]) -> Entry {
        if rows.iter().flatten().any(|symbol| SPOILT.contains(symbol)) {
            return Err(message!("formats.encoding"));
        }
        let mut setup = Setup::empty(rows.len());
        for (row, symbols) in rows.iter().enumerate() {
            for (col, symbol) in symbols.iter().enumerate() {
                let &mark = self.0.get(symbol).ok_or_else(|| {
                    let symbol = symbol.escape_debug().collect::<String>();
                    message!("queens.symbol", symbol = symbol, row = row + 1, column = col + 1)
                })?;
                if mark != Mark::Empty {
                    setup.marks.push((Square::new(row, col), mark));
                }
            }
            if symbols.len() != rows.len() {
                return Err(not_square(row, symbols.len(), rows.len()));
            }
        }
        Ok(setup)
    }
}

/// In `. * . .` the star is the queen: of two symbols the one that is no dot, or else the rarer.
fn rarer_of_two(counts: &BTreeMap<char, usize>) -> Option<char> {
    let rank = |&(&symbol, &count): &(&char, &usize)| ("._-0·□".contains(symbol), count);
    counts.iter().min_by_key(rank).filter(|_| counts.len() == 2).map(|(&symbol, _)| symbol)
}

pub(super) fn not_square(row: usize, length: usize, size: usize) -> Message {
    message!("queens.not-square", row = row + 1, length = length, size = size)
}
