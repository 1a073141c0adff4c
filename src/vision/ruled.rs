//! Finding the ruled boards of a screenshot, whose lines are level and evenly spaced.
//!
//! Cells that are plain enough show as square faces, which give the lattice. The board then grows
//! for as long as its lines go on, through cells that are hatched or crowded.

use super::{
    affine::Point,
    faces::{Face, faces},
    placement::Placement,
    raster::{Pyramid, quantile, range},
};

/// The ways to look for faces: through the noise of compression, at faint lines, and at dashes.
const LOOKS: [(u8, usize); 3] = [(20, 0), (5, 0), (5, 2)];
const LEAST_FACES: usize = 6;
/// No board that is read this way has more cells on a side.
const LONGEST_SIDE: i32 = 40;

/// One direction of a board: its lines `first` to `last` lie at `start + pitch × number`.
#[derive(Clone, Copy)]
struct Ruling {
    start: f32,
    pitch: f32,
    first: i32,
    last: i32,
}

/// Across, then down.
type Board = [Ruling; 2];

/// Every likely board, some of them only in part.
pub(crate) fn ruled_boards(picture: &Pyramid) -> Vec<Placement> {
    // Each with the number of faces that it was fitted to.
    let mut boards: Vec<(Board, usize)> = Vec::new();
    for (level, (step, bridge)) in
        (0..picture.levels.len().min(4)).flat_map(|level| LOOKS.map(|look| (level, look)))
    {
        let mut squares = faces(picture, level, step, bridge);
        squares.retain(|Face { size, area, .. }| {
            (0.8..1.25).contains(&(size.x / size.y)) && *area > 0.85 * size.x * size.y
        });
        while let Some(seed) = squares.pop() {
            let before = squares.len();
            let Some(board) = lattice_round(&seed, &mut squares) else { continue };
            let count = before - squares.len();
            for board in [grown(picture, board), board] {
                match boards
                    .iter_mut()
                    .find(|known| (0..2).all(|way| known.0[way].is_like(board[way])))
                {
                    Some(known) if known.1 < count => *known = (board, count),
                    Some(_) => {}
                    None => boards.push((board, count)),
                }
            }
        }
    }
    let place = |([across, down], _): &(Board, _)| {
        Placement::from_fn(down.cells(), across.cells(), |row, col| {
            let line =
                |ruling: &Ruling, index: usize| ruling.at((ruling.first + index as i32) as f32);
            (Point::new(line(across, col), line(down, row)), true)
        })
    };
    boards.iter().map(place).collect()
}

/// The lattice that a square forms with others, which are taken out of `squares`.
fn lattice_round(seed: &Face, squares: &mut Vec<Face>) -> Option<Board> {
    let side = seed.area.sqrt();
    let is_alike = |face: &Face| (0.8..1.25).contains(&(face.area.sqrt() / side));
    let step_to = |face: &Face| {
        let Point { x, y } = face.middle - seed.middle;
        let (along, aside) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        (is_alike(face) && aside < 0.12 * side && (side..1.9 * side).contains(&along))
            .then_some(along)
    };
    let steps: Vec<f32> = squares.iter().filter_map(step_to).collect();
    let pitch = (steps.len() >= 2).then(|| steps.iter().sum::<f32>() / steps.len() as f32)?;
    let mut cells = vec![([0, 0], seed.middle)];
    let mut next = 0;
    while let Some(&([col, row], middle)) = cells.get(next) {
        next += 1;
        squares.retain(|face| {
            let Point { x, y } = (face.middle - middle) * pitch.recip();
            let is_whole = |cells: f32| cells.abs() < 2.5 && (cells - cells.round()).abs() < 0.15;
            let joins = is_whole(x) && is_whole(y) && is_alike(face);
            cells.extend(
                joins.then(|| ([col + x.round() as i32, row + y.round() as i32], face.middle)),
            );
            !joins
        });
    }
    let across = Ruling::through(cells.iter().map(|(at, middle)| (at[0], middle.x)))?;
    let down = Ruling::through(cells.iter().map(|(at, middle)| (at[1], middle.y)))?;
    (cells.len() >= LEAST_FACES).then_some([across, down])
}

impl Ruling {
    /// Fits the middles of numbered cells by least squares.
    fn through(middles: impl Iterator<Item = (i32, f32)> + Clone) -> Option<Self> {
        let numbers = middles.clone().map(|middle| middle.0);
        let (first, last) = (numbers.clone().min()?, numbers.max()? + 1);
        let mean = |term: &dyn Fn(f32, f32) -> f32| {
            let terms = middles.clone().map(|(number, at)| term(number as f32 + 0.5, at));
            terms.sum::<f32>() / middles.clone().count() as f32
        };
        let (number, at) = (mean(&|n, _| n), mean(&|_, x| x));
        let pitch = mean(&|n, x| (n - number) * (x - at)) / mean(&|n, _| (n - number).powi(2));
        let ruling = Self { start: at - pitch * number, pitch, first, last };
        (2..=LONGEST_SIDE).contains(&(last - first)).then_some(ruling)
    }

    fn at(self, line: f32) -> f32 {
        self.start + self.pitch * line
    }

    fn cells(self) -> usize {
        (self.last - self.first) as usize
    }

    fn is_like(self, other: Self) -> bool {
        let is_near =
            |a: i32, b: i32| (self.at(a as f32) - other.at(b as f32)).abs() < 0.3 * self.pitch;
        self.cells() == other.cells()
            && is_near(self.first, other.first)
            && is_near(self.last, other.last)
    }
}

/// Adds rows and columns that the board's inner lines run through.
fn grown(picture: &Pyramid, mut board: Board) -> Board {
    let sizes = [picture.levels[0].width, picture.levels[0].height];
    let strip = |board: &Board, way: usize, cell: i32| {
        let lines = board[1 - way].first + 1..board[1 - way].last;
        let mut contrasts: Vec<f32> =
            lines.map(|line| contrast(picture, board, way, cell, line)).collect();
        quantile(&mut contrasts, 0.3)
    };
    for way in [0, 1, 0] {
        let Ruling { first, last, .. } = board[way];
        let mut inner: Vec<f32> = (first..last).map(|cell| strip(&board, way, cell)).collect();
        let least = (0.3 * quantile(&mut inner, 0.5)).max(4.0);
        let goes_on = |board: &Board, cell: i32| {
            let is_in_view =
                |share| (0.0..sizes[way] as f32).contains(&board[way].at(cell as f32 + share));
            board[way].cells() < LONGEST_SIDE as usize
                && is_in_view(0.15)
                && is_in_view(0.85)
                && strip(board, way, cell) > least
        };
        while goes_on(&board, board[way].first - 1) {
            board[way].first -= 1;
        }
        while goes_on(&board, board[way].last) {
            board[way].last += 1;
        }
    }
    board
}

/// How far a line stands out, all along its run through one cell in the direction `way`.
fn contrast(picture: &Pyramid, board: &Board, way: usize, cell: i32, line: i32) -> f32 {
    let sample = picture.sampler(0.02 * board[0].pitch);
    let half = |from: f32| {
        let level = |aside: i8| {
            let across = board[1 - way].at(line as f32 + 0.015 * f32::from(aside));
            let at = |step: u8| {
                let along = board[way].at(cell as f32 + from + 0.04 * f32::from(step));
                sample(if way == 0 { Point::new(along, across) } else { Point::new(across, along) })
            };
            (0..8).map(at).sum::<f32>() / 8.0
        };
        range((-8..=8).map(level))
    };
    half(0.2).min(half(0.52))
}
