//! The many ways in which apps, books and pencils draw a board.

use tiny_skia::Transform;

use crate::{
    board::{Board, Edge, Mark},
    chance::{between, odds, one_of, within},
    fonts::Font,
    pen::{Colour, Pen, Spot},
    vision::raster::brightness,
};

#[derive(Clone, Copy, PartialEq)]
enum Ruling {
    None,
    Solid,
    Dashed,
    /// Cells are tiles with gaps between them.
    Tiles,
    /// As in Loopy: an open edge is a coloured bar, and a crossed one fades.
    Bars,
}

pub struct Style {
    pub paper: Colour,
    pub ink: Colour,
    ruling: Ruling,
    /// The size of a pixel, which nothing is much thinner than.
    pixel: f32,
    is_by_hand: bool,
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

pub fn any_colour() -> Colour {
    [0; 3].map(|_| between(0.0, 255.0))
}

impl Style {
    pub fn any(cell: f32, is_photograph: bool) -> Self {
        use Ruling::{Bars, Dashed, None, Solid, Tiles};
        let is_dark = odds(if is_photograph { 0.08 } else { 0.35 });
        let (paper, ink) = if is_dark { (0.0, 255.0) } else { (255.0, 0.0) };
        let tinted = |grey, most| mix([grey; 3], any_colour(), between(-0.2, most).max(0.0));
        let rulings =
            [None, None, None, None, Solid, Solid, Solid, Dashed, Dashed, Tiles, Bars, Bars];
        Self {
            paper: tinted(paper, 0.4),
            ink: tinted(ink, 0.4),
            ruling: *one_of(&rulings[..if is_photograph { 9 } else { 12 }]),
            pixel: if is_photograph { 1.3 } else { 1.0 } / cell,
            is_by_hand: is_photograph && !is_dark && odds(0.6),
        }
    }

    pub fn shows_crosses(&self) -> bool {
        self.ruling != Ruling::Bars
    }

    pub fn faded(&self, least: f32, most: f32) -> Colour {
        mix(self.paper, self.ink, between(least, most))
    }

    /// A colour that stands out from the paper by this much.
    fn accent(&self, contrast: f32) -> Colour {
        let stands_out =
            |&colour: &Colour| (brightness(colour) - brightness(self.paper)).abs() > contrast;
        (0..50).map(|_| any_colour()).find(stands_out).unwrap_or(self.ink)
    }

    fn width(&self, least: f32, most: f32) -> f32 {
        between(least, most).max(self.pixel)
    }

    pub fn draw(&self, pen: &mut Pen, board: &Board, font: &Font) {
        self.draw_cells(pen, board, font);
        let ruling_weight = self.draw_ruling(pen, board);
        let has_dots = matches!(self.ruling, Ruling::None | Ruling::Bars) || odds(0.55);
        let dots_on_top = odds(0.5) || self.ruling == Ruling::Bars;
        if has_dots && !dots_on_top {
            self.draw_dots(pen, board);
        }
        if self.ruling != Ruling::Bars {
            self.draw_lines(pen, board, ruling_weight);
            self.draw_crosses(pen, board);
        }
        if has_dots && dots_on_top {
            self.draw_dots(pen, board);
        }
        self.draw_clues(pen, board, font);
    }

    /// Tiles, shading, and the print that shows through from the back of a page.
    fn draw_cells(&self, pen: &mut Pen, board: &Board, font: &Font) {
        let is_tiled = self.ruling == Ruling::Tiles;
        let half = if is_tiled { 0.5 - self.width(0.04, 0.12) / 2.0 } else { 0.5 };
        let (tile, shade) =
            (self.faded(0.07, 0.2), mix(self.paper, any_colour(), between(0.1, 0.3)));
        let shaded = if !is_tiled && odds(0.15) { between(0.1, 1.3) } else { 0.0 };
        let ghosts = (self.is_by_hand && odds(0.3)).then(|| (within(0.5), within(0.5)));
        let ghost = self.faded(0.02, 0.06);
        for cell in &board.cells {
            if is_tiled || (cell.is_inside && odds(shaded)) {
                let colour = if is_tiled { tile } else { shade };
                pen.rectangle(
                    (cell.x - half, cell.y - half),
                    (cell.x + half, cell.y + half),
                    colour,
                );
            }
            if let Some((x, y)) = ghosts.filter(|_| odds(0.5)) {
                let (outline, mirrored) =
                    (&font[one_of(&['1', '2', '3'])], Transform::from_scale(-0.5, 0.5));
                pen.letter(outline, (cell.x + x, cell.y + y), mirrored, 0.05, ghost);
            }
        }
    }

    /// A stroke's width times its contrast, from 0 to 1.
    fn weight(&self, width: f32, colour: Colour) -> f32 {
        width * (brightness(colour) - brightness(self.paper)).abs() / 255.0
    }

    /// Gives the weight of its boldest stroke.
    fn draw_ruling(&self, pen: &mut Pen, board: &Board) -> f32 {
        let dashes = match self.ruling {
            Ruling::Solid => 1,
            Ruling::Dashed => fastrand::usize(3..9),
            Ruling::Bars => {
                self.draw_bars(pen, board);
                return 0.0;
            }
            Ruling::None | Ruling::Tiles => return 0.0,
        };
        let width = self.width(0.012, 0.04);
        let colour = if dashes == 1 { self.faded(0.1, 0.55) } else { self.faded(0.35, 0.9) };
        let filled = if dashes == 1 { 1.0 } else { between(0.3, 0.6) };
        let frame = odds(0.2).then(|| width * between(1.0, 2.0));
        for edge in &board.edges {
            if let Some(width) = frame.filter(|_| board.is_on_rim(edge)) {
                pen.line(along(edge, 0.0), along(edge, 1.0), width, colour);
                continue;
            }
            for dash in 0..dashes {
                let at = |end: f32| along(edge, (dash as f32 + 0.5 + end * filled) / dashes as f32);
                pen.line(at(-0.5), at(0.5), width, colour);
            }
        }
        self.weight(frame.unwrap_or(width * filled), colour)
    }

    fn draw_bars(&self, pen: &mut Pen, board: &Board) {
        let bar =
            if brightness(self.paper) > 128.0 { [204.0, 204.0, 0.0] } else { self.faded(0.2, 0.3) };
        let (width, faint) = (self.width(0.06, 0.11), self.faded(0.0, 0.1));
        for edge in &board.edges {
            let (width, colour) = match edge.mark {
                Mark::Open => (width, bar),
                Mark::Line => (width, self.ink),
                Mark::Cross => (width / 2.0, faint),
            };
            pen.line(along(edge, 0.0), along(edge, 1.0), width, colour);
        }
    }

    fn draw_dots(&self, pen: &mut Pen, board: &Board) {
        let radius =
            (between(0.03, 0.08) * between(1.0, if odds(0.1) { 2.6 } else { 1.8 })).max(self.pixel);
        let colour = if odds(0.6) { self.ink } else { self.faded(0.35, 1.0) };
        let (is_square, is_ring) = (odds(0.2), radius > 0.09 && odds(0.15));
        for (x, y) in vertices(board) {
            if is_square {
                let half = radius * 0.85;
                pen.rectangle((x - half, y - half), (x + half, y + half), colour);
            } else {
                pen.disc((x, y), radius, colour);
            }
            if is_ring {
                pen.disc((x, y), radius * 0.6, self.paper);
            }
        }
    }

    fn draw_lines(&self, pen: &mut Pen, board: &Board, ruling_weight: f32) {
        let width = self.width(0.035, if self.is_by_hand { 0.09 } else { 0.17 });
        let colour = match (self.is_by_hand, odds(0.4)) {
            (true, true) => self.faded(0.55, 0.85),
            (false, true) => self.ink,
            (_, false) => self.accent(90.0),
        };
        let (is_motley, short) =
            (!self.is_by_hand && odds(0.1), if odds(0.15) { 0.1 } else { 0.0 });
        let wobble = if self.is_by_hand { between(0.01, 0.06) } else { 0.0 };
        for edge in board.edges.iter().filter(|edge| edge.mark == Mark::Line) {
            let colour = if is_motley { self.accent(90.0) } else { colour };
            // A line that is not twice as bold as the grid could not be told from it by anyone.
            let width = width.max(2.0 * ruling_weight / self.weight(1.0, colour)).min(0.2);
            let colour = mix(colour, self.paper, between(0.0, 3.0 * wobble));
            let stops = [short, 0.5, 1.0 - short].map(|share| shaken(along(edge, share), wobble));
            stops.windows(2).for_each(|part| pen.line(part[0], part[1], width, colour));
            stops.into_iter().for_each(|stop| pen.disc(stop, width / 2.0, colour));
        }
    }

    fn draw_crosses(&self, pen: &mut Pen, board: &Board) {
        let arm = between(0.06, 0.16).max(2.2 * self.pixel);
        let width = self.width(0.018, 0.35 * arm);
        let colour = if odds(0.5) { self.accent(80.0) } else { self.faded(0.45, 1.0) };
        let wobble = if self.is_by_hand { 0.3 * arm } else { 0.0 };
        for edge in board.edges.iter().filter(|edge| edge.mark == Mark::Cross) {
            let (x, y) = shaken(edge.middle(), 1.5 * wobble);
            for rise in [-arm, arm] {
                let (from, to) = ((x - arm, y - rise), (x + arm, y + rise));
                pen.line(shaken(from, wobble), shaken(to, wobble), width, colour);
            }
        }
    }

    fn draw_clues(&self, pen: &mut Pen, board: &Board, font: &Font) {
        let height = between(0.3, 0.7).max(8.0 * self.pixel).min(0.7);
        let shear = if odds(0.1) { -0.2 * height } else { 0.0 };
        let shape = Transform::from_row(height * between(0.85, 1.12), 0.0, shear, height, 0.0, 0.0);
        let weight = if odds(0.25) { between(0.01, 0.07) } else { 0.0 };
        let (right, down) = (within(0.04), within(0.06));
        // Apps dim a clue that is met, and redden one that is broken.
        let other = if odds(0.7) { self.faded(0.3, 0.6) } else { self.accent(70.0) };
        let others = if !self.is_by_hand && odds(0.35) { 0.4 } else { 0.0 };
        let discs = [(self.faded(0.08, 0.2), self.ink), (self.faded(0.6, 1.0), self.paper)];
        let badge = (height < 0.5 && odds(0.14)).then(|| (*one_of(&discs), between(0.31, 0.4)));
        for cell in board.cells.iter().filter(|cell| cell.symbol != '.') {
            let mut colour = if odds(others) { other } else { self.ink };
            if let Some(((disc, digit), radius)) = badge {
                pen.disc((cell.x, cell.y), radius, disc);
                colour = digit;
            }
            let shape = shape.post_rotate(90.0 * f32::from(cell.quarter_turns));

            pen.letter(&font[&cell.symbol], (cell.x + right, cell.y + down), shape, weight, colour);
        }
    }
}

pub fn vertices(board: &Board) -> impl Iterator<Item = Spot> {
    (0..=board.rows).flat_map(|y| (0..=board.cols).map(move |x| (x as f32, y as f32)))
}

fn along(edge: &Edge, share: f32) -> Spot {
    let (x, y) = (edge.col as f32, edge.row as f32);
    if edge.is_level { (x + share, y) } else { (x, y + share) }
}

fn shaken((x, y): Spot, most: f32) -> Spot {
    (x + within(most), y + within(most))
}
