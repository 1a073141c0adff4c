//! Gathers the clues and edges behind an argument about colours, each once, and the walks over them.

use super::{
    EXTERIOR,
    finder::{ColourLink, Colours},
    shading::{Hop, Lemma, Over, Shading},
    walk::{Means, Walk, Way, node},
};
use crate::{
    Mark,
    slitherlink::{
        board::state::Board,
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

const ANY_MEANS: Means = Means::MarksAndLinks(usize::MAX);

pub(crate) struct Evidence<'a, G: Shape> {
    board: &'a Board<G>,
    colours: &'a Colours,
    pub(crate) grounds: Vec<Spot>,
    pub(crate) shading: Shading,
    cited: Vec<bool>,
    proved_links: Vec<bool>,
    /// The cells that are already shown to be inside or outside.
    placed: Vec<bool>,
    walk: Walk,
    /// What the walks took, which gives the argument its name.
    pub(super) by_rim: bool,
    pub(super) lines: u32,
    pub(super) links: Vec<ColourLink>,
}

impl<'a, G: Shape> Evidence<'a, G> {
    pub(crate) fn new(board: &'a Board<G>, colours: &'a Colours) -> Self {
        Self {
            board,
            colours,
            grounds: Vec::new(),
            shading: Shading::default(),
            cited: vec![false; board.sites.len()],
            proved_links: vec![false; colours.links.len()],
            placed: Vec::new(),
            walk: Walk::default(),
            by_rim: false,
            lines: 0,
            links: Vec::new(),
        }
    }

    pub(crate) fn cite(&mut self, spot: Spot) {
        if !std::mem::replace(&mut self.cited[spot], true) {
            self.grounds.push(spot);
        }
    }

    fn explore(&mut self, from: Spot, to: Spot, means: Means) {
        let to = node(self.board, to);
        self.walk.explore((self.board, self.colours), from, &|cell| cell == to, means);
    }

    /// Shows how the colours of two cells are related.
    pub(super) fn relate(&mut self, [from, to]: [Spot; 2]) {
        self.explore(from, to, ANY_MEANS);
        self.trace(to);
    }

    /// Shows that a cell is inside or outside, from the rim or from the nearest cell shown before.
    pub(crate) fn place(&mut self, cell: Spot) {
        self.placed.resize(self.cited.len(), false);
        self.placed[EXTERIOR] = true;
        let (board, placed) = (self.board, &self.placed);
        let known = self.walk.explore((board, self.colours), cell, &|at| placed[at], ANY_MEANS);
        self.trace(known.expect("the cell's colour is known"));
        for hop in self.shading.walks.last().into_iter().flatten() {
            self.placed[node(board, hop.to)] = true;
        }
    }

    /// The crosses that join cells to `from`, each once, in hops that lead away from it.
    pub(crate) fn join(&mut self, from: Spot, cells: &[Spot]) -> Vec<Hop> {
        self.walk.explore((self.board, self.colours), from, &|_| false, Means::Crosses);
        let mut tree = Vec::new();
        for &cell in cells {
            let known = self.grounds.len();
            let mut hops = self.follow(cell, &mut Vec::new(), false);
            hops.truncate(self.grounds.len() - known);
            tree.extend(hops.into_iter().rev().map(Hop::reversed));
        }
        tree
    }

    /// Cites the way from a cell back to the start of the walk, and the support of its links.
    fn trace(&mut self, cell: Spot) {
        let (board, mut unproved) = (self.board, Vec::new());
        let hops = self.follow(cell, &mut unproved, true);
        while let Some(index) = unproved.pop() {
            let ColourLink { clue, cells, support } = self.colours.links[index];
            self.cite(clue);
            if let Some(pair) = support {
                self.explore(pair[0], pair[1], Means::MarksAndLinks(index));
                let counts = self.colours.of(pair[1]).root() == self.colours.of(cell).root();
                let hops = self.follow(pair[1], &mut unproved, counts);
                self.shading.lemmas.push(Lemma { index, clue, cells, pair, hops });
            } else {
                let sides = self.board.spots.around(clue).into_iter();
                let others = sides.filter(|&side| !cells.contains(&board.beyond(side, clue)));
                others.for_each(|side| self.cite(side));
            }
        }
        self.shading.walks.push(hops);
    }

    /// `counts` says whether the walk has a say in the argument's name.
    fn follow(&mut self, cell: Spot, unproved: &mut Vec<usize>, counts: bool) -> Vec<Hop> {
        let (board, mut hops) = (self.board, Vec::new());
        let mut cell = node(board, cell);
        loop {
            self.by_rim |= counts && cell == EXTERIOR;
            let ([from, to], via, over) = match self.walk.way_to(cell) {
                Way::Start => return hops,
                Way::Edge(edge) => {
                    let is_line = board.marks[edge] == Mark::Line;
                    self.lines += u32::from(is_line);
                    self.cite(edge);
                    (board.flanks(edge), edge, if is_line { Over::Line } else { Over::Cross })
                }
                Way::Link(index) => {
                    let link = self.colours.links[index];
                    self.links.extend(counts.then_some(link));
                    if !std::mem::replace(&mut self.proved_links[index], true) {
                        unproved.push(index);
                    }
                    (link.cells, link.clue, link.support.map_or(Over::Clue, |_| Over::Lemma))
                }
            };
            let hop = Hop { from, to, via, over };
            let hop = if node(board, from) == cell { hop } else { hop.reversed() };
            cell = node(board, hop.to);
            hops.push(hop);
        }
    }
}
