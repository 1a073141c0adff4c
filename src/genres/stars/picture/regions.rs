//! Which cells form a region. A board of N rows has N, told by bold borders, by colours or by both.

use std::collections::BTreeSet;

use super::{borders::Border, cells::CellView};
use crate::vision::colour::{Colour, distance, median, mix};

/// A bold border has at least this many times the ink of any thin one.
const BOLDER: f32 = 1.15;
/// Colours within this distance are the same, and two regions' must be twice as far apart.
const SAME: f32 = 3.0;
/// What the colour of a hatched cell counts for, beside a plain one's.
const HATCHED: f32 = 0.05;

pub(super) struct Regions {
    /// For each cell, a number that its region shares.
    pub(super) labels: Vec<usize>,
    pub(super) doubts: BTreeSet<usize>,
}

/// The clearest way to cut the board into `side` regions, if any is clear for most cells.
pub(super) fn find_regions(cells: &[CellView], borders: &[Border], side: usize) -> Option<Regions> {
    let by_colour = merged(cells, (0..cells.len()).collect(), side);
    let is_coloured = by_colour.as_ref().is_some_and(|regions| regions.doubts.len() <= side);
    let by_borders = bounded_pieces(borders, side).and_then(|pieces| {
        // A few cells may be highlighted. If more are astray, thin lines were only drawn unevenly.
        let astray = if is_coloured { unlike_their_piece(cells, &pieces) } else { Vec::new() };
        let mut regions = merged(cells, pieces, side).filter(|_| astray.len() < side)?;
        regions.doubts.extend(astray);
        Some(regions)
    });
    let is_clear = |regions: &Regions| regions.doubts.len() * 3 <= cells.len();
    by_borders.or_else(|| {
        let others = [by_colour, loosely_bounded(borders, side)].into_iter().flatten();
        others.filter(is_clear).min_by_key(|regions| regions.doubts.len())
    })
}

/// The cells that share each label, in order of first appearance.
pub(super) fn members_of(labels: &[usize]) -> Vec<Vec<usize>> {
    let mut members: Vec<Vec<usize>> = Vec::new();
    for (cell, &label) in labels.iter().enumerate() {
        match members.iter_mut().find(|known| labels[known[0]] == label) {
            Some(known) => known.push(cell),
            None => members.push(vec![cell]),
        }
    }
    members
}

fn unlike_their_piece(cells: &[CellView], pieces: &[usize]) -> Vec<usize> {
    let astray = |members: Vec<usize>| {
        let colour = colour_of(cells, &members);
        members.into_iter().filter(move |&at| {
            !cells[at].is_hatched && distance(cells[at].colour, colour) > 6.0 * SAME
        })
    };
    members_of(pieces).into_iter().flat_map(astray).collect()
}

/// Joins cells across borders, in their order, while `goes_on` likes the number of pieces.
fn joined(borders: &[Border], side: usize, goes_on: impl Fn(usize) -> bool) -> (Vec<usize>, usize) {
    let (mut labels, mut count): (Vec<usize>, _) = ((0..side * side).collect(), side * side);
    for border in borders {
        let [kept, lost] = border.cells.map(|cell| labels[cell]);
        if kept != lost && goes_on(count) {
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
            count -= 1;
        }
    }
    (labels, count)
}

fn parts(labels: &[usize], border: &Border) -> bool {
    labels[border.cells[0]] != labels[border.cells[1]]
}

/// The fewest pieces, but one for each region at least, that bold borders enclose with none astray.
fn bounded_pieces(borders: &[Border], side: usize) -> Option<Vec<usize>> {
    let is_gap = |&at: &usize| borders[at].weight > BOLDER * borders[at - 1].weight;
    (side..borders.len()).rev().filter(is_gap).find_map(|first_bold| {
        let (thin, bold) = borders.split_at(first_bold);
        let (labels, count) = joined(thin, side, |_| true);
        (count >= side && bold.iter().all(|border| parts(&labels, border))).then_some(labels)
    })
}

/// As on a photograph, where a few thin lines look as bold as the thinnest borders.
fn loosely_bounded(borders: &[Border], side: usize) -> Option<Regions> {
    let (labels, _) = joined(borders, side, |count| count > side);
    let (bold, thin): (Vec<&Border>, _) = borders.iter().partition(|border| parts(&labels, border));
    let (usual_bold, usual_thin) = (bold[bold.len() / 2].weight, thin[thin.len() / 2].weight);
    let between = usual_bold.midpoint(usual_thin);
    let too_thin = bold.iter().filter(|border| border.weight < between);
    let too_bold =
        thin.iter().filter(|border| BOLDER * border.weight > between.min(bold[0].weight));
    let doubts = too_thin.chain(too_bold).flat_map(|border| border.cells).collect();
    (usual_bold > 1.5 * usual_thin).then_some(Regions { labels, doubts })
}

/// Cells of about one colour.
#[derive(Clone)]
struct Group {
    cells: Vec<usize>,
    colour: Colour,
    weight: f32,
}

impl Group {
    /// How much joining would add to the spread of colours within groups (Ward's method).
    fn cost(&self, other: &Self) -> f32 {
        distance(self.colour, other.colour).powi(2) * self.weight * other.weight
            / (self.weight + other.weight)
    }

    fn absorb(&mut self, other: Self) {
        self.weight += other.weight;
        self.colour = mix(self.colour, other.colour, other.weight / self.weight);
        self.cells.extend(other.cells);
    }
}

/// The colour of some cells, by the plain ones if there are any.
pub(super) fn colour_of(cells: &[CellView], members: &[usize]) -> Colour {
    let has_plain = members.iter().any(|&cell| !cells[cell].is_hatched);
    let telling =
        members.iter().map(|&cell| &cells[cell]).filter(|cell| cell.is_hatched != has_plain);
    median(&telling.map(|cell| cell.colour).collect::<Vec<_>>())
}

/// Joins the pieces that are most alike in colour, until there are `side`.
fn merged(cells: &[CellView], mut labels: Vec<usize>, side: usize) -> Option<Regions> {
    let piece = |members: Vec<usize>| {
        let weights =
            members.iter().map(|&cell| if cells[cell].is_hatched { HATCHED } else { 1.0 });
        Group { colour: colour_of(cells, &members), weight: weights.sum(), cells: members }
    };
    let pieces: Vec<Group> = members_of(&labels).into_iter().map(piece).collect();
    if pieces.len() == side {
        return Some(Regions { labels, doubts: BTreeSet::new() });
    }
    let mut groups: Vec<Group> = Vec::new();
    for piece in pieces.iter().cloned() {
        match groups.iter_mut().find(|group| distance(group.colour, piece.colour) < SAME) {
            Some(group) => group.absorb(piece),
            None => groups.push(piece),
        }
    }
    while groups.len() > side {
        let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let costs = pairs.map(|(a, b)| (groups[a].cost(&groups[b]), a, b));
        let (_, kept, lost) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let lost = groups.swap_remove(lost);
        groups[kept].absorb(lost);
    }
    for (label, group) in groups.iter().enumerate() {
        group.cells.iter().for_each(|&cell| labels[cell] = label);
    }
    let colours: Vec<Colour> = groups.iter().map(|group| colour_of(cells, &group.cells)).collect();
    let is_doubtful = |piece: &&Group| {
        let own = labels[piece.cells[0]];
        let others = (0..colours.len()).filter(|&label| label != own);
        let nearest =
            others.map(|label| distance(piece.colour, colours[label])).fold(f32::MAX, f32::min);
        let off = distance(piece.colour, colours[own]);
        if piece.cells.iter().all(|&cell| cells[cell].is_hatched) {
            return nearest < 1.5 * off + 8.0 * SAME;
        }
        // A piece that is plainly of another colour is a region too many.
        nearest < (2.5 * off).max(2.0 * SAME) || off > 2.5 * SAME
    };
    let doubts = pieces.iter().filter(is_doubtful).flat_map(|piece| piece.cells.clone()).collect();
    (groups.len() == side).then_some(Regions { labels, doubts })
}
