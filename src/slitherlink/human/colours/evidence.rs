//! Gathers the clues and edges behind an argument about colours, each once, and the cells to shade.

use super::{
    EXTERIOR,
    finder::{ColourLink, Colours},
    walk::{Means, Walk, Way, node},
};
use crate::{
    Mark,
    base::step::Figure,
    slitherlink::{board::state::Board, geometry::lattice::Spot},
};

pub(crate) struct Evidence<'a> {
    board: &'a Board,
    colours: &'a Colours,
    pub(crate) grounds: Vec<Spot>,
    cited: Vec<bool>,
    proved_links: Vec<bool>,
    /// The cells walked over, but for those of another class that support a link.
    pub(crate) walked: Vec<Spot>,
    pub(super) by_rim: bool,
    pub(super) lines: u32,
    /// The links walked over.
    pub(super) links: Vec<ColourLink>,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(board: &'a Board, colours: &'a Colours) -> Self {
        let (cited, proved_links) =
            (vec![false; board.sites.len()], vec![false; colours.links.len()]);
        let (grounds, walked, links) = Default::default();
        Self {
            board,
            colours,
            grounds,
            cited,
            proved_links,
            walked,
            by_rim: false,
            lines: 0,
            links,
        }
    }

    pub(crate) fn cite(&mut self, spot: Spot) {
        if !std::mem::replace(&mut self.cited[spot], true) {
            self.grounds.push(spot);
        }
    }

    /// Shows how the colours of two cells are related.
    pub(super) fn relate(&mut self, [from, to]: [Spot; 2]) {
        self.trace(&self.walk(from, Some(to), Means::MarksAndLinks(usize::MAX)), to);
    }

    /// For [`Self::trace`] to show that a cell is inside or outside.
    pub(crate) fn walk_from_rim(&self) -> Walk {
        self.walk(EXTERIOR, None, Means::MarksAndLinks(usize::MAX))
    }

    /// For [`Self::trace`] to show that crosses join a cell to this one.
    pub(crate) fn walk_over_crosses(&self, from: Spot) -> Walk {
        self.walk(from, None, Means::Crosses)
    }

    /// Cites the way from a cell back to the start of a walk, and the support of its links.
    pub(crate) fn trace(&mut self, walk: &Walk, cell: Spot) {
        let (mut unproved, mut aside) = (Vec::new(), Walk::default());
        self.follow(walk, cell, &mut unproved, true);
        while let Some(index) = unproved.pop() {
            let ColourLink { clue, cells, support } = self.colours.links[index];
            self.cite(clue);
            if let Some([from, to]) = support {
                aside.explore(
                    (self.board, self.colours),
                    from,
                    Some(to),
                    Means::MarksAndLinks(index),
                );
                // Two shades can show only one class.
                let is_shown = self.colours.of(to).root() == self.colours.of(cell).root();
                self.follow(&aside, to, &mut unproved, is_shown);
            } else {
                let others = self
                    .board
                    .edges_of(clue, 15)
                    .filter(|side| !cells.contains(&side.beyond(clue)));
                others.for_each(|side| self.cite(side));
            }
        }
    }

    fn follow(&mut self, walk: &Walk, cell: Spot, unproved: &mut Vec<usize>, is_shown: bool) {
        let mut cell = node(self.board, cell);
        loop {
            if is_shown {
                self.by_rim |= cell == EXTERIOR;
                self.walked.push(cell);
            }
            let ends = match walk.way_to(cell) {
                Way::Start => return,
                Way::Edge(edge) => {
                    self.lines += u32::from(self.board.marks[edge] == Mark::Line);
                    self.cite(edge);
                    self.board.flanks(edge)
                }
                Way::Link(index) => {
                    let link = self.colours.links[index];
                    self.links.extend(is_shown.then_some(link));
                    if !std::mem::replace(&mut self.proved_links[index], true) {
                        unproved.push(index);
                    }
                    link.cells
                }
            };
            cell = node(self.board, ends[usize::from(node(self.board, ends[0]) == cell)]);
        }
    }

    fn walk(&self, from: Spot, to: Option<Spot>, means: Means) -> Walk {
        let mut walk = Walk::default();
        walk.explore((self.board, self.colours), from, to, means);
        walk
    }

    /// The cells walked over, as a region for each tone.
    pub(crate) fn shading(&self, tone_of: &dyn Fn(Spot) -> u8) -> Vec<Figure> {
        let mut tones = [Vec::new(), Vec::new()];
        let mut shaded = vec![false; self.cited.len()];
        for &cell in self.walked.iter().filter(|&&cell| node(self.board, cell) != EXTERIOR) {
            if !std::mem::replace(&mut shaded[cell], true) {
                tones[usize::from(tone_of(cell))].push(self.board.lattice.place(cell));
            }
        }
        let regions = tones.into_iter().zip(0..).filter(|(cells, _)| !cells.is_empty());
        regions.map(|(cells, tone)| Figure::Region { cells, tone }).collect()
    }
}
