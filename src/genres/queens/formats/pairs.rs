//! Boards given by each queen's row and column: `(0, 1), (1, 3)`, `queen(1,2) queen(2,4)`,
//! `{0: 1, 1: 3}`, a sentence for each, or `a2 b4`.

use super::{
    numbers::{Number, first_number, is_permutation, on_board, span, with_queens},
    setup::{Listing, Purpose, SMALLEST_SOLVED},
};

/// A board's size, and the row and column of each queen in turn.
type Paired = (usize, Vec<i64>);

pub(super) fn read(numbers: &[Number], purpose: Purpose) -> Listing {
    let fewest = purpose.size().map_or(3, |size| size.clamp(2, 3));
    let mut boards: Vec<Paired> = Vec::new();
    let mut rest = numbers;
    while !rest.is_empty() {
        // A queen may have a number of its own, before its row and column.
        let found = [2, 3].into_iter().map(|each| (each, repeats(rest, each)));
        let mut found =
            found.filter(|&(each, count)| count >= fewest && count > repeats(&rest[1..], each));
        let Some((each, count)) = found.next() else {
            rest = &rest[1..];
            continue;
        };
        let (run, after) = rest.split_at(each * count);
        let pairs = run.chunks(each).flat_map(|queen| &queen[each - 2..]);
        boards.extend(split(pairs.map(|number| number.value).collect(), purpose));
        rest = after;
    }
    let first = first_number(boards.iter().map(|(size, numbers)| (*size, &numbers[..])));
    let board = |(size, numbers): &Paired| {
        let at = |place: usize| on_board(numbers[place], place, first.unwrap_or(0), *size);
        with_queens(*size, (0..numbers.len()).step_by(2).map(|row| Ok((at(row)?, at(row + 1)?))))
    };
    let mut listing = Listing::of(boards.iter().map(board).collect());
    listing.warnings.extend(first.is_none().then(|| message!("queens.counted-from-zero")));
    listing
}

/// How many groups of `each` numbers the text starts with, all written alike and each on one line.
fn repeats(numbers: &[Number], each: usize) -> usize {
    let Some(model) = numbers.get(1..=each) else { return 0 };
    let is_group = model[..each - 1].iter().all(|number| !number.starts_line())
        && model.windows(2).all(|two| !two[0].has_gap_of(&two[1]));
    if !is_group {
        return 0;
    }
    let gaps = numbers[1..].iter().zip(model.iter().cycle());
    (1 + gaps.take_while(|(number, model)| number.has_gap_of(model)).count()) / each
}

/// A run of pairs is one board, or several in a row of the size that its numbers span, or a table
/// of other figures.
fn split(mut numbers: Vec<i64>, purpose: Purpose) -> Vec<Paired> {
    let count = numbers.len() / 2;
    // "Queen 1 is in column 0" counts the two in different ways.
    let sides =
        [0, 1].map(|side| numbers.iter().copied().skip(side).step_by(2).collect::<Vec<_>>());
    if sides.iter().all(|side| is_permutation(side))
        && sides[0].contains(&0) != sides[1].contains(&0)
    {
        let side = usize::from(sides[1].contains(&0));
        numbers.iter_mut().skip(side).step_by(2).for_each(|number| *number += 1);
    }
    let reach = span(&numbers);
    let size = match reach >= SMALLEST_SOLVED && count.is_multiple_of(reach) {
        true => reach,
        false => {
            purpose.size().filter(|&size| count < size && reach <= size).unwrap_or(reach.max(count))
        }
    };
    let is_sparse = purpose != Purpose::Puzzle && size > count + 1 && purpose.size() != Some(size);
    let is_table = numbers.iter().any(|&number| number < 0)
        || size > 8 * count
        || is_sparse
        || numbers.contains(&0)
            && reach == count + 1
            && is_permutation(&sides[0])
            && !sides[0].contains(&0);
    if is_table {
        return Vec::new();
    }
    numbers.chunks(2 * size.min(count)).map(|run| (size, run.to_vec())).collect()
}

/// Squares as chess names them, with rank 1 at the bottom.
pub(super) fn read_chess_squares(text: &str) -> Listing {
    let square = |word: &str| {
        let word =
            word.strip_prefix('Q').filter(|it| it.starts_with(char::is_lowercase)).unwrap_or(word);
        let file = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some((
            word[1..].parse::<u8>().ok().filter(|&rank| rank > 0)?,
            file.to_ascii_lowercase() - b'a' + 1,
        ))
    };
    let words = text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|it| !it.is_empty());
    let squares: Vec<Option<(u8, u8)>> = words.map(square).collect();
    let mut boards = Vec::new();
    for run in squares.split(Option::is_none) {
        let run: Vec<(u8, u8)> = run.iter().copied().flatten().collect();
        let size = run.iter().map(|&(rank, file)| usize::from(rank.max(file))).max().unwrap_or(0);
        if size >= SMALLEST_SOLVED
            && run.len().is_multiple_of(size)
            && run.iter().any(|it| it.1 != run[0].1)
        {
            let queen =
                |&(rank, file): &(u8, u8)| Ok((size - usize::from(rank), usize::from(file) - 1));
            boards
                .extend(run.chunks(size).map(|queens| with_queens(size, queens.iter().map(queen))));
        }
    }
    Listing::of(boards)
}
