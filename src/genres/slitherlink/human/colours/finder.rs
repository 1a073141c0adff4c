//! Keeps the colours up to date with the marks, and finds what they decide.

use std::task::Poll;

use super::classes::{Classes, Colour};
use crate::{
    Mark,
    slitherlink::{
        board::state::Board,
        geometry::{
            shape::Shape,
            spots::{MOST_SIDES, SideSet, Spot, SpotNames, Spots, bits},
        },
        human::{
            argument::{Argument, line_if, opposite},
            worklist::Worklist,
        },
    },
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sighting {
    /// The cells on either side of this edge are related.
    Across(Spot),
    /// Two neighbours of a clue are related.
    Neighbours { clue: Spot, pair: [Spot; 2] },
    /// Each pair of diagonal cells at this dot is of one colour.
    Checkerboard(Spot),
}

/// Two neighbours of a clue, which it forces to differ.
#[derive(Clone, Copy, Debug)]
pub(super) struct ColourLink {
    pub(super) clue: Spot,
    pub(super) cells: [Spot; 2],
    /// For a 2 with no marks, two neighbours that were related before. Otherwise the clue has
    /// only the two sides left, and one line to put on them.
    pub(super) support: Option<[Spot; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Colours {
    classes: Classes,
    pub(super) links: Vec<ColourLink>,
    /// Chains the links of each clue: its newest, and for each link the one before, counted from one.
    newest_link: Vec<u32>,
    earlier_link: Vec<u32>,
    /// How many links there were at each open level.
    levels: Vec<usize>,
    worklist: Worklist,
}

impl Colours {
    pub(crate) fn new(board: &Board<impl Shape>) -> Self {
        let (classes, worklist) = (Classes::new(board), Worklist::new(board));
        let (links, earlier_link, levels) = Default::default();
        let newest_link = vec![0; board.sites.len()];
        Self { classes, links, newest_link, earlier_link, levels, worklist }
    }

    pub(crate) fn of(&self, cell: Spot) -> Colour {
        self.classes.colour(cell)
    }

    pub(crate) fn notice_clue(&mut self, cell: Spot) {
        self.worklist.add(cell);
    }

    pub(crate) fn open_level(&mut self) {
        self.classes.open_level();
        self.levels.push(self.links.len());
    }

    pub(crate) fn retract(&mut self) {
        self.classes.retract();
        let count = self.levels.pop().unwrap_or(0);
        for (link, earlier) in self.links.drain(count..).zip(self.earlier_link.drain(count..)).rev()
        {
            self.newest_link[link.clue] = earlier;
        }
        self.worklist.rewind(0);
    }

    pub(crate) fn find(
        &mut self,
        board: &Board<impl Shape>,
        fuel: &mut i64,
    ) -> Poll<Option<Argument<Sighting>>> {
        loop {
            if let Some(&edge) = board.trail.get(self.classes.seen) {
                let (flanks, mark) = (board.flanks(edge), board.marks[edge]);
                if !self.relate(board, flanks, mark == Mark::Line) {
                    let clash = argument(Sighting::Across(edge), [edge], opposite(mark));
                    return Poll::Ready(Some(clash));
                }
                self.classes.seen += 1;
                flanks.into_iter().for_each(|cell| watch_clue(board, &mut self.worklist, cell));
            } else if let Some(cell) = self.worklist.pop(board) {
                if let Some(argument) = self.look_at(board, cell) {
                    self.worklist.add(cell);
                    return Poll::Ready(Some(argument));
                }
            } else {
                return Poll::Ready(None);
            }
            *fuel -= 1;
            if *fuel < 0 {
                return Poll::Pending;
            }
        }
    }

    /// What each cell has to offer, of which nothing is marked. The colours are of no more use for
    /// finding afterwards, only for explaining.
    pub(crate) fn find_all(&mut self, board: &Board<impl Shape>) -> Vec<Argument<Sighting>> {
        let mut found = Vec::new();
        while let Poll::Ready(Some(argument)) = self.find(board, &mut { i64::MAX }) {
            self.worklist.pop(board);
            found.push(argument);
        }
        found
    }

    fn relate(&mut self, board: &Board<impl Shape>, cells: [Spot; 2], differ: bool) -> bool {
        self.classes.relate(cells, differ, |cell| {
            let open = board.sides[cell].unknown();
            if open != 0 {
                for edge in board.edges_of(cell, open) {
                    watch_clue(board, &mut self.worklist, board.beyond(edge, cell));
                }
                self.worklist.add(cell);
            }
        })
    }

    fn look_at(&mut self, board: &Board<impl Shape>, cell: Spot) -> Option<Argument<Sighting>> {
        let (open, ring) = (board.sides[cell].unknown(), board.spots.around(cell));
        let (own, edges) = (self.of(cell), ring.as_ref());
        let mut colours = [own; MOST_SIDES];
        for side in bits(open) {
            colours[side] = self.of(board.beyond(edges[side], cell));
            if let Some(differ) = own.differs_from(colours[side]) {
                return Some(argument(
                    Sighting::Across(edges[side]),
                    [edges[side]],
                    line_if(differ),
                ));
            }
        }
        for first in bits(open) {
            for second in bits(open & ((1 << first) - 1)) {
                let Some(differ) = colours[first].differs_from(colours[second]) else { continue };
                if !differ && let Some(lattice) = board.spots.as_square() {
                    let dot = Spot(edges[first].0 + edges[second].0 - cell.0);
                    if dot != cell && self.of(dot.beyond(cell)) == own {
                        let spokes = lattice.around(dot);
                        return Some(argument(Sighting::Checkerboard(dot), spokes, Mark::Cross));
                    }
                }
                let found = self.count_with_pair(board, cell, 1 << first | 1 << second, differ);
                if found.is_some() {
                    return found;
                }
            }
        }
        if open.count_ones() == 2 && board.sites[cell].clue().is_some() {
            self.link(
                board,
                ColourLink { clue: cell, cells: neighbours(board, cell, open), support: None },
            );
        }
        None
    }

    /// Counts at a clue, two of whose open sides are known to be alike or to differ.
    fn count_with_pair(
        &mut self,
        board: &Board<impl Shape>,
        clue: Spot,
        two: u16,
        differ: bool,
    ) -> Option<Argument<Sighting>> {
        let sides = board.sides[clue];
        let lines_left = u32::from(board.sites[clue].clue()?) - sides.lines().count_ones();
        let crosses_left = sides.unknown().count_ones() - lines_left;
        let (pair, rest) = (neighbours(board, clue, two), sides.unknown() & !two);
        if lines_left == 1 || crosses_left == 1 {
            // A pair that differs uses up that last line or cross, and a like pair would take two.
            let decided = if differ { rest } else { two };
            let (sighting, mark) = (Sighting::Neighbours { clue, pair }, line_if(lines_left > 1));
            return (decided != 0).then(|| argument(sighting, board.edges_of(clue, decided), mark));
        }
        // What follows holds of a 2 with four sides, and all of them open.
        if sides.all() != 0b1111 {
            return None;
        }
        let [third, fourth] = neighbours(board, clue, rest);
        let differing: &[_] =
            if differ { &[[third, fourth]] } else { &[[pair[0], third], [pair[0], fourth]] };
        for &cells in differing {
            self.link(board, ColourLink { clue, cells, support: Some(pair) });
        }
        None
    }

    fn link(&mut self, board: &Board<impl Shape>, link: ColourLink) {
        if self.of(link.cells[0]).differs_from(self.of(link.cells[1])).is_none() {
            self.relate(board, link.cells, true);
            self.links.push(link);
            let number = self.links.len() as u32;
            self.earlier_link.push(std::mem::replace(&mut self.newest_link[link.clue], number));
        }
    }

    /// Where a clue's links are in `links`.
    pub(super) fn links_at(&self, clue: Spot) -> impl Iterator<Item = usize> {
        let index = |number: u32| (number as usize).checked_sub(1);
        std::iter::successors(index(self.newest_link[clue]), move |&at| {
            index(self.earlier_link[at])
        })
    }

    pub(crate) fn footprint(&self) -> usize {
        let links = size_of_val(&self.links[..]) + size_of_val(&self.newest_link[..]);
        self.classes.footprint() + links + self.worklist.footprint()
    }
}

#[inline]
fn watch_clue(board: &Board<impl Shape>, worklist: &mut Worklist, cell: Spot) {
    if board.sites[cell].clue().is_some() & (board.sides[cell].unknown() != 0) {
        worklist.add(cell);
    }
}

/// The cells beyond two sides of a cell.
fn neighbours(board: &Board<impl Shape>, cell: Spot, two: u16) -> [Spot; 2] {
    let sides = [two.trailing_zeros(), two.ilog2()];
    sides.map(|side| board.beyond(board.spots.around(cell).as_ref()[side as usize], cell))
}

fn argument(
    sighting: Sighting,
    edges: impl IntoIterator<Item = Spot>,
    mark: Mark,
) -> Argument<Sighting> {
    let conclusions = edges.into_iter().map(|edge| (edge, mark)).collect();
    Argument { cause: sighting, conclusions }
}
