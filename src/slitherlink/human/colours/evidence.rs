//! Why two cells are related: the shortest walk between them over marked edges, and over the links
//! that clues make only where marks alone will not do.

use smallvec::SmallVec;

use super::{Colours, EXTERIOR, Link};
use crate::{
    Mark,
    slitherlink::trace::{
        board::{Board, Site},
        lattice::Spot,
    },
    step::Figure,
};

/// How a walk came to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Unreached,
    Start,
    Edge(Spot),
    Link(u32),
}

/// A breadth-first tree of cells, in which all those beyond the rim are one.
pub(crate) struct Walk(Vec<Way>);

/// What a walk may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Crosses,
    /// Lines, crosses, and this many of the oldest links.
    MarksAndLinks(usize),
}

/// Gathers the clues and edges behind an argument, each once, and the cells to shade.
pub(crate) struct Evidence<'a> {
    board: &'a Board,
    colours: &'a Colours,
    pub(crate) grounds: Vec<Spot>,
    cited: Vec<bool>,
    proved_links: Vec<bool>,
    /// The cells walked over, but for those that only support a link.
    pub(crate) walked: Vec<Spot>,
    pub(super) by_rim: bool,
    pub(super) lines: u32,
    /// The links walked over.
    pub(super) links: Vec<Link>,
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
        let mut unproved = Vec::new();
        self.follow(walk, cell, &mut unproved, true);
        while let Some(index) = unproved.pop() {
            let Link { clue, support, .. } = self.colours.links[index];
            self.cite(clue);
            if let Some([from, to]) = support {
                let walk = self.walk(from, Some(to), Means::MarksAndLinks(index));
                self.follow(&walk, to, &mut unproved, false);
            } else {
                let cells = self.colours.links[index].cells;
                let others = self
                    .board
                    .edges_of(clue, 15)
                    .filter(|side| !cells.contains(&side.beyond(clue)));
                others.for_each(|side| self.cite(side));
            }
        }
    }

    fn follow(&mut self, walk: &Walk, cell: Spot, unproved: &mut Vec<usize>, is_shown: bool) {
        let mut cell = self.node(cell);
        loop {
            if is_shown {
                self.by_rim |= cell == EXTERIOR;
                self.walked.push(cell);
            }
            let ends = match walk.0[cell] {
                Way::Start => return,
                Way::Unreached => unreachable!("related cells have a walk between them"),
                Way::Edge(edge) => {
                    self.lines += u32::from(self.board.marks[edge] == Mark::Line);
                    self.cite(edge);
                    self.board.flanks(edge)
                }
                Way::Link(index) => {
                    let link = self.colours.links[index as usize];
                    self.links.extend(is_shown.then_some(link));
                    if !std::mem::replace(&mut self.proved_links[index as usize], true) {
                        unproved.push(index as usize);
                    }
                    link.cells
                }
            };
            cell = self.node(ends[usize::from(self.node(ends[0]) == cell)]);
        }
    }

    fn node(&self, cell: Spot) -> Spot {
        if self.board.sites[cell] == Site::Beyond { EXTERIOR } else { cell }
    }

    fn walk(&self, from: Spot, to: Option<Spot>, means: Means) -> Walk {
        let (board, from, to) = (self.board, self.node(from), to.map(|to| self.node(to)));
        let links = match means {
            Means::Crosses => &[],
            Means::MarksAndLinks(count) => {
                &self.colours.links[..count.min(self.proved_links.len())]
            }
        };
        let mut ways = vec![Way::Unreached; board.sites.len()];
        ways[from] = Way::Start;
        let (mut queue, mut done) = (vec![from], 0);
        let enter = |ways: &mut Vec<Way>, queue: &mut Vec<Spot>, ends: [Spot; 2], way| {
            for cell in ends.map(|cell| self.node(cell)) {
                if ways[cell] == Way::Unreached {
                    ways[cell] = way;
                    queue.push(cell);
                }
            }
        };
        while done < queue.len() && to.is_none_or(|to| ways[to] == Way::Unreached) {
            let around = self.edges_round(queue[done]);
            for edge in around.into_iter().filter(|&edge| self.may_cross(edge, means)) {
                enter(&mut ways, &mut queue, board.flanks(edge), Way::Edge(edge));
            }
            done += 1;
            if done == queue.len() {
                let reached = |link: &Link| {
                    link.cells.iter().any(|&end| ways[self.node(end)] != Way::Unreached)
                };
                let onward: Vec<_> =
                    links.iter().zip(0..).filter(|(link, _)| reached(link)).collect();
                for (link, index) in onward {
                    enter(&mut ways, &mut queue, link.cells, Way::Link(index));
                }
            }
        }
        Walk(ways)
    }

    fn edges_round(&self, cell: Spot) -> SmallVec<[Spot; 4]> {
        let board = self.board;
        if cell != EXTERIOR {
            return board.lattice.around(cell).into();
        }
        board.lattice.rim().collect()
    }

    /// A mark that contradicts the colours is the thing to explain, and so no part of the walk.
    fn may_cross(&self, edge: Spot, means: Means) -> bool {
        let [first, second] = self.board.flanks(edge).map(|cell| self.colours.of(cell));
        match (self.board.marks[edge], first.differs_from(second)) {
            (Mark::Cross, Some(false)) => true,
            (Mark::Line, Some(true)) => means != Means::Crosses,
            _ => false,
        }
    }

    /// The cells walked over, as a region for each tone.
    pub(crate) fn shading(&self, tone_of: &dyn Fn(Spot) -> u8) -> Vec<Figure> {
        let mut tones = [Vec::new(), Vec::new()];
        let mut shaded = vec![false; self.cited.len()];
        for &cell in self.walked.iter().filter(|&&cell| self.node(cell) != EXTERIOR) {
            if !std::mem::replace(&mut shaded[cell], true) {
                tones[usize::from(tone_of(cell))].push(self.board.lattice.place(cell));
            }
        }
        let regions = tones.into_iter().zip(0..).filter(|(cells, _)| !cells.is_empty());
        regions.map(|(cells, tone)| Figure::Region { cells, tone }).collect()
    }
}
