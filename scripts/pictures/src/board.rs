//! What a picture shows: a puzzle, played some of the way.

use serde_json::{Value, json};

use crate::chance::{between, letter_of, odds};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Open,
    Line,
    Cross,
}

/// The top or left side of the cell in a row and column.
pub struct Edge {
    pub is_level: bool,
    pub row: usize,
    pub col: usize,
    pub mark: Mark,
}

impl Edge {
    pub fn middle(&self) -> (f32, f32) {
        let (x, y) = (self.col as f32, self.row as f32);
        if self.is_level { (x + 0.5, y) } else { (x, y + 0.5) }
    }
}

pub struct Cell {
    pub x: f32,
    pub y: f32,
    pub symbol: char,
    pub quarter_turns: u8,
    pub is_inside: bool,
}

pub struct Board {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Cell>,
    pub edges: Vec<Edge>,
}

impl Board {
    /// `record` has `clues` and `inside`.
    pub fn played(record: &Value) -> Self {
        let rows_of = |field: &str| -> Vec<String> {
            serde_json::from_value(record[field].clone()).expect("a record has rows of text")
        };
        let (clues, inside) = (rows_of("clues"), rows_of("inside"));
        let (rows, cols) = (clues.len(), clues[0].len());
        let is_inside =
            |row: usize, col: usize| row < rows && col < cols && &inside[row][col..=col] == "1";
        let lines = if odds(0.35) { 0.0 } else { between(0.05, 1.15) };
        let crosses = if odds(0.3) { 0.0 } else { lines * between(0.1, 1.0) };
        let (mut cells, mut edges) = (Vec::new(), Vec::new());
        for (row, col) in (0..=rows).flat_map(|row| (0..=cols).map(move |col| (row, col))) {
            let here = is_inside(row, col);
            if row < rows && col < cols {
                let (x, y) = (col as f32 + 0.5, row as f32 + 0.5);
                let symbol = clues[row].as_bytes()[col].into();
                cells.push(Cell { x, y, symbol, quarter_turns: 0, is_inside: here });
            }
            let above = (true, col < cols, is_inside(row.wrapping_sub(1), col));
            let left = (false, row < rows, is_inside(row, col.wrapping_sub(1)));
            for (is_level, _, there) in [above, left].into_iter().filter(|side| side.1) {
                let (mark, share) =
                    if here == there { (Mark::Cross, crosses) } else { (Mark::Line, lines) };
                let mark = if odds(share) { mark } else { Mark::Open };
                edges.push(Edge { is_level, row, col, mark });
            }
        }
        Self { rows, cols, cells, edges }
    }

    /// Real puzzles have too few of the rare clues to learn from, and nothing that is no clue.
    pub fn with_any_symbols(mut self) -> Self {
        let density = between(0.3, 1.1);
        for cell in &mut self.cells {
            cell.symbol = if odds(density) { letter_of("0001111222233334?") } else { '.' };
            if odds(0.07) {
                cell.symbol = letter_of("5566778899ABEFHKMNRSWXaemw");
            } else if odds(0.04) {
                (cell.symbol, cell.quarter_turns) = (letter_of("123"), 1 + 2 * fastrand::u8(..2));
            } else if odds(0.015) {
                (cell.symbol, cell.quarter_turns) = ('3', 2);
            }
        }
        self
    }

    pub fn is_on_rim(&self, edge: &Edge) -> bool {
        let (at, last) = if edge.is_level { (edge.row, self.rows) } else { (edge.col, self.cols) };
        at == 0 || at == last
    }

    /// As a puzzle record has it.
    pub fn record(&self) -> Value {
        let row = |cells: &[Cell]| cells.iter().map(|cell| cell.symbol).collect::<String>();
        let marked = |mark| -> Vec<Value> {
            let edges = self.edges.iter().filter(|edge| edge.mark == mark);
            edges
                .map(|edge| json!([if edge.is_level { "h" } else { "v" }, edge.row, edge.col]))
                .collect()
        };
        let clues: Vec<String> = self.cells.chunks(self.cols).map(row).collect();
        json!({ "clues": clues, "lines": marked(Mark::Line), "crosses": marked(Mark::Cross) })
    }
}
