//! Plain grids, as typed or as saved by a spreadsheet: finding the grid among the lines.
//!
//! A line is set aside as a title, a size or a footnote only if it cannot be a mistyped row.

mod frame;
pub(super) mod layout;
mod prose;

use self::{
    layout::{Layout, Lines, is_empty},
    prose::{is_caption, is_comment, is_mistyped_row, is_underline, may_hold_row},
};
use super::one_line;
use crate::{
    Error,
    base::message::Message,
    slitherlink::{
        formats::{
            import::Import,
            table::{self, ENOUGH, has_letters},
            text::{self, excerpt},
        },
        geometry::grid::Grid,
        puzzle::Clue,
    },
};

/// Room for a grid of the greatest height with a rule and an empty line after every row.
const MAX_LINES: usize = 4 * ENOUGH;

pub(crate) fn read(text: &str) -> Result<Import, Error> {
    let all: Vec<&str> = text.trim_matches('\n').split('\n').take(MAX_LINES).collect();
    if all.len() == MAX_LINES {
        return Err(table::past_limit());
    }
    let lines: Vec<&str> = all.iter().copied().filter(|line| !is_comment(line, &all)).collect();
    // A shell hands on `\n` as two characters.
    let lines = match lines[..] {
        [line] => table::row(&mut line.split("\\n")),
        _ => lines,
    };
    let captions = usize::from(lines.len() > 1 && is_caption(lines[0], &lines));
    let (above, body, below) = find_grid(&lines[captions..])?;
    let mut import = match body {
        [line] => read_line(line),
        [header, line] => read_line_under(header, line).map_or_else(|| read_sized(body), Ok),
        _ => read_sized(body),
    }?;
    let title = above.iter().find(|line| has_letters(line));
    import.title =
        title.and_then(|line| text::title(line.trim_matches([',', ';', '"', '\t', '|'])));
    let first_row = &import.puzzle.clues[..import.puzzle.grid.cols];
    if title.is_some()
        && body[0].contains(frame::STROKES)
        && first_row.iter().all(|&c| c == Clue::Blank)
    {
        import.warnings.push(message!("formats.blank-first-row"));
    }
    if let Some(line) = above.iter().rfind(|line| may_hold_row(line, body)) {
        import.warnings.push(message!("formats.row-in-title", found = excerpt(line.trim())));
    }
    if below.first().is_some_and(|line| is_empty(line) && line.len() == body[0].len())
        && body.iter().all(|line| line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit()))
        && !body[0].starts_with(' ')
    {
        import.warnings.push(message!("formats.spaces-dropped"));
    }
    if let Some(line) = below.iter().find(|line| !is_empty(line)) {
        import.warnings.push(text::ignored_from(line));
    }
    Ok(import)
}

/// Splits the lines into those above the grid, the grid's own, and those below it.
fn find_grid<'a>(lines: Lines<'a>) -> Result<(Lines<'a>, Lines<'a>, Lines<'a>), Error> {
    let is_data = |line: &&str| !is_empty(line) && !has_letters(line) && !layout::is_rule(line);
    let data: Vec<&str> = lines.iter().copied().filter(is_data).collect();
    let layout = Layout::of(&data);
    let width = data.last().map(|line| layout.cells(line).len());
    let is_row = |line: &&str| is_data(line) || is_mistyped_row(line, layout, width);
    let (Some(mut start), Some(mut end)) =
        (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        return Err(message!("formats.not-a-puzzle").into());
    };
    // A spreadsheet pads the empty rows among its titles, and a typist underlines them.
    let is_filler = |line: &&str| !is_row(line) || line.chars().all(|c| ",;\t\" ".contains(c));
    let leading = lines[start..end].iter().take_while(|line| is_filler(line)).count();
    if let Some(last_title) = lines[start..start + leading].iter().rposition(|l| has_letters(l)) {
        start += last_title + 1;
    }
    if start > 0 && start < end && is_underline(lines[start], &lines[start + 1..=end]) {
        start += 1;
    }
    // Where spaces are the blanks, a line of as many spaces as the grid is wide is a row.
    let is_spaces = |line: &str| match layout {
        Layout::Columns => is_empty(line) && line.len() > 1,
        _ => layout::is_row_of_spaces(line, &data),
    };
    while start > 0 && is_spaces(lines[start - 1]) {
        start -= 1;
    }
    while lines.get(end + 1).is_some_and(|line| is_spaces(line)) {
        end += 1;
    }
    Ok((&lines[..start], &lines[start..=end], &lines[end + 1..]))
}

fn read_line(line: &str) -> Result<Import, Error> {
    let rows = split_rows(line);
    let is_undivided = !line.contains('/') && rows.iter().skip(1).all(|row| row.trim().is_empty());
    let square = is_undivided.then(|| one_line::read_square(&one_line::cells(line)));
    square.flatten().map_or_else(|| read_sized(&rows), Ok)
}

/// Reads a size and then all the cells on one line. `5x4` is width first, and `4 5` height first.
fn read_line_under(header: &str, line: &str) -> Option<Import> {
    let lone = text::number(header).map(|side| (side, side, ""));
    let (one, other, separator) = text::size_header(header).or(lone)?;
    let (rows, cols) = if matches!(separator, "" | ",") { (one, other) } else { (other, one) };
    one_line::read_sized(&one_line::cells(line), rows, cols).filter(|_| rows * cols > 4)
}

/// The rows of a grid that is written on one line.
fn split_rows(line: &str) -> Vec<&str> {
    let is_row = |part: &str| !table::bare(part).is_empty() && table::clue(part).is_none();
    let divides = |separator: char| {
        let parts = line.trim().trim_end_matches(separator).split(separator);
        line.contains(separator) && (separator == '/' || parts.take(ENOUGH).all(is_row))
    };
    match ['/', ';', '|', ',', ' '].into_iter().find(|&separator| divides(separator)) {
        Some(separator) => table::row(&mut line.split(separator)),
        None => vec![line],
    }
}

/// Reads a grid whose first line may give its size.
fn read_sized(lines: Lines) -> Result<Import, Error> {
    let whole = layout::read(lines);
    let Some((first, rest)) = lines.split_first() else { return whole };
    let Some((one, other, separator)) = text::size_header(first) else {
        return whole.or_else(|error| read_under_sides(lines).unwrap_or(Err(error)));
    };
    // Sizes are written `4 5` or `4x5`. In any other spelling, a line that can be a row is one.
    if rest.is_empty() || (whole.is_ok() && !matches!(separator, "" | "x" | "X")) {
        return whole;
    }
    let mut import = match layout::read(rest) {
        Ok(import) => import,
        Err(error) => return whole.or(Err(error)),
    };
    let grid = import.puzzle.grid;
    if !(counts_cells(grid, one, other) || whole.is_err() && counts_dots(grid, one, other)) {
        return whole.or(Err(mismatch(first, grid)));
    }
    // No row of a real puzzle is `4 4`, but `3 2` could be one that lacks a cell.
    if whole.is_ok() || one.max(other) < 4 && matches!(separator, "" | "," | ";") {
        import.warnings.push(assumed(first));
    }
    Ok(import)
}

/// Reads a square grid under its side, or any grid under its two sides, each alone on a line.
fn read_under_sides(lines: Lines) -> Option<Result<Import, Error>> {
    let sides: Vec<usize> = lines.iter().take(2).map_while(|line| text::number(line)).collect();
    // Over a narrower grid, a lone digit is as likely a row that lacks a cell.
    let fitting = (1..=sides.len()).filter(|&count| count > 1 || sides[0] > 2).find_map(|count| {
        let mut import = layout::read(&lines[count..]).ok()?;
        let (grid, one, other) = (import.puzzle.grid, sides[0], sides[count - 1]);
        import.warnings.extend((count == 1 && one < 4).then(|| assumed(lines[0])));
        (counts_cells(grid, one, other) || counts_dots(grid, one, other)).then_some(Ok(import))
    });
    // Where a line can only be a size, the fault lies in what follows it, or between the two.
    fitting.or_else(|| {
        let is_size = |line: &&&str| line.trim().len() <= 2 && text::number(line) > Some(4);
        let is_announced = sides.len() == 2 && sides.contains(&(lines.len() - 2));
        let count = if is_announced { 2 } else { lines.iter().take(2).take_while(is_size).count() };
        let rest = &lines[count..];
        let is_longer = |line: &&str| line.trim().len() > 4;
        (count > 0 && rest.iter().any(is_longer)).then(|| {
            let grid = layout::read(rest)?.puzzle.grid;
            Err(mismatch(&lines[..count].join(" "), grid))
        })
    })
}

fn counts_cells(grid: Grid, one: usize, other: usize) -> bool {
    [(one, other), (other, one)].contains(&(grid.rows, grid.cols))
}

fn counts_dots(grid: Grid, one: usize, other: usize) -> bool {
    one.min(other) > 3 && counts_cells(grid, one - 1, other - 1)
}

fn assumed(header: &str) -> Message {
    message!("formats.header-assumed", header = excerpt(header.trim()))
}

fn mismatch(header: &str, Grid { rows, cols }: Grid) -> Error {
    message!("formats.header", header = excerpt(header.trim()), rows = rows, columns = cols).into()
}
