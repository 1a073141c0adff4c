//! The two edges left at a bare dot go together, and are crosses if they would close a loop early.
//!
//! Counting regions finds these too, so this is looked for only when moves are weighed.

use super::{explain_cuts::suppose_ring, survey::Layout};
use crate::{
    Mark,
    reasoning::Board as _,
    slitherlink::{
        board::{
            script::{Explainer, Script},
            state::Board,
        },
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, Spots},
        },
        human::argument::{Argument, Justification},
    },
};

#[derive(Debug)]
struct BothOrNeither {
    dot: Spot,
    edges: Vec<Spot>,
    crosses: Vec<Spot>,
    /// The lines that are there already.
    ring: Vec<Spot>,
    witness: Spot,
}

impl BothOrNeither {
    fn at(board: &Board<impl Shape>, dot: Spot) -> Option<Self> {
        let sides = board.sides[dot];
        if sides.lines() != 0 || sides.unknown().count_ones() != 2 {
            return None;
        }
        let edges: Vec<_> = board.edges_of(dot, sides.unknown()).collect();
        let [first, second] = [0, 1].map(|at| board.beyond(edges[at], dot));
        let ends = board.paths.through(first).ends;
        if ends != [first, second] && ends != [second, first] {
            return None;
        }
        let line = board.edges_of(first, board.sides[first].lines()).next()?;
        let (mut ring, mut end) = (vec![line], board.beyond(line, first));
        while end != second {
            let mut lines = board.edges_of(end, board.sides[end].lines());
            let next = lines.find(|next| Some(next) != ring.last())?;
            ring.push(next);
            end = board.beyond(next, end);
        }
        let witness = board.objection(dot, &[&ring[..], &edges].concat())?;
        let crosses = board.edges_of(dot, sides.crosses()).collect();
        Some(Self { dot, edges, crosses, ring, witness })
    }
}

pub(crate) fn find_all(board: &Board<impl Shape>) -> Vec<Argument<Layout>> {
    let found = board.spots.vertices().filter_map(|dot| BothOrNeither::at(board, dot));
    let argument = |found: BothOrNeither| Argument {
        cause: Layout::BothOrNeither(found.dot),
        conclusions: found.edges.iter().map(|&edge| (edge, Mark::Cross)).collect(),
    };
    found.map(argument).collect()
}

pub(super) fn explain(board: &Board<impl Shape>, dot: Spot) -> Justification {
    let found = BothOrNeither::at(board, dot).expect("it was found on this board");
    let grounds = [&found.crosses[..], &found.ring, &[found.witness]].concat();
    let is_clue = board.sites[found.witness].clue().is_some();
    let key = if is_clue { "both-or-neither.clue" } else { "both-or-neither" };
    let reason = board.reason_about(key, dot, found.witness);
    Justification { reason, grounds, explainer: Box::new(found) }
}

impl Explainer for BothOrNeither {
    fn tell(&self, script: &mut Script) {
        script.beat("beat.two-left").at(self.dot).show(&self.crosses).gate(&self.edges);
        suppose_ring(script, &self.edges, &self.ring, self.witness);
        script.beat("beat.so-crosses").conclude();
    }

    fn load(&self) -> u32 {
        6 + self.ring.len() as u32 / 12
    }
}
