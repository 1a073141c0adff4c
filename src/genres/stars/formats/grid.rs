//! Grids as people type them and programs hold them: a letter or a number for each cell, with or
//! without separators and brackets. A size may stand above a grid, and a grid of marks below it.

use super::{
    Found, Reading, mark_rows,
    stars::least_unique,
    table::{self, Row, is_outside, is_region},
};
use crate::{
    Error, Mark,
    base::message::Message,
    formats::text::{self, number},
    stars::Puzzle,
};

/// Rows with no empty line between them, and what stood round them.
#[derive(Default)]
struct Block<'a> {
    title: Option<&'a str>,
    /// `ROWS COLUMNS STARS`, `SIDE STARS`, `ROWS COLUMNS` or `SIDE`.
    header: Vec<usize>,
    rows: Vec<Row<'a>>,
    warnings: Vec<Message>,
}

fn fields(line: &str) -> Row<'_> {
    let is_separator = |it: char| it.is_whitespace() || ",;|\"'`[]{}()/".contains(it);
    line.split(is_separator).filter(|field| !field.is_empty()).collect()
}

fn cells(line: &str) -> Row<'_> {
    match fields(line) {
        fields if fields.len() == 1 => table::symbols(fields[0]),
        fields => fields,
    }
}

fn mark_of(symbol: &str) -> Option<Mark> {
    match symbol {
        "Q" | "q" | "*" | "★" | "⭐" | "♛" | "♕" | "👑" => Some(Mark::Star),
        "x" | "X" | "×" => Some(Mark::Cross),
        "." | "_" | "·" => Some(Mark::Unknown),
        _ => None,
    }
}

fn is_comment(line: &str) -> bool {
    let words = line.trim_start_matches([' ', '#']);
    let is_word = |field: &&str| field.chars().filter(|it| it.is_alphabetic()).count() > 1;
    line.trim_start().starts_with("//")
        || line.starts_with("# ") && fields(words).iter().any(is_word)
}

/// The line under a table's heading, or one of its frame.
fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains(['+', '|']) && line.chars().all(|it| "+-|: ".contains(it))
}

fn header(line: &str) -> Option<Vec<usize>> {
    let numbers = fields(line).into_iter().flat_map(|field| field.split(['x', 'X', '×']));
    let numbers: Vec<usize> =
        numbers.filter(|it| !it.is_empty()).map(number).collect::<Option<_>>()?;
    ((1..=3).contains(&numbers.len()) && numbers[0] < 1000).then_some(numbers)
}

/// The rows of a board that is written on one line.
fn unfolded(line: &str) -> Option<Vec<Row<'_>>> {
    let parts: Row = fields(line).into_iter().flat_map(|field| field.split('-')).collect();
    if parts.len() >= 3
        && parts.iter().filter(|it| it.chars().count() == parts.len()).count() > parts.len() / 2
    {
        return Some(parts.into_iter().map(table::symbols).collect());
    }
    let cells = cells(line);
    let side = cells.len().isqrt();
    let repeats = cells.windows(2).filter(|pair| pair[0] == pair[1]).count();
    (side >= 4 && side * side == cells.len() && repeats >= side)
        .then(|| cells.chunks(side).map(<[_]>::to_vec).collect())
}

impl<'a> Block<'a> {
    /// Sets apart the lines at either end that are no rows.
    fn new(mut lines: &[&'a str]) -> Self {
        let mut block = Self::default();
        let mut rows: Vec<Row> = lines.iter().take(1000).map(|line| cells(line)).collect();
        let width = table::usual_width(&rows);
        // A line of another length is a damaged row if the others use most of its labels.
        let is_foreign = |at: usize, rows: &[Row]| {
            let is_shared = |label: &&&str| {
                is_outside(label)
                    || rows
                        .iter()
                        .enumerate()
                        .take(64)
                        .any(|(it, row)| it != at && row.contains(label))
            };
            let row = &rows[at][..rows[at].len().min(64)];
            let is_uniform = row.len() > 2 && row.iter().all(|label| *label == row[0]);
            !is_uniform && 2 * row.iter().filter(is_shared).count() <= row.len()
        };
        while let [first, rest @ ..] = lines
            && !rest.is_empty()
        {
            let (is_uneven, is_extra) = (rows[0].len() != width, rows.len() > width);
            let is_heading =
                is_extra && rows.len() == width + 1 && distinct(&rows[..1]).len() == width;
            match header(first)
                .filter(|it| is_extra || is_uneven && (it.len() > 1 || it[0] == width))
            {
                Some(numbers) if block.header.is_empty() && numbers[0] <= 2 * width => {
                    block.header = numbers
                }
                _ if (is_uneven || is_extra) && is_foreign(0, &rows) => block.title = Some(first),
                _ if is_heading => block
                    .warnings
                    .push(message!("formats.row-in-title", found = text::excerpt(first))),
                _ => break,
            }
            lines = rest;
            if rows.len() > 1 {
                rows.remove(0);
            }
        }
        let is_tail = |at: &usize| rows[*at].len() != width && is_foreign(*at, &rows[..=*at]);
        if let Some(end) = Some(width).filter(|&end| end < rows.len()).filter(is_tail) {
            block.warnings.push(text::ignored_from(lines[end]));
            rows.truncate(end);
        }
        Self { rows, ..block }
    }

    fn is_marks(&self) -> bool {
        let symbols = || self.rows.iter().flatten();
        2 * symbols().filter(|symbol| mark_of(symbol).is_some()).count() > symbols().count()
            && distinct(&self.rows)
                .iter()
                .filter(|it| is_region(it) && mark_of(it).is_none())
                .count()
                < 2
    }

    /// The number of stars that the header gives, once it is seen to fit the rows.
    fn stars(&self) -> Result<Option<usize>, Error> {
        let (rows, columns, stars) = match self.header[..] {
            [rows, columns, stars] => (rows, columns, Some(stars)),
            [side, stars] if stars < side && self.rows[0].len() != stars => {
                (side, side, Some(stars))
            }
            [rows, columns] => (rows, columns, None),
            [side] => (side, side, None),
            _ => return Ok(None),
        };
        table::check_sides(rows, columns)?;
        if rows != self.rows.len() {
            return Err(
                message!("stars.row-count", found = self.rows.len(), expected = rows).into()
            );
        }
        Ok(stars)
    }

    fn read(self, marks: Option<Block>) -> Reading {
        let stars = self.stars()?;
        let mut puzzle = table::puzzle(&self.rows, stars.unwrap_or(1))?;
        if let Some(marks) = marks {
            table::read_marks(&mut puzzle, &marks.rows, mark_of)?;
        }
        let mut found = Found::new(puzzle, "stars.format.grid", stars.is_some());
        let title = self.title.map(|it| it.trim_matches(['#', '/', ' ', ',', ';', '\t', '"']));
        found.import.title = title.filter(|it| !it.contains(['=', '{', '['])).and_then(text::title);
        found.import.warnings = self.warnings;
        Ok(found)
    }
}

/// The first hundred different labels.
fn distinct<'a>(rows: &[Row<'a>]) -> Row<'a> {
    let mut labels = Vec::new();
    for label in rows.iter().flatten() {
        if labels.len() < 100 && !labels.contains(label) {
            labels.push(label);
        }
    }
    labels
}

/// The arrays of a text, each as the texts of its innermost brackets, or of its strings.
fn arrays(text: &str) -> Vec<Vec<&str>> {
    let mut arrays: Vec<Vec<&str>> = Vec::new();
    let (mut start, mut is_inside) = (None, false);
    for (at, bracket) in text.match_indices(['[', '{', '(', ']', '}', ')']) {
        if "[{(".contains(bracket) {
            is_inside &= start.replace(at + 1).is_none();
        } else if let Some(start) = start.take() {
            match arrays.last_mut().filter(|_| is_inside) {
                Some(rows) => rows.push(&text[start..at]),
                None => arrays.push(vec![&text[start..at]]),
            }
            is_inside = true;
        } else {
            is_inside = false;
        }
    }
    arrays
}

/// The parts of a text that may be grids.
fn blocks(text: &str) -> Vec<Block<'_>> {
    let one_line = |line| unfolded(line).map(|rows| Block { rows, ..Block::default() });
    let from_array = |rows: &Vec<_>| match rows[..] {
        [flat] => one_line(flat),
        _ => Some(Block { rows: rows.iter().map(|row| cells(row)).collect(), ..Block::default() })
            .filter(|block| block.rows.len() >= 3 && table::usual_width(&block.rows) >= 3),
    };
    let mut blocks: Vec<Block> = arrays(text).iter().filter_map(from_array).collect();
    if !blocks.is_empty() {
        return blocks;
    }
    let lines: Vec<&str> = text.lines().filter(|line| !is_rule(line)).collect();
    let is_gap = |line: &&str| is_comment(line) || fields(line).is_empty();
    let (mut title, mut start) = (None, 0);
    for group in lines.split(is_gap) {
        let above = lines[..start.min(lines.len())].last().filter(|line| is_comment(line));
        title = above.copied().or(title);
        start += group.len() + 1;
        let whole: Vec<Block> = group.iter().filter_map(|line| one_line(line)).collect();
        let block = Block::new(group);
        let is_grid = block.rows.len() > 2 && block.rows.len() == table::usual_width(&block.rows);
        if !whole.is_empty() && !is_grid && 2 * whole.len() >= group.len() {
            blocks.extend(whole);
        } else if block.rows.len() >= 3 {
            blocks.push(Block { title: block.title.or(title.take()), ..block });
        } else {
            title = group.last().copied().or(title);
        }
    }
    // A tiny board, or one with empty lines among its rows.
    let is_whole = |block: &Block| block.rows.len() >= table::usual_width(&block.rows);
    if !blocks.iter().any(is_whole) {
        let lines: Vec<&str> = lines.into_iter().filter(|line| !is_gap(line)).collect();
        let joined = Block::new(&lines);
        if blocks.is_empty() || joined.rows.len() == table::usual_width(&joined.rows) {
            return vec![joined];
        }
    }
    blocks
}

pub(super) fn read(text: &str) -> Vec<Reading> {
    let mut blocks = blocks(text).into_iter().peekable();
    let mut all = Vec::new();
    while let Some(block) = blocks.next() {
        let is_grid = block.rows.len() > 2 || block.rows.len() == table::usual_width(&block.rows);
        let marks = blocks.next_if(Block::is_marks);
        all.push(if is_grid {
            block.read(marks)
        } else {
            Err(message!("stars.not-a-puzzle").into())
        });
    }
    all
}

/// Whether the first grid has regions: not a Slitherlink's clues, nor queens or their columns.
pub(super) fn is_ours(text: &str) -> bool {
    let Some(block) = blocks(text).into_iter().next() else { return false };
    let rows = &block.rows;
    let labels: Row = distinct(rows).into_iter().filter(|label| is_region(label)).collect();
    if rows.len() < 4 || labels.len() < 3 || block.is_marks() {
        return false;
    }
    let board = table::puzzle(rows, 1).ok();
    let is_clue = |label: &&&str| number(label).is_some_and(|lines| lines <= 4);
    if labels.len() <= labels.iter().filter(is_clue).count() + 1 {
        let is_full = rows.iter().flatten().all(|label| is_region(label));
        let has_stars = block.header.len() == 3;
        return board.is_some_and(|board| has_stars || is_full && board.is_connected());
    }
    let is_letter = |label: &&str| label.len() == 1 && label.starts_with(char::is_alphabetic);
    let pairs = || rows.iter().flat_map(|row| row.windows(2));
    let repeats = pairs().filter(|pair| pair[0] == pair[1] && is_region(pair[0])).count();
    board.is_some() && (repeats > 0 || labels.iter().all(is_letter))
        || 4 * repeats > pairs().count()
}

/// The size and the number of stars stand first only where a reader would choose another number.
pub(super) fn write(puzzle: &Puzzle) -> String {
    let Puzzle { side, stars, .. } = *puzzle;
    let is_implied = least_unique(puzzle, 20).is_ok_and(|least| least.unwrap_or(1) == stars);
    let mut lines = Vec::from_iter((!is_implied).then(|| format!("{side} {side} {stars}")));
    lines.extend(puzzle.region_rows());
    if puzzle.has_marks() {
        lines.push(String::new());
        lines.extend(mark_rows(puzzle, &puzzle.marks));
    }
    lines.join("\n")
}
