//! The shortest ways from one cell to those whose colours are related to it: over marked edges, and
//! over the links that clues make only where marks alone will not do.

use super::{EXTERIOR, finder::Colours};
use crate::{
    Mark,
    slitherlink::{
        board::{local::Site, state::Board},
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

/// How a walk came to a cell.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Start,
    Edge(Spot),
    Link(usize),
}

/// What a walk may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Means {
    Crosses,
    /// Lines, crosses, and this many of the oldest links.
    MarksAndLinks(usize),
}

/// A breadth-first tree of cells, in which all those beyond the rim are one.
#[derive(Default)]
pub(crate) struct Walk {
    reached: Vec<(Spot, Way)>,
    /// Where each cell is in `reached`, counted from one.
    numbers: Vec<u32>,
}

pub(super) fn node(board: &Board<impl Shape>, cell: Spot) -> Spot {
    if board.sites[cell] == Site::Beyond { EXTERIOR } else { cell }
}

impl Walk {
    pub(super) fn way_to(&self, node: Spot) -> Way {
        self.reached[self.numbers[node] as usize - 1].1
    }

    /// Starts afresh, and stops at the first cell that it is looking for.
    pub(super) fn explore(
        &mut self,
        (board, colours): (&Board<impl Shape>, &Colours),
        from: Spot,
        is_goal: &dyn Fn(Spot) -> bool,
        means: Means,
    ) -> Option<Spot> {
        if self.numbers.is_empty() {
            self.numbers = vec![0; board.sites.len()];
        }
        self.reached.drain(..).for_each(|(cell, _)| self.numbers[cell] = 0);
        self.enter(board, [from; 2], Way::Start);
        let link_limit = if let Means::MarksAndLinks(count) = means { count } else { 0 };
        let (mut done, mut edges, mut links) = (0, Vec::new(), Vec::new());
        let mut judged = 0;
        loop {
            let mut newest = self.reached[judged..].iter().map(|&(cell, _)| cell);
            if let Some(goal) = newest.find(|&cell| is_goal(cell)) {
                return Some(goal);
            }
            judged = self.reached.len();
            let &(cell, _) = self.reached.get(done)?;
            match cell {
                EXTERIOR => edges.extend(board.spots.rim()),
                _ => edges.extend(board.spots.around(cell)),
            }
            for edge in edges.drain(..) {
                let flanks = board.flanks(edge);
                if may_cross(board, colours, edge, means) {
                    self.enter(board, flanks, Way::Edge(edge));
                }
                let neighbour = flanks[usize::from(node(board, flanks[0]) == cell)];
                let ends_here = |index: usize| {
                    colours.links[index].cells.contains(&board.beyond(edge, neighbour))
                };
                links.extend(
                    colours.links_at(neighbour).filter(|&i| i < link_limit && ends_here(i)),
                );
            }
            done += 1;
            // A step may rest on thousands of links, so the support of one is not sought far afield.
            if done == self.reached.len() || (link_limit < usize::MAX && done % 16 == 0) {
                for index in links.drain(..) {
                    self.enter(board, colours.links[index].cells, Way::Link(index));
                }
            }
        }
    }

    fn enter(&mut self, board: &Board<impl Shape>, ends: [Spot; 2], way: Way) {
        for cell in ends.map(|cell| node(board, cell)) {
            if self.numbers[cell] == 0 {
                self.reached.push((cell, way));
                self.numbers[cell] = self.reached.len() as u32;
            }
        }
    }
}

/// A mark that contradicts the colours is the thing to explain, and so no part of a walk.
fn may_cross(board: &Board<impl Shape>, colours: &Colours, edge: Spot, means: Means) -> bool {
    let [first, second] = board.flanks(edge).map(|cell| colours.of(cell));
    match (board.marks[edge], first.differs_from(second)) {
        (Mark::Cross, Some(false)) => true,
        (Mark::Line, Some(true)) => means != Means::Crosses,
        _ => false,
    }
}
