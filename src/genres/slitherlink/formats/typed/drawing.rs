//! Drawings in text: dots on the even lines, clues on the odd ones, and marks between them.
//!
//! A text is a drawing only if every character is allowed where it stands. That is what tells a
//! `.` that is a dot from one that is a blank, and likewise an `x` that is a cross.

use crate::{
    Error, Mark,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            readings::settle,
            table::{self, ENOUGH, has_letters},
            text::{self, excerpt},
        },
        geometry::grid::Grid,
        puzzle::Clue,
    },
};

/// How many columns apart the dots may be.
const PITCHES: [usize; 3] = [4, 2, 3];
const DOTS: &str = "+.·•●○◦∘∙⋅・■▪*o";
/// Loopy has no board with a shorter side.
const LOOPY_SIDE: usize = 3;

/// The lines of a drawing, and how it is laid out.
struct TextGrid<'a> {
    lines: &'a [&'a str],
    /// How many lines of the text come before the drawing.
    skipped: usize,
    indent: usize,
    dot: char,
    pitch: usize,
    cols: usize,
}

pub(crate) fn read(text: &str) -> Reading {
    let mut lines: Vec<&str> = text.lines().take(3 * ENOUGH).collect();
    if let [line] = lines[..]
        && line.starts_with('+')
        && let Some(separator) = ["\\n", ",", "/", ";"].into_iter().find(|it| line.contains(it))
    {
        lines = line.split(separator).take(3 * ENOUGH).collect();
    }
    read_copied(&lines).or_else(|| read_typed(&lines)).or_else(|| read_trimmed(&lines).map(Ok))
}

/// Loopy's Copy command draws spaces for dots, and pads every line to the full width.
fn read_copied(lines: &[&str]) -> Reading {
    let start = lines.iter().position(|line| !line.is_empty())?;
    let lines = &lines[start..=lines.iter().rposition(|line| !line.is_empty())?];
    let width = lines[0].len();
    let sheet = TextGrid { lines, skipped: start, indent: 0, dot: ' ', pitch: 2, cols: width / 2 };
    let is_padded = width % 2 == 1 && lines.iter().all(|line| line.len() == width);
    let is_framed = lines.len() % 2 == 1 && lines.iter().step_by(2).all(|l| sheet.has_dots(l));
    (is_padded && is_framed).then(|| sheet.read()).filter(Result::is_ok)
}

/// Loopy's Copy once an editor has trimmed its lines, and perhaps its first and last away.
fn read_trimmed(lines: &[&str]) -> Option<Import> {
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    let start = lines.iter().position(|line| !line.is_empty())?;
    let end = lines.iter().rposition(|line| !line.is_empty())? + 1;
    let cols = lines.iter().map(|line| line.len() / 2).max()?;
    let has_cells = |line: &str| line.contains(|c: char| c == '|' || c.is_ascii_digit());
    let first_cells = (start..end).find(|&at| has_cells(lines[at]))?;
    // Whether the first and the last line with something on them lack a line of edges beyond them.
    let [top, bottom] = [start, end - 1].map(|at| usize::from(at % 2 == first_cells % 2));
    let [above, below] =
        [start.saturating_sub(top) / 2, (lines.len() - end).saturating_sub(bottom) / 2];
    let is_square = (top + end - start + bottom) / 2 == cols;
    let padding = |edge: usize, rows: usize| vec![""; edge + if is_square { 0 } else { 2 * rows }];
    let lines = [&padding(top, above), &lines[start..end], &padding(bottom, below)].concat();

    let read = |above: usize, below: usize, cols: usize| {
        let lines = [&vec![""; 2 * above], &lines[..], &vec![""; 2 * below]].concat();
        TextGrid { lines: &lines, skipped: 0, indent: 0, dot: ' ', pitch: 2, cols }.read().ok()
    };
    let import = read(0, 0, cols)?;
    // A plain grid with an empty line after each row has the same columns filled in every row.
    let Puzzle { grid, clues, .. } = &import.puzzle;
    let filled = |row: &[Clue]| row.iter().map(|&clue| clue != Clue::Blank).collect::<Vec<_>>();
    let mut patterns: Vec<_> = clues.chunks(cols).map(filled).collect();
    patterns.retain(|pattern| pattern.contains(&true));
    let is_plain = patterns.iter().all(|pattern| *pattern == patterns[0]);
    if grid.rows.min(cols) < LOOPY_SIDE || (is_plain && !import.puzzle.has_marks()) {
        return None;
    }
    if grid.rows == cols && (above + below == 0 || !is_square) {
        return Some(import);
    }
    // A blank row at the top or the bottom, or a blank last column, leaves no trace.
    let rims = (0..8).filter_map(|bits| read(bits >> 2, bits >> 1 & 1, cols + (bits & 1)));
    let mut import = settle(rims.collect()).ok()?;
    let Grid { rows, cols } = import.puzzle.grid;
    import.warnings.push(message!("formats.trimmed-copy", width = cols, height = rows));
    Some(import)
}

fn read_typed(lines: &[&str]) -> Reading {
    let is_prose = |line: &&str| {
        line.trim().is_empty() || line.starts_with('#') || has_letters(&line.replace('o', "+"))
    };
    let skipped = lines.iter().position(|line| !is_prose(line))?;
    let (above, lines) = lines.split_at(skipped);
    let top = lines[0].trim_start_matches(' ');
    let dot = top.chars().next().filter(|dot| DOTS.contains(*dot))?;
    let (indent, span) = (lines[0].len() - top.len(), top.trim_end().chars().count() - 1);
    let mut sheet = PITCHES
        .into_iter()
        .map(|pitch| TextGrid { lines, skipped, indent, dot, pitch, cols: span / pitch })
        .find(|sheet| sheet.cols > 0 && sheet.has_dots(lines[0]))?;
    // Where the dot is never a blank, a fault in the drawing is an error and not another format.
    let starts_with_dot = |line: &&str| line.trim_start().starts_with(dot);
    let is_certain = is_never_blank(dot) && lines.iter().skip(2).take(1).any(starts_with_dot);
    let length = 2 * lines.iter().step_by(2).take_while(|line| starts_with_dot(line)).count() - 1;
    let below = lines[length..].iter().position(|line| !line.trim().is_empty());
    let below = below.map(|offset| length + offset);
    sheet.lines = &lines[..length];
    let reading = sheet.read().and_then(|mut import| {
        import.title = above.iter().find_map(|line| text::title(line));
        match below {
            Some(index) if !is_prose(&lines[index]) => {
                return Err(message!("formats.drawing-end", line = skipped + index + 1).into());
            }
            Some(index) => import.warnings.push(text::ignored_from(lines[index])),
            None => {}
        }
        Ok(import)
    });
    (is_certain || reading.is_ok()).then_some(reading)
}

fn is_never_blank(dot: char) -> bool {
    dot != ' ' && !table::is_blank_symbol(dot)
}

fn edge_mark(symbol: char, strokes: &str) -> Option<Mark> {
    match symbol {
        ' ' => Some(Mark::Unknown),
        'x' | 'X' | '×' => Some(Mark::Cross),
        _ => strokes.contains(symbol).then_some(Mark::Line),
    }
}

impl TextGrid<'_> {
    /// The characters of a line from the first dot's column on, padded to the drawing's width.
    fn symbols(&self, line: &str) -> impl Iterator<Item = (usize, char)> {
        let line = line.trim_end();
        let padding =
            (self.indent + self.cols * self.pitch + 1).saturating_sub(line.chars().count());
        line.chars().chain(std::iter::repeat_n(' ', padding)).skip(self.indent).enumerate()
    }

    fn has_dots(&self, line: &str) -> bool {
        self.symbols(line).all(|(column, symbol)| match column % self.pitch {
            0 => symbol == self.dot,
            _ => column < self.cols * self.pitch && (self.dot == ' ' || symbol != self.dot),
        })
    }

    fn read(&self) -> Result<Import, Error> {
        let mut puzzle = Puzzle::blank(Grid::new(self.lines.len() / 2, self.cols)?);
        for (index, line) in self.lines.iter().enumerate() {
            let misplaced = |column: usize, symbol: char| {
                let found = excerpt(symbol.encode_utf8(&mut [0; 4]));
                let line = self.skipped + index + 1;
                message!("formats.drawing-symbol", found = found, line = line, column = column + 1)
            };
            if let Some((column, symbol)) =
                line.chars().take(self.indent).enumerate().find(|&(_, symbol)| symbol != ' ')
            {
                return Err(misplaced(column, symbol).into());
            }
            for (column, symbol) in self.symbols(line) {
                if self.apply(&mut puzzle, index, column, symbol).is_some() {
                    continue;
                }
                return Err(match symbol {
                    '5'..='9' => table::bad_symbol(symbol, index / 2, column / self.pitch),
                    _ => misplaced(self.indent + column, symbol).into(),
                });
            }
        }
        if puzzle.clues.len() >= 4 && puzzle.edges.iter().all(|&mark| mark == Mark::Line) {
            let warnings = vec![message!("formats.drawing-table")];
            return Ok(Import { warnings, ..Import::new(puzzle.clues_only(), "format.drawing") });
        }
        Ok(Import::new(puzzle, "format.drawing"))
    }

    /// Puts one character on the board. `None` if it is not allowed there.
    fn apply(&self, puzzle: &mut Puzzle, line: usize, column: usize, symbol: char) -> Option<()> {
        let (grid, row, col) = (puzzle.grid, line / 2, column / self.pitch);
        match (line.is_multiple_of(2), column.is_multiple_of(self.pitch)) {
            _ if column > self.cols * self.pitch => return None,
            (true, true) => return (symbol == self.dot).then_some(()),
            _ if symbol == ' ' => {}
            (true, false) => {
                let (mark, edge) = (edge_mark(symbol, "-—―‐‑ー=")?, grid.horizontal(row, col));
                // `-x-` is a cross.
                if puzzle.edges[edge] != Mark::Cross {
                    puzzle.edges[edge] = mark;
                }
            }
            (false, true) => puzzle.edges[grid.vertical(row, col)] = edge_mark(symbol, "|")?,
            (false, false) => {
                let clue = &mut puzzle.clues[grid.cell(row, col)];
                let allowed = *clue == Clue::Blank && (symbol != '.' || is_never_blank(self.dot));
                *clue = Clue::from_symbol(symbol).filter(|_| allowed)?;
            }
        }
        Some(())
    }
}

/// Draws with `+` for a dot, four columns to a cell. No line ends in a space.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid;
    let mut drawing = String::new();
    for row in 0..=grid.rows {
        for col in 0..grid.cols {
            drawing.push_str(match puzzle.edges[grid.horizontal(row, col)] {
                Mark::Line => "+---",
                Mark::Cross => "+ x ",
                _ => "+   ",
            });
        }
        drawing.push('+');
        if row == grid.rows {
            break;
        }
        drawing.push('\n');
        for col in 0..=grid.cols {
            let side = match puzzle.edges[grid.vertical(row, col)] {
                Mark::Line => '|',
                Mark::Cross => 'x',
                _ => ' ',
            };
            let clue = (col < grid.cols).then(|| puzzle.clues[grid.cell(row, col)]);
            let clue = clue.filter(|&clue| clue != Clue::Blank).map_or(' ', Clue::symbol);
            drawing.extend([side, ' ', clue, ' ']);
        }
        drawing.truncate(drawing.trim_end_matches(' ').len());
        drawing.push('\n');
    }
    drawing
}
