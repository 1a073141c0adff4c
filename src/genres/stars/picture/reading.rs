//! A board as it looks, before the rules have a say.

use super::{
    borders::borders,
    cells::view_cells,
    regions::{Regions, colour_of, find_regions, members_of},
};
use crate::{
    Mark,
    vision::{
        colour::{Colour, distance},
        picture::Picture,
        placement::Placement,
    },
};

/// No smaller board has a solution.
const LEAST_SIDE: usize = 4;

pub(super) struct Reading {
    pub(super) placement: Placement,
    /// For each cell, a number that its region shares.
    pub(super) labels: Vec<usize>,
    /// For each region in order of first appearance; none if they do not tell the regions apart.
    pub(super) colours: Vec<Colour>,
    pub(super) marks: Vec<Mark>,
    /// The cells that may be of another region.
    pub(super) unclear_regions: Vec<usize>,
    pub(super) unclear_marks: Vec<usize>,
}

impl Reading {
    /// `None` unless the board is square, and has about as many regions as rows.
    pub(super) fn at(picture: &Picture, placement: Placement) -> Option<Self> {
        let side = placement.rows;
        if side != placement.cols || side < LEAST_SIDE {
            return None;
        }
        let straight = placement.straighten(&picture.colours);
        let cells = view_cells(&straight, side);
        let Regions { labels, doubts } = find_regions(&cells, &borders(&straight, side), side)?;
        let members = members_of(&labels);
        let mut colours: Vec<Colour> =
            members.iter().map(|members| colour_of(&cells, members)).collect();
        let is_new =
            |&at: &usize| colours[..at].iter().all(|&other| distance(colours[at], other) > 20.0);
        let is_grey =
            |&[red, green, blue]: &Colour| (red - green).abs().max((green - blue).abs()) < 12.0;
        if (0..side).filter(is_new).count() * 3 < side.max(5) * 2 || colours.iter().all(is_grey) {
            colours.clear();
        }
        // If stripes blur one cell's mark, they may have blurred any other's.
        let is_blurred = cells.iter().any(|cell| cell.is_hatched && !cell.is_mark_clear);
        let is_unclear =
            |&at: &usize| !cells[at].is_mark_clear || (is_blurred && cells[at].is_hatched);
        Some(Self {
            placement,
            labels,
            colours,
            marks: cells.iter().map(|cell| cell.mark).collect(),
            unclear_regions: doubts.into_iter().collect(),
            unclear_marks: (0..cells.len()).filter(is_unclear).collect(),
        })
    }

    /// The most prominent of these grids that is a board.
    pub(super) fn best(picture: &Picture, mut grids: Vec<Placement>) -> Option<Self> {
        grids.sort_by(|a, b| picture.prominence(b).total_cmp(&picture.prominence(a)));
        // A part of a board may have as many regions as rows by chance.
        let is_part = |part: &Placement| {
            let middle = part.middle();
            grids.iter().any(|whole| {
                let is_alike = (0.9..1.1).contains(&(whole.middle().scale() / middle.scale()));
                is_alike && whole.rows.min(whole.cols) > part.rows && whole.covers(middle.origin)
            })
        };
        grids.iter().filter(|grid| !is_part(grid)).find_map(|grid| Self::at(picture, grid.clone()))
    }
}
