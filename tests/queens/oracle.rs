//! A brute-force N-Queens oracle for small boards. It shares no code with the crate.

use oorandom::Rand32;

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

/// Boards of up to `largest` rows, with blocked squares and fixed queens that do not clash.
pub fn random_boards(largest: u32) -> impl Iterator<Item = Drawing> {
    let mut rng = Rand32::new(largest.into());
    std::iter::repeat_with(move || {
        let mut below = |bound: usize| rng.rand_range(0..bound as u32) as usize;
        let (size, blocked) = (1 + below(largest as usize), [0, 5, 15, 40][below(4)]);
        let mut square = |_| if below(100) < blocked { b'x' } else { b'.' };
        let mut drawing: Drawing =
            (0..size).map(|_| (0..size).map(&mut square).collect()).collect();
        let mut queens = Vec::new();
        for _ in 0..below(4) {
            let queen = (below(size), below(size));
            if queens.iter().all(|&other| !attack(other, queen)) {
                drawing[queen.0][queen.1] = b'Q';
                queens.push(queen);
            }
        }
        drawing
    })
}
