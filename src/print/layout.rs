//! Which boards share a page, and where each goes. Lengths are in points.

pub(super) const MILLIMETRE: f32 = 72.0 / 25.4;
pub(super) const MARGIN: f32 = 17.0 * MILLIMETRE;
/// Where the boards begin, under the running head.
const TOP: f32 = MARGIN + 22.0;
const GUTTER: f32 = 7.0 * MILLIMETRE;
/// The room above a board for its number and grade.
const CAPTION: f32 = 24.0;
/// The room between a board and its frame, in cells.
pub(super) const PADDING: f32 = 0.45;
/// A larger cell only makes for longer pencil strokes.
const LARGEST_CELL: f32 = 14.0 * MILLIMETRE;

/// A board's top left corner, and the side of its cells.
#[derive(Clone, Copy)]
pub(crate) struct BoardLayout {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) cell: f32,
}

impl BoardLayout {
    /// The top of its frame, on which its caption stands.
    pub(super) fn top(self) -> f32 {
        self.y - PADDING * self.cell
    }
}

/// Fills pages in order. Each page takes the first of `counts` that leaves its cells
/// `wanted_cell` wide, or else the last.
pub(super) fn paginate(
    mut extents: &[[f32; 2]],
    paper: (f32, f32),
    counts: &[usize],
    wanted_cell: f32,
) -> Vec<Vec<BoardLayout>> {
    let mut pages = Vec::new();
    while !extents.is_empty() {
        let mut boards = Vec::new();
        for &count in counts {
            boards = extents
                .iter()
                .zip(0..count)
                .map(|(&extent, at)| centred(extent, paper, count, at))
                .collect();
            boards.chunks_mut(count.isqrt()).for_each(level);
            if boards.iter().all(|board| board.cell >= wanted_cell) {
                break;
            }
        }
        extents = &extents[boards.len()..];
        pages.push(boards);
    }
    pages
}

/// Raises the boards of a row to the top of the tallest, so that their captions are in line.
fn level(row: &mut [BoardLayout]) {
    let top = row.iter().map(|board| board.top()).fold(f32::INFINITY, f32::min);
    for board in row {
        board.y += top - board.top();
    }
}

/// Centres a board in its share of a page that has room for `count`.
fn centred(
    [cols, rows]: [f32; 2],
    (width, height): (f32, f32),
    count: usize,
    index: usize,
) -> BoardLayout {
    let across = count.isqrt();
    let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32;
    let step_x = share(width - 2.0 * MARGIN, across);
    let step_y = share(height - TOP - MARGIN - 12.0, count / across);
    let (room_x, room_y) = (step_x - GUTTER, step_y - GUTTER - CAPTION);
    let cell =
        (room_x / (cols + 2.0 * PADDING)).min(room_y / (rows + 2.0 * PADDING)).min(LARGEST_CELL);
    BoardLayout {
        x: MARGIN + (index % across) as f32 * step_x + (room_x - cols * cell) / 2.0,
        y: TOP + (index / across) as f32 * step_y + CAPTION + (room_y - rows * cell) / 2.0,
        cell,
    }
}
