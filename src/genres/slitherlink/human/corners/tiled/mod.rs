//! Corner counts on other tilings, where they do not run along diagonals.
//!
//! A corner belongs to a face and to a dot. Each strikes out the counts that it cannot be drawn
//! with, given its other corners, and so passes news to its neighbours. The counts are kept with a
//! log of who narrowed them, from which an justification is traced back.

mod explain;

use std::task::Poll;

use crate::{
    reasoning::{Grade, Technique},
    slitherlink::{
        board::{
            local::Site,
            ring::{Counts, Ring, corners_within},
            state::Board,
        },
        geometry::{
            spots::{SideSet, Spot, Spots, bits},
            tiled::Tiled,
        },
        human::{
            argument::{Argument, Conclusions, Justification, line_if},
            catalogue::TILED_TECHNIQUES,
            deducer::{Family, Found},
            repertoire::Local,
            worklist::Worklist,
        },
    },
};

/// The node at which counts decide an edge, or clash.
pub(crate) struct Sink {
    node: Spot,
    /// The one corner that it takes, if the marks at that dot tell enough.
    only: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Narrowing {
    corner: u32,
    by: Spot,
    counts: Counts,
    /// The one before at the same corner, counted from one.
    earlier: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct CornerCounts {
    /// For each corner, what it may hold and its latest narrowing, counted from one.
    corners: Vec<(Counts, u32)>,
    log: Vec<Narrowing>,
    /// The length of the log at each open level.
    levels: Vec<usize>,
    /// The clues to try with one corner at a time, and the clues and dots to try with all.
    clues: Worklist,
    nodes: Worklist,
}

/// A bit for each corner of a node that has two open sides.
#[inline]
fn open_corners(board: &Board<Tiled>, node: Spot) -> u16 {
    corners_within(board.sides[node].unknown(), board.spots.ring(node).len())
}

/// What a dot's marks allow in a corner with two open sides.
#[inline]
fn by_marks_at(board: &Board<Tiled>, dot: Spot) -> Counts {
    let (lines, open) = (board.sides[dot].lines(), board.sides[dot].unknown());
    match (lines.count_ones(), open.count_ones()) {
        (0, 2) => Counts::EVEN,
        (1, 2) => Counts::ONE,
        (1, _) => Counts::AT_MOST_ONE,
        _ => Counts::ANY,
    }
}

/// Whether a clue has just one line left to place, or just one cross.
#[inline]
fn is_tight(board: &Board<Tiled>, cell: Spot) -> bool {
    let (Some(clue), sides) = (board.sites[cell].clue(), board.sides[cell]) else { return false };
    let lines_left = i32::from(clue) - sides.lines().count_ones() as i32;
    let crosses_left = sides.unknown().count_ones() as i32 - lines_left;
    lines_left.min(crosses_left) == 1
}

/// The lines that are forced, or else the crosses.
fn conclude(board: &Board<Tiled>, sink: Sink, left: &Ring) -> Option<Argument<Sink>> {
    if left.is_impossible() {
        return Some(Argument { cause: sink, conclusions: Conclusions::new() });
    }
    let [lines, crosses] = left.may_be.map(|may_be| board.sides[sink.node].unknown() & !may_be);
    let (decided, mark) = (if lines != 0 { lines } else { crosses }, line_if(lines != 0));
    (decided != 0).then(|| Argument {
        conclusions: board.edges_of(sink.node, decided).map(|edge| (edge, mark)).collect(),
        cause: sink,
    })
}

fn try_each_corner(board: &Board<Tiled>, node: Spot) -> Option<Argument<Sink>> {
    if !is_tight(board, node) {
        return None;
    }
    bits(open_corners(board, node)).find_map(|corner| {
        let counts = by_marks_at(board, board.spots.corners(node)[corner].partner);
        if counts == Counts::ANY {
            return None;
        }
        let mut ring = Ring::at(board, node);
        ring.corners[corner] = counts;
        conclude(board, Sink { node, only: Some(corner) }, &ring.narrowed())
    })
}

impl CornerCounts {
    fn try_all_corners(&mut self, board: &Board<Tiled>, node: Spot) -> Option<Argument<Sink>> {
        let (corners, mut ring) = (board.spots.corners(node), Ring::at(board, node));
        let mut common = Counts::ANY;
        for (counts, corner) in ring.corners.iter_mut().zip(corners) {
            *counts = self.corners[corner.number as usize].0;
            common = common.and(*counts);
        }
        let mut left = ring;
        if common != Counts::ANY || is_tight(board, node) {
            left = ring.narrowed();
            if let found @ Some(_) = conclude(board, Sink { node, only: None }, &left) {
                return found;
            }
        } else if board.sites[node] == Site::Vertex {
            left.corners.fill(by_marks_at(board, node));
        }
        for at in bits(open_corners(board, node)).filter(|&at| left.corners[at] != ring.corners[at])
        {
            let (partner, corner, counts) =
                (corners[at].partner, corners[at].number, left.corners[at]);
            if board.sites[partner] <= Site::Vertex {
                let now = (counts, self.log.len() as u32 + 1);
                let (_, earlier) = std::mem::replace(&mut self.corners[corner as usize], now);
                self.log.push(Narrowing { corner, by: node, counts, earlier });
                self.nodes.add(partner);
            }
        }
        None
    }

    fn find_easy(&mut self, board: &Board<Tiled>, fuel: &mut i64) -> Found<Sink> {
        self.clues.catch_up(board);
        self.clues.search(board, fuel, 1, |cell, _| try_each_corner(board, cell))
    }

    fn find_medium(&mut self, board: &Board<Tiled>, fuel: &mut i64) -> Found<Sink> {
        for &edge in &board.trail[self.nodes.seen..] {
            let nodes = board.spots.nodes(edge).into_iter();
            nodes.filter(|&at| board.sites[at] <= Site::Vertex).for_each(|at| self.nodes.add(at));
        }
        self.nodes.seen = board.trail.len();
        while let Some(node) = self.nodes.pop(board) {
            if board.sides[node].unknown() == 0 {
                continue;
            }
            if let Some(argument) = self.try_all_corners(board, node) {
                self.nodes.add(node);
                return Poll::Ready(Some(argument));
            }
            *fuel -= 2;
            if *fuel < 0 {
                return Poll::Pending;
            }
        }
        Poll::Ready(None)
    }
}

impl Local<Tiled> for CornerCounts {
    type Cause = Sink;

    const TECHNIQUES: &'static [Technique] = TILED_TECHNIQUES;

    fn new(board: &Board<Tiled>) -> Self {
        let corners = vec![(Counts::ANY, 0); board.spots.corner_count()];
        let (clues, mut nodes) = (Worklist::new(board), Worklist::new(board));
        board.spots.vertices().for_each(|dot| nodes.add(dot));
        Self { corners, log: Vec::new(), levels: Vec::new(), clues, nodes }
    }

    fn notice_clue(&mut self, board: &Board<Tiled>, cell: Spot) {
        self.clues.add(cell);
        self.nodes.add(cell);
        board.spots.corners(cell).iter().for_each(|corner| self.nodes.add(corner.partner));
    }

    fn open_level(&mut self) {
        self.levels.push(self.log.len());
    }

    fn retract(&mut self, length: usize) {
        let kept = self.levels.pop().unwrap_or(0);
        while self.log.len() > kept
            && let Some(Narrowing { corner, earlier, .. }) = self.log.pop()
        {
            let before = earlier.checked_sub(1).map(|index| self.log[index as usize].counts);
            self.corners[corner as usize] = (before.unwrap_or(Counts::ANY), earlier);
        }
        self.clues.rewind(length);
        self.nodes.rewind(length);
    }

    fn find(&mut self, board: &Board<Tiled>, last: Family, fuel: &mut i64) -> Found<Sink> {
        match self.find_easy(board, fuel) {
            Poll::Ready(None) if last >= Family::Corners => self.find_medium(board, fuel),
            found => found,
        }
    }

    fn find_all(&mut self, board: &Board<Tiled>, family: Family) -> Vec<Argument<Sink>> {
        let mut found: Vec<Argument<Sink>> = Vec::new();
        if family == Family::FirstPatterns {
            found.extend(board.spots.cells().filter_map(|cell| try_each_corner(board, cell)));
        }
        let mut is_sink = vec![false; board.sites.len()];
        while family == Family::Corners
            && let Poll::Ready(Some(argument)) = self.find_medium(board, &mut { i64::MAX })
        {
            self.nodes.pop(board);
            if !std::mem::replace(&mut is_sink[argument.cause.node], true) {
                found.push(argument);
            }
        }
        found
    }

    fn explain(
        &self,
        board: &Board<Tiled>,
        sink: &Sink,
        conclusions: &Conclusions,
    ) -> (Grade, Justification) {
        explain::explain(board, self, sink, conclusions)
    }

    fn footprint(&self) -> usize {
        size_of_val(&self.corners[..]) + size_of_val(&self.log[..]) + 2 * self.nodes.footprint()
    }
}
