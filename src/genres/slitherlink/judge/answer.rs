//! Finds the loop in a program's output, for a board whose size is known.

use super::{Checked, exercise::any_solution, rules::broken_rules};
use crate::{
    Error, Mark,
    judge::{printed, tables},
    slitherlink::{
        Puzzle, Solution, formats,
        geometry::{grid::Grid, shape::Shape},
        puzzle::{AnyPuzzle, on_either_shape},
    },
};

const ACROSS: &str = "-_=─━═—–#█";
const DOWN: &str = "|│┃║#█";
const NO_LINE: &str = " xX×";

/// The puzzle with the lines of a drawing or of rows of `1` and `0`. A program may print the bare
/// puzzle or its attempts too, so of several this is one that solves it, or else the fullest.
pub(crate) fn lines_in(output: &str, puzzle: &Puzzle) -> Option<Puzzle> {
    let (grid, lines) = (puzzle.grid, tables::lines(output));
    let bit = |symbol| matches!(symbol, '0' | '1').then_some(symbol == '1');
    let tables = tables::tables(&lines, grid.rows, grid.cols, bit);
    let outlines = tables.into_iter().map(|inside| Solution { grid, inside }.edges());
    let text: Vec<Vec<char>> = lines.iter().map(|line| line.chars().take(4096).collect()).collect();
    let answers = outlines.chain(drawings(&text, grid)).map(|edges| {
        let edges =
            edges.into_iter().map(|mark| if mark == Mark::Line { mark } else { Mark::Unknown });
        Puzzle { edges: edges.collect(), ..puzzle.clues_only() }
    });
    answers.max_by_key(|drawn| {
        (broken_rules(drawn).is_empty(), drawn.edges.iter().filter(|&&it| it == Mark::Line).count())
    })
}

/// Where a drawing would lie in a text.
#[derive(Clone, Copy)]
struct Frame<'a> {
    lines: &'a [Vec<char>],
    /// It may start with a line of no edges that is not in the text.
    top: isize,
    indent: usize,
    /// How many columns apart its dots are.
    pitch: usize,
}

fn drawings(lines: &[Vec<char>], grid: Grid) -> Vec<Vec<Mark>> {
    let frames = (-1..lines.len() as isize).flat_map(|top| {
        let start =
            usize::try_from(top).ok().and_then(|top| lines[top].iter().position(|&it| it != ' '));
        let indents = (0..4).chain(start.filter(|&start| start >= 4));
        indents
            .flat_map(move |indent| (2..=8).map(move |pitch| Frame { lines, top, indent, pitch }))
    });
    let read: Vec<_> =
        frames.filter_map(|frame| Some((frame.dots(grid), frame.read(grid)?))).collect();
    // With no dots to hold it, a frame could slide, so those that have them all come first.
    let is_dotted = read
        .iter()
        .any(|(dots, edges)| *dots == grid.vertex_count() && edges.contains(&Mark::Line));
    let is_drawing = |(dots, edges): &(usize, Vec<Mark>)| {
        let [across, down] = [true, false].map(|way| {
            grid.edges().any(|edge| edges[edge] == Mark::Line && grid.edge_position(edge).0 == way)
        });
        *dots == grid.vertex_count() || !is_dotted && across && down
    };
    read.into_iter().filter(is_drawing).map(|(_, edges)| edges).collect()
}

impl<'a> Frame<'a> {
    fn line(self, index: usize) -> &'a [char] {
        self.top
            .checked_add_unsigned(index)
            .and_then(|at| self.lines.get(usize::try_from(at).ok()?))
            .map_or(&[], Vec::as_slice)
    }

    fn symbol(self, line: usize, column: usize) -> char {
        self.line(line).get(self.indent + column).copied().unwrap_or(' ')
    }

    fn dots(self, grid: Grid) -> usize {
        let places = grid.vertices().map(|vertex| grid.vertex_position(vertex));
        places
            .take_while(|&(row, col)| !" -".contains(self.symbol(2 * row, col * self.pitch)))
            .count()
    }

    /// `None` unless every character is one that may stand where it does.
    fn read(self, grid: Grid) -> Option<Vec<Mark>> {
        let mut lines = Vec::new();
        for index in 0..=2 * grid.rows {
            let (line, row) = (self.line(index), index / 2);
            if line.len() > self.indent + grid.cols * self.pitch + 1
                || line.iter().take(self.indent).any(|&it| it != ' ')
            {
                return None;
            }
            for (column, &symbol) in
                line.iter().skip(self.indent).enumerate().filter(|(_, it)| !NO_LINE.contains(**it))
            {
                let col = column / self.pitch;
                match (index % 2 == 0, column % self.pitch == 0) {
                    (true, true) if symbol == 'o' || !symbol.is_alphanumeric() => {}
                    (true, false) if ACROSS.contains(symbol) => {
                        lines.push(grid.horizontal(row, col))
                    }
                    (false, true) if DOWN.contains(symbol) => lines.push(grid.vertical(row, col)),
                    (false, false) if "01234.?·_".contains(symbol) => {}
                    _ => return None,
                }
            }
        }
        let mut edges = vec![Mark::Unknown; grid.edge_count()];
        lines.into_iter().for_each(|edge| edges[edge] = Mark::Line);
        Some(edges)
    }
}

impl Checked {
    /// The lines in a text, held to the clues of `puzzle`.
    pub(crate) fn of_text(text: &str, puzzle: &AnyPuzzle) -> Result<Self, Error> {
        let mut unread = None;
        if let AnyPuzzle::Square(puzzle) = puzzle {
            let checked = lines_in(text, puzzle).map(|drawn| Self::of_lines(&drawn));
            if !checked.as_ref().is_some_and(|it| it.is_correct) && printed::says_no_solution(text)
            {
                let is_correct = any_solution(&puzzle.clues_only()).is_none();
                let summary =
                    message!(if is_correct { "judge.check.none" } else { "judge.check.solvable" });
                return Ok(Self { is_correct, summary, broken: Vec::new() });
            } else if let Some(checked) = checked {
                return Ok(checked);
            }
            let (rows, cols, advice) =
                (puzzle.grid.rows, puzzle.grid.cols, message!("judge.slitherlink.form"));
            unread = Some(Error::from(message!(
                "judge.check.unread",
                rows = rows,
                cols = cols,
                advice = advice
            )));
        }
        let answer =
            formats::read_any(text).map_err(|refusal| unread.clone().unwrap_or(refusal))?.puzzle;
        if let Some(unread) = unread.filter(|_| !on_either_shape!(&answer, it => it.has_marks())) {
            return Err(unread);
        }
        Self::against(answer, puzzle)
    }

    /// The lines on one board, held to the clues of another.
    pub(crate) fn against(answer: AnyPuzzle, puzzle: &AnyPuzzle) -> Result<Self, Error> {
        fn on<G: Shape>(answer: AnyPuzzle, puzzle: &Puzzle<G>) -> Option<Checked> {
            let answer = answer.on_shape::<G>().filter(|it| it.grid == puzzle.grid)?;
            Some(Checked::of_lines(&Puzzle { clues: puzzle.clues.clone(), ..answer }))
        }

        let checked = on_either_shape!(puzzle, puzzle => on(answer, puzzle));
        checked.ok_or_else(|| message!("judge.check.other-board").into())
    }
}
