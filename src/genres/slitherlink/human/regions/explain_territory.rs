//! Tells why cells that are fenced in, or that are the only way through a fence, have their colour.

use super::survey::Survey;
use crate::{
    Mark,
    base::figure::Figure,
    reasoning::Board as _,
    slitherlink::{
        board::script::{Explainer, Script, by_mark},
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, Spots},
        },
        human::{
            argument::Justification,
            colours::{Colour, EXTERIOR, Evidence, Hop, Shader, Shading},
        },
    },
};

#[derive(Debug)]
struct Territory {
    is_inside: bool,
    shading: Shading,
    yard: Vec<Spot>,
    /// The lines and the cells of the other colour that bound the yard.
    fence: Vec<Spot>,
    /// The edges by which it opens on to the bridge, and the crosses that hold the bridge together.
    gaps: Vec<Spot>,
    bridge: Option<Vec<Hop>>,
    /// Cells known to have the colour, in the yard and out of it.
    within: Option<Spot>,
    beyond: Option<Spot>,
    /// The cell that the argument is about.
    at: Spot,
    /// Each edge concluded, with the cell beside it whose colour was known.
    borders: Vec<(Spot, Spot)>,
}

/// The cells that one colour could spread to from a seed.
struct Yard {
    cells: Vec<Spot>,
    holds: Vec<bool>,
}

impl<G: Shape> Survey<'_, G> {
    fn yard(&self, colour: Colour, seed: Spot, bridge: Option<Spot>) -> Yard {
        let board = self.board;
        let mut yard = Yard { cells: vec![seed], holds: vec![false; board.sites.len()] };
        yard.holds[seed] = true;
        let mut done = 0;
        while let Some(&cell) = yard.cells.get(done) {
            for next in board
                .edges_of(cell, board.sides[cell].crosses() | board.sides[cell].unknown())
                .map(|e| board.beyond(e, cell))
            {
                let is_barred = self.colours.of(next).differs_from(colour) == Some(true)
                    || Some(self.patch(next)) == bridge;
                if !is_barred && !std::mem::replace(&mut yard.holds[next], true) {
                    yard.cells.push(next);
                }
            }
            done += 1;
        }
        yard
    }

    /// The cell of a colour that is nearest to a spot, either in a yard or out of it.
    fn nearest(&self, colour: Colour, to: Spot, yard: &Yard, is_within: bool) -> Option<Spot> {
        let spots = &self.board.spots;
        let fits = |&cell: &Spot| self.colours.of(cell) == colour && yard.holds[cell] == is_within;
        spots.cells().filter(fits).min_by_key(|&cell| spots.distance(to, cell))
    }

    pub(super) fn explain_territory(
        &self,
        colour: Colour,
        seed: Spot,
        bridge: Option<Spot>,
    ) -> Justification {
        let (board, is_inside) = (self.board, colour == Colour::INSIDE);
        let flanks = self.conclusions.iter().flat_map(|&(edge, _)| board.flanks(edge));
        let (known, gained): (Vec<_>, Vec<_>) =
            flanks.partition(|&cell| self.colours.of(cell).root() == EXTERIOR);
        let at = gained.first().copied().unwrap_or(seed);

        let mut yard = self.yard(colour, seed, bridge);
        // Of two parts of the inside, the smaller has the shorter fence to show.
        if is_inside
            && self.colours.of(seed) == colour
            && let Some(other) = self.nearest(colour, at, &yard, false)
        {
            let other = self.yard(colour, other, bridge);
            yard = if other.cells.len() < yard.cells.len() { other } else { yard };
        }
        let within = self.nearest(colour, at, &yard, true);
        let beyond = self.nearest(colour, at, &yard, false).filter(|_| is_inside);
        let at = within.filter(|_| gained.is_empty()).unwrap_or(at);

        let (mut fence, mut gaps, mut on_bridge) = (Vec::new(), Vec::new(), gained);
        let mut to_place: Vec<_> = within.into_iter().chain(beyond).collect();
        let mut evidence = Evidence::new(board, self.colours);
        for &cell in &yard.cells {
            for side in board.spots.around(cell) {
                let next = board.beyond(side, cell);
                if yard.holds[next] {
                    continue;
                }
                if board.marks[side] == Mark::Line {
                    fence.push(side);
                } else if Some(self.patch(next)) == bridge {
                    gaps.push(side);
                    on_bridge.push(next);
                } else {
                    fence.push(next);
                    to_place.push(next);
                }
            }
        }
        let over_bridge = bridge.map(|_| evidence.join(at, &on_bridge));
        // Those near the rim come first, since the others can then be shaded from them.
        to_place.extend(&known);
        to_place.sort_by_key(|&cell| board.spots.depth(cell));
        to_place.into_iter().for_each(|cell| evidence.place(cell));
        let lines = fence.iter().filter(|&&spot| board.marks[spot] == Mark::Line);
        lines.for_each(|&line| evidence.cite(line));

        let keys = match (bridge, within) {
            (Some(_), _) => ["outside-link", "inside-link"],
            (None, None) => ["outside-cut-off", "inside-cut-off"],
            (None, Some(_)) => ["outside-split", "inside-split"],
        };
        let reason = board.reason(keys[usize::from(is_inside)], at).of_cell();
        let Evidence { grounds, shading, .. } = evidence;
        let borders = self.conclusions.iter().map(|&(edge, _)| edge).zip(known).collect();
        let (yard, bridge) = (yard.cells, over_bridge);
        let territory = Territory {
            is_inside,
            shading,
            yard,
            fence,
            gaps,
            bridge,
            within,
            beyond,
            at,
            borders,
        };
        Justification { reason, grounds, explainer: Box::new(territory) }
    }
}

impl Explainer for Territory {
    fn load(&self) -> u32 {
        14 + self.fence.len() as u32 / 2 + self.shading.load()
    }

    fn tell(&self, script: &mut Script) {
        let key = |keys: [&'static str; 2]| keys[usize::from(self.is_inside)];
        let yard =
            Figure::Yard { cells: script.places(&self.yard), gaps: script.places(&self.gaps) };
        let mut shader = Shader::new(script, &self.shading);
        shader.spread_all(&self.shading, false);

        shader.script.beat(match self.bridge {
            Some(_) => key(["beat.outside-hemmed", "beat.inside-hemmed"]),
            None => key(["beat.outside-fenced", "beat.inside-fenced"]),
        });
        shader.script.at_cell(self.within.unwrap_or(self.at)).draw(yard.clone());
        shader.recall(self.within.iter().chain(&self.fence).copied());
        if let Some(hops) = &self.bridge {
            let crosses: Vec<_> = hops.iter().map(|hop| hop.via).collect();
            let cells: Vec<_> = hops.iter().map(|hop| hop.to).collect();
            let script = &mut *shader.script;
            script.beat(if hops.is_empty() { "beat.way-out" } else { "beat.way-out-patch" });
            script.at_cell(self.at).show(&cells).show(&crosses).draw(yard.clone());
            script.draw(Figure::Trip { edges: script.places(&crosses) });
        }
        if let Some(beyond) = self.beyond {
            shader.script.beat("beat.inside-beyond").at_cell(beyond).draw(yard.clone());
            shader.recall([beyond]);
        }
        shader.script.card(match &self.bridge {
            Some(_) => key(["card.outside-hemmed", "card.inside-hemmed"]),
            None => key(["card.outside-fenced", "card.inside-fenced"]),
        });
        let cells = 1 + self.bridge.as_ref().map_or(0, Vec::len);
        shader.script.at_cell(self.at).arg("count", cells);

        let (verdict, card, gained) = match (&self.bridge, self.within) {
            (Some(hops), _) => {
                let cells = hops.iter().map(|hop| hop.to).chain([self.at]).collect();
                let card = key(["card.outside-link", "card.inside-link"]);
                (key(["beat.outside-link", "beat.inside-link"]), card, cells)
            }
            (None, None) => {
                let card = key(["card.outside-cut-off", "card.inside-cut-off"]);
                (key(["beat.outside-cut-off", "beat.inside-cut-off"]), card, self.yard.clone())
            }
            (None, Some(_)) => {
                let script = shader.script.beat(key(["beat.outside-split", "beat.inside-split"]));
                script.at_cell(self.at).clash(self.at).draw(yard);
                return;
            }
        };
        shader.script.beat(verdict).at_cell(self.at).draw(yard);
        for cell in gained {
            shader.shade(cell, u32::from(self.is_inside == self.bridge.is_some()));
        }
        for mark in [Mark::Cross, Mark::Line] {
            self.tell_borders(&mut shader, mark);
        }
        let has = |mark| script.wanted.iter().any(|&(_, it)| it == mark);
        let borders = match (has(Mark::Line), has(Mark::Cross)) {
            (true, true) => "card.borders",
            (true, false) => "card.border-lines",
            _ => "card.border-crosses",
        };
        script.card_saying(message!(card, count = cells).then(message!(borders)));
    }
}

impl Territory {
    fn tell_borders(&self, shader: &mut Shader, mark: Mark) {
        let mut borders = self.borders.clone();
        borders.retain(|&(edge, _)| shader.script.wanted.contains(&(edge, mark)));
        let Some(&(first, _)) = borders.first() else { return };
        shader.script.beat(by_mark(mark, ["beat.border-lines", "beat.border-crosses"]));
        shader.script.at(first).arg("count", borders.len());
        for (edge, known) in borders {
            shader.recall([known, shader.script.chart.beyond(edge, known)]);
            shader.script.mark(edge, mark);
        }
    }
}
