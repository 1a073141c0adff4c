//! The baseline: Slitherlink by the SAT solver CaDiCaL, with sub-loops cut lazily.
//!
//! `slitherlink-cadical [FILE [SECONDS]]` reads one puzzle record a line (`-` or no file: standard
//! input) and prints `id`, `verdict`, `inside`, `other` and `micros` (CPU time) for each, as
//! `gridtrace slitherlink solve --batch --json` does. It gives up on a record after 10 seconds.
//!
//! A tiled record must have its `faces`.
//!
//! There is a variable for each edge, and there are clauses for the clues and vertices. A model is
//! a set of loops; each of them is cut off by a clause, and the same solver goes on.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use gridtrace_benches::{answer_each, timed};
use serde_json::{Value, json};

struct Deadline(Instant);

impl cadical::Callbacks for Deadline {
    fn terminate(&mut self) -> bool {
        Instant::now() > self.0
    }
}

type Solver = cadical::Solver<Deadline>;

/// An edge is its variable, from 1.
#[derive(Default)]
struct Board {
    edge_count: i32,
    /// For each vertex, its edges, each with its other end.
    spokes: Vec<Vec<(i32, usize)>>,
    faces: Vec<Vec<i32>>,
    /// The length of a row of faces, on a square board.
    cols: Option<usize>,
    /// The edges of each clue, and its number.
    clues: Vec<(Vec<i32>, usize)>,
    /// A positive literal for each given line, a negative one for each given cross.
    marks: Vec<i32>,
}

impl Board {
    fn read(record: &Value) -> Option<Self> {
        if record["faces"].is_array() { Self::tiled(record) } else { Self::square(record) }
    }

    /// The edge between two vertices, which is added if it is new.
    fn edge(&mut self, from: usize, to: usize) -> i32 {
        self.spokes.resize(self.spokes.len().max(from.max(to) + 1), Vec::new());
        if let Some(&(edge, _)) = self.spokes[from].iter().find(|spoke| spoke.1 == to) {
            return edge;
        }
        self.edge_count += 1;
        self.spokes[from].push((self.edge_count, to));
        self.spokes[to].push((self.edge_count, from));
        self.edge_count
    }

    fn add_face(&mut self, corners: &[usize], clue: Option<u64>) {
        let next = corners.iter().cycle().skip(1);
        let sides: Vec<_> =
            corners.iter().zip(next).map(|(&from, &to)| self.edge(from, to)).collect();
        self.clues.extend(clue.map(|lines| (sides.clone(), lines as usize)));
        self.faces.push(sides);
    }

    fn tiled(record: &Value) -> Option<Self> {
        let faces: Vec<Vec<usize>> = serde_json::from_value(record["faces"].clone()).ok()?;
        let mut board = Self::default();
        for (corners, clue) in faces.iter().zip(record["clues"].as_array()?) {
            board.add_face(corners, clue.as_u64());
        }
        Some(board)
    }

    fn square(record: &Value) -> Option<Self> {
        let rows: Vec<String> = serde_json::from_value(record["clues"].clone()).ok()?;
        let cols = rows.first()?.len();
        let (mut board, down) = (Self { cols: Some(cols), ..Self::default() }, cols + 1);
        // The horizontal edges come first.
        for vertex in (0..(rows.len() + 1) * down).filter(|vertex| vertex % down < cols) {
            board.edge(vertex, vertex + 1);
        }
        (0..rows.len() * down).for_each(|vertex| _ = board.edge(vertex, vertex + down));
        for (row, text) in rows.iter().enumerate() {
            for (at, symbol) in (row * down..).zip(text.chars()) {
                let clue = symbol.to_digit(10).map(u64::from);
                board.add_face(&[at, at + 1, at + down + 1, at + down], clue);
            }
        }
        for (key, sign) in [("lines", 1), ("crosses", -1)] {
            for place in record[key].as_array().into_iter().flatten() {
                let (tag, row, col): (char, usize, usize) =
                    serde_json::from_value(place.clone()).ok()?;
                let from = row * down + col;
                let edge = board.edge(from, from + if tag == 'h' { 1 } else { down });
                board.marks.push(sign * edge);
            }
        }
        Some(board)
    }

    fn encode(&self, solver: &mut Solver) {
        for (sides, lines) in &self.clues {
            subsets(sides, lines + 1).for_each(|some| solver.add_clause(some.map(|edge| -edge)));
            subsets(sides, sides.len() + 1 - lines).for_each(|some| solver.add_clause(some));
        }
        for spokes in &self.spokes {
            let edges: Vec<i32> = spokes.iter().map(|&(edge, _)| edge).collect();
            subsets(&edges, 3).for_each(|some| solver.add_clause(some.map(|edge| -edge)));
            for &alone in &edges {
                solver
                    .add_clause(edges.iter().map(|&edge| if edge == alone { -edge } else { edge }));
            }
        }
        self.marks.iter().for_each(|&mark| solver.add_clause([mark]));
        solver.add_clause(1..=self.edge_count);
    }

    /// The loops of the current model, each as its edges.
    fn loops(&self, solver: &Solver) -> Vec<Vec<i32>> {
        let is_line = |edge| edge > 0 && solver.value(edge) == Some(true);
        let mut unwalked: Vec<bool> = (0..=self.edge_count).map(is_line).collect();
        let walk = |mut vertex: usize| {
            let mut edges = Vec::new();
            while let Some(&(edge, next)) =
                self.spokes[vertex].iter().find(|step| unwalked[step.0 as usize])
            {
                unwalked[edge as usize] = false;
                edges.push(edge);
                vertex = next;
            }
            (!edges.is_empty()).then_some(edges)
        };
        (0..self.spokes.len()).filter_map(walk).collect()
    }

    /// Whether this loop alone solves the puzzle.
    fn is_solved_by(&self, edges: &[i32]) -> bool {
        let mut drawn = vec![false; self.edge_count as usize + 1];
        edges.iter().for_each(|&edge| drawn[edge as usize] = true);
        let is_line = |edge: &i32| drawn[*edge as usize];
        let met = |(sides, lines): &(Vec<i32>, usize)| {
            sides.iter().filter(|e| is_line(e)).count() == *lines
        };
        self.marks.iter().filter(|&&mark| mark > 0).all(is_line) && self.clues.iter().all(met)
    }

    /// The faces within a loop, as a record has them.
    fn inside(&self, lines: &[i32]) -> Value {
        let mut faces_of = vec![Vec::new(); self.edge_count as usize + 1];
        let mut is_line = vec![0; faces_of.len()];
        lines.iter().for_each(|&line| is_line[line as usize] = 1);
        for (face, sides) in self.faces.iter().enumerate() {
            sides.iter().for_each(|&side| faces_of[side as usize].push(face));
        }
        let rim = (0..faces_of.len()).filter(|&edge| faces_of[edge].len() == 1);
        // Edges to cross, each with the colour on this side of it.
        let mut crossings: Vec<_> = rim.map(|edge| (edge, 0)).collect();
        let mut colours = vec![None; self.faces.len()];
        while let Some((edge, near)) = crossings.pop() {
            for &face in &faces_of[edge] {
                if colours[face].is_none() {
                    let colour = *colours[face].insert(near ^ is_line[edge]);
                    crossings.extend(self.faces[face].iter().map(|&side| (side as usize, colour)));
                }
            }
        }
        let row = |row: &[Option<u8>]| row.iter().flatten().map(u8::to_string).collect::<String>();
        self.cols.map_or(json!(colours), |cols| colours.chunks(cols).map(row).collect())
    }

    fn solve(&self, limit: Duration) -> (&'static str, Vec<Vec<i32>>) {
        let (mut solver, mut found) = (Solver::new(), Vec::new());
        let deadline = Instant::now() + limit;
        solver.set_callbacks(Some(Deadline(deadline)));
        self.encode(&mut solver);
        while found.len() < 2 {
            match solver.solve() {
                Some(false) => return (["none", "unique"][found.len()], found),
                Some(true) if Instant::now() < deadline => {}
                _ => return ("unknown", found),
            }
            for edges in self.loops(&solver) {
                solver.add_clause(edges.iter().map(|edge| -edge));
                found.extend(self.is_solved_by(&edges).then_some(edges));
            }
        }
        ("multiple", found)
    }
}

/// Every way to choose `size` of the edges.
fn subsets(edges: &[i32], size: usize) -> impl Iterator<Item = impl Iterator<Item = i32>> {
    let masks = (0..1u32 << edges.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(|mask| (0..edges.len()).filter(move |bit| mask >> bit & 1 == 1).map(|bit| edges[bit]))
}

fn main() -> Result<(), Box<dyn Error>> {
    answer_each(|record, limit| {
        let board = Board::read(record)?;
        let ((verdict, found), seconds) = timed(|| board.solve(limit));
        let [inside, other] = [0, 1].map(|index| found.get(index).map(|lines| board.inside(lines)));
        Some((json!({ "verdict": verdict, "inside": inside, "other": other }), seconds))
    })
}
