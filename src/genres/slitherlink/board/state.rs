//! The board that every strategy works on: marks on a trail, with the work that each mark leaves.
//!
//! Invariant: every node at which a counting or vertex rule applies is in `due`, and every edge
//! between the two ends of a path is in `gaps`, unless it could once have completed a solution.

use std::{collections::VecDeque, sync::Arc};

use super::{
    local::{Site, local_rule},
    paths::{Path, Paths},
    reason::Words,
};
use crate::{
    Mark, Place,
    base::step::Premises,
    reasoning,
    slitherlink::{
        Puzzle,
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
            spots::{SideSet, Spot, SpotNames, Spots, bits},
        },
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Board<G: Shape = Grid> {
    shape: G,
    pub(crate) spots: G::Spots,
    pub(crate) sites: Vec<Site>,
    /// The mark of each edge. Those beyond the rim are crosses.
    pub(crate) marks: Vec<Mark>,
    pub(crate) sides: Vec<<G::Spots as Spots>::Sides>,
    /// Every edge, in the order in which a puzzle stores them.
    pub(crate) edges: Arc<[Spot]>,
    /// The decided edges, oldest first.
    pub(crate) trail: Vec<Spot>,
    /// The length of the trail before each guess that is still open.
    pub(crate) levels: Vec<usize>,
    pub(crate) paths: Paths,
    /// The edges that are lines, oldest first.
    pub(crate) lines: Vec<Spot>,
    /// The first line that closed a loop.
    pub(crate) closed: Option<Spot>,
    /// Where a watcher is looking, while a move is being chosen for them.
    pub(crate) focus: Option<Spot>,
    /// How many lines the clues still lack, summed over all of them.
    pub(super) shortfall: i32,
    /// The sum of all clues.
    pub(crate) clue_total: u32,
    pub(super) due: VecDeque<Spot>,
    pub(super) gaps: Vec<Spot>,
}

impl<G: Shape> Board<G> {
    pub(crate) fn new(puzzle: &Puzzle<G>) -> Self {
        let (grid, spots) = (&puzzle.grid, puzzle.grid.spots());
        let count = spots.spot_count();
        let mut board = Self {
            shape: grid.clone(),
            spots: spots.clone(),
            sites: vec![Site::Beyond; count],
            marks: vec![Mark::Cross; count],
            sides: spots.crossed_sides(),
            edges: spots.edges().collect(),
            trail: Vec::new(),
            levels: Vec::new(),
            paths: Paths::new(count),
            lines: Vec::new(),
            closed: None,
            focus: None,
            shortfall: 0,
            clue_total: 0,
            due: VecDeque::new(),
            gaps: Vec::new(),
        };
        for &spot in board.edges.clone().iter() {
            board.sites[spot] = Site::Edge;
            board.marks[spot] = Mark::Unknown;
            board.toggle_sides(spot, Mark::Cross);
        }
        for vertex in spots.vertices() {
            board.sites[vertex] = Site::Vertex;
        }
        for cell in (0..grid.cell_count() as u32).rev().map(Cell) {
            board.set_clue(spots.cell(cell), puzzle.required_lines(cell));
        }
        for edge in grid.edges().filter(|&edge| puzzle.edges[edge] != Mark::Unknown) {
            board.set(spots.edge(edge), puzzle.edges[edge]);
        }
        board
    }

    /// The marks as [`Place::slot`](crate::Place::slot) indexes them.
    pub(crate) fn slots(&self) -> Vec<Mark> {
        let mut marks = vec![Mark::Unknown; self.cell_count()];
        marks.extend(self.edges.iter().map(|&edge| self.marks[edge]));
        marks
    }

    pub(crate) fn cell_count(&self) -> usize {
        let (rows, cols) = self.spots.size();
        rows * cols
    }

    pub(crate) fn is_full(&self) -> bool {
        self.trail.len() == self.edges.len()
    }

    pub(crate) fn ends(&self, edge: Spot) -> [Spot; 2] {
        self.spots.ends(edge)
    }

    /// The two cells that an edge separates. One may lie beyond the rim.
    pub(crate) fn flanks(&self, edge: Spot) -> [Spot; 2] {
        self.spots.flanks(edge)
    }

    /// Those edges of a node whose bits are set.
    pub(crate) fn edges_of(&self, node: Spot, which: u16) -> impl Iterator<Item = Spot> + use<G> {
        let edges = self.spots.around(node);
        bits(which).map(move |side| edges.as_ref()[side])
    }

    /// The other end of an edge, from a vertex; or its other side, from a cell.
    #[inline(always)]
    pub(crate) fn beyond(&self, edge: Spot, node: Spot) -> Spot {
        self.spots.beyond(edge, node)
    }

    pub(crate) fn set_clue(&mut self, cell: Spot, clue: Option<u8>) {
        let lines = self.sides[cell].lines().count_ones() as i32;
        let lacking = |clue: Option<u8>| clue.map_or(0, |clue| i32::from(clue) - lines);
        self.shortfall += lacking(clue) - lacking(self.sites[cell].clue());
        self.clue_total += u32::from(clue.unwrap_or(0));
        self.clue_total -= u32::from(self.sites[cell].clue().unwrap_or(0));
        self.sites[cell] = Site::of_cell(clue);
        self.review(cell);
    }

    /// Decides an unknown edge.
    pub(crate) fn set(&mut self, edge: Spot, mark: Mark) {
        debug_assert_eq!(self.marks[edge], Mark::Unknown);
        self.marks[edge] = mark;
        self.trail.push(edge);
        self.toggle_sides(edge, mark);
        for node in self.spots.nodes(edge) {
            self.review(node);
        }
        if mark == Mark::Line {
            self.lines.push(edge);
            self.shortfall -= self.clues_beside(edge);
            match self.paths.join(self.ends(edge)) {
                Some(path) => self.gaps.extend(self.gap(path)),
                None => self.closed = self.closed.or(Some(edge)),
            }
        }
    }

    /// Opens a level, to which [`Self::retract`] returns. No rule may be due.
    pub(crate) fn open_level(&mut self) {
        self.levels.push(self.trail.len());
    }

    /// Undoes every mark of the latest level.
    pub(crate) fn retract(&mut self) {
        let length = self.levels.pop().unwrap_or(self.trail.len());
        while self.trail.len() > length
            && let Some(edge) = self.trail.pop()
        {
            let mark = std::mem::replace(&mut self.marks[edge], Mark::Unknown);
            self.toggle_sides(edge, mark);
            if mark == Mark::Line {
                self.lines.pop();
                self.shortfall += self.clues_beside(edge);
                self.paths.undo();
                self.closed = self.closed.filter(|&closer| closer != edge);
            }
        }
        self.due.clear();
        self.gaps.clear();
    }

    /// The unknown edge, if there is one, that would close a path into a loop.
    pub(crate) fn gap(&self, path: Path) -> Option<Spot> {
        let [first, second] = path.ends;
        self.spots.between(first, second).filter(|&gap| self.marks[gap] == Mark::Unknown)
    }

    pub(crate) fn clues_beside(&self, edge: Spot) -> i32 {
        self.flanks(edge).iter().filter(|&&cell| self.sites[cell].clue().is_some()).count() as i32
    }

    fn toggle_sides(&mut self, edge: Spot, mark: Mark) {
        let sides = self.spots.side_numbers(edge);
        for (index, node) in self.spots.nodes(edge).into_iter().enumerate() {
            self.sides[node].toggle(sides[index].into(), mark == Mark::Line);
        }
    }

    /// Queues a node if a rule applies at it.
    pub(crate) fn review(&mut self, node: Spot) {
        if local_rule(self.sites[node], self.sides[node]).is_some() {
            self.due.push_back(node);
        }
    }

    /// The places of these cells and edges, but for those beyond the rim, which go without saying.
    pub(crate) fn places(&self, spots: impl IntoIterator<Item = Spot>) -> Premises {
        let on_board = spots.into_iter().filter(|&spot| self.sites[spot] != Site::Beyond);
        on_board.map(|spot| self.spots.place(spot)).collect()
    }

    pub(crate) fn footprint(&self) -> usize {
        let lists = self.trail.len() + self.lines.len() + self.due.len() + 2 * self.levels.len();
        size_of::<Self>()
            + 2 * self.sites.len()
            + size_of_val(&self.sides[..])
            + 4 * lists
            + self.paths.footprint()
    }
}

impl<G: Shape> reasoning::Board for Board<G> {
    type Wording = Words;

    const MARKS: [Mark; 2] = [Mark::Line, Mark::Cross];

    fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn trail(&self) -> &[Spot] {
        &self.trail
    }

    fn levels(&self) -> &[usize] {
        &self.levels
    }

    fn spots(&self) -> &[Spot] {
        &self.edges
    }

    fn set(&mut self, edge: Spot, mark: Mark) {
        Board::set(self, edge, mark);
    }

    fn place(&self, spot: Spot) -> Place {
        self.spots.place(spot)
    }

    fn spot_at(&self, place: Place) -> Option<Spot> {
        let edge = self.shape.edge_at(place).map(|edge| self.spots.edge(edge));
        edge.or_else(|| Some(self.spots.cell(self.shape.cell_at(place)?)))
    }

    fn distance(&self, first: Spot, second: Spot) -> u16 {
        self.spots.distance(first, second)
    }

    fn wording(&self, at: Spot, about: Spot) -> Words {
        Words::new(self.spots.chart(), [self.sites[at], self.sites[about]])
    }

    fn size(&self) -> (usize, usize) {
        self.spots.size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.slots()
    }
}
