//! The textbook solver's union-find as the lab draws it, and what the step in view did with it.

use serde::Serialize;

use crate::{
    Mark, Place, Step,
    slitherlink::{
        board::{paths::Paths, reason::Reason, state::Board},
        geometry::{
            shape::Shape,
            spots::{Spot, SpotNames},
        },
    },
};

/// The row and column of the cell at whose top left a vertex lies.
type Dot = (u16, u16);

/// The structure after a step. A dot that no line touches is a root by itself, and is left out.
#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct Forest {
    /// In reading order.
    pub(crate) dots: Vec<ForestDot>,
    /// In the order in which the step did them.
    pub(crate) operations: Vec<ForestOperation>,
}

#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct ForestDot {
    pub(crate) dot: (u16, u16),
    /// A root is its own parent.
    pub(crate) parent: (u16, u16),
    pub(crate) root: (u16, u16),
}

#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct ForestOperation {
    pub(crate) edge: Place,
    pub(crate) effect: ForestEffect,
    /// From each end of the edge up to its root, while the edge is not a line.
    pub(crate) finds: [Vec<(u16, u16)>; 2],
    /// The root that is hung under the other, and that other. None if both finds end alike.
    pub(crate) union: Option<((u16, u16), (u16, u16))>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ForestEffect {
    /// A line is drawn. With no union, it closes a loop.
    Drawn,
    /// Both ends have one root, and that loop is not the answer.
    Refused,
    Undone,
}

impl<G: Shape> Board<G> {
    /// `step` is the last that changed this board, if any has.
    pub(super) fn forest(&self, step: Option<&Step<Reason>>) -> Forest {
        let mut vertices: Vec<Spot> = self.lines.iter().flat_map(|&line| self.ends(line)).collect();
        vertices.sort_unstable();
        vertices.dedup();
        let describe = |vertex| {
            let find = self.find_root(&self.paths, vertex);
            let (dot, root) = (find[0], find[find.len() - 1]);
            ForestDot { dot, parent: *find.get(1).unwrap_or(&dot), root }
        };
        let operations = step.map_or(Vec::new(), |step| self.operations(step));
        Forest { dots: vertices.into_iter().map(describe).collect(), operations }
    }

    /// Runs the step's joins again, on a copy of the structure from before them.
    fn operations(&self, step: &Step<Reason>) -> Vec<ForestOperation> {
        let lines_where = |is_line: fn(&crate::Change) -> bool| -> Vec<Spot> {
            step.changes.iter().filter(|c| is_line(c)).map(|c| self.spots.spot_at(c.at)).collect()
        };
        let drawn = lines_where(|change| change.to == Mark::Line);
        let undone = lines_where(|change| change.from == Mark::Line);
        let mut paths = self.paths.clone();
        drawn.iter().for_each(|_| paths.undo());
        let mut join = |&edge: &Spot, effect| self.operation(&mut paths, edge, effect);
        if matches!(step.reason(), "early-loop" | "wrong-loop") {
            return vec![join(&step.reason.at, ForestEffect::Refused)];
        }
        let mut operations: Vec<_> =
            undone.iter().rev().map(|edge| join(edge, ForestEffect::Undone)).collect();
        operations.reverse();
        operations.extend(drawn.iter().map(|edge| join(edge, ForestEffect::Drawn)));
        operations
    }

    fn operation(&self, paths: &mut Paths, edge: Spot, effect: ForestEffect) -> ForestOperation {
        let ends = self.ends(edge);
        let finds = ends.map(|end| self.find_root(paths, end));
        let [first, second] = finds.each_ref().map(|find| find[find.len() - 1]);
        let union = paths.join(ends).map(|_| match self.find_root(paths, ends[0]).last() {
            Some(&root) if root == first => (second, first),
            _ => (first, second),
        });
        ForestOperation { edge: self.spots.place(edge), effect, finds, union }
    }

    fn find_root(&self, paths: &Paths, vertex: Spot) -> Vec<Dot> {
        paths.ancestry(vertex).map(|vertex| self.spots.dot_position(vertex)).collect()
    }
}
