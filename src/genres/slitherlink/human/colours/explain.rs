//! Tells a colouring: how to shade, and what the shades then show.

use super::{
    evidence::Evidence,
    finder::{Colours, Sighting},
    shading::{Over, Shader, Shading, differs, side_phrase},
};
use crate::{
    Mark,
    base::figure::Figure,
    reasoning::{Board as _, mark_phrase},
    slitherlink::{
        board::{
            script::{Explainer, Script, by_mark},
            state::Board,
        },
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, SpotNames, Spots},
        },
        human::argument::{Conclusions, Justification},
    },
};

#[derive(Debug)]
struct Colouring {
    shading: Shading,
    sighting: Sighting,
    proved: Mark,
    /// The cells beside an edge that is decided, or the marks that a clue has used up.
    near: Vec<Spot>,
    /// Whether to count the lines on a round trip instead of shading it.
    is_trip: bool,
}

pub(crate) fn explain(
    board: &Board<impl Shape>,
    colours: &Colours,
    &sighting: &Sighting,
    conclusions: &Conclusions,
) -> Justification {
    let (mut evidence, proved) = (Evidence::new(board, colours), conclusions[0].1);
    let (at, name, near) = match sighting {
        Sighting::Across(edge) => {
            evidence.relate(board.flanks(edge));
            (edge, name_across(&evidence), board.flanks(edge).to_vec())
        }
        Sighting::Neighbours { clue, pair } => {
            evidence.relate(pair);
            evidence.cite(clue);
            let sides = board.sides[clue];
            let spent = if proved == Mark::Line { sides.crosses() } else { sides.lines() };
            let spent: Vec<_> = board.edges_of(clue, spent).collect();
            spent.iter().for_each(|&side| evidence.cite(side));
            let is_same = colours.of(pair[0]) == colours.of(pair[1]);
            (clue, if is_same { "same-neighbours" } else { "opposite-neighbours" }, spent)
        }
        Sighting::Checkerboard(dot) => {
            let cells = board.spots.as_square().expect("only squares have it").corners(dot);
            evidence.relate([cells[0], cells[2]]);
            evidence.relate([cells[1], cells[3]]);
            (dot, "checkerboard", Vec::new())
        }
    };
    let Evidence { grounds, shading, .. } = evidence;
    let colouring = Colouring { shading, sighting, proved, near, is_trip: name == "cut-parity" };
    Justification { reason: board.reason(name, at), grounds, explainer: Box::new(colouring) }
}

/// People know one argument by several names, according to the way that it takes.
fn name_across(evidence: &Evidence<impl Shape>) -> &'static str {
    if evidence.links.iter().any(|link| link.support.is_some()) {
        "colour-across-two"
    } else if !evidence.links.is_empty() {
        "colour-across-clue"
    } else if evidence.by_rim {
        "inside-outside"
    } else if evidence.lines > 1 {
        "cut-parity"
    } else {
        "relative-colour"
    }
}

impl Explainer for Colouring {
    fn tell(&self, script: &mut Script) {
        let mut shader = Shader::new(script, &self.shading);
        match self.sighting {
            Sighting::Across(edge) if self.is_trip => self.tell_trip(script, edge),
            Sighting::Across(edge) => self.tell_across(&mut shader, edge),
            Sighting::Neighbours { clue, pair } => {
                return self.tell_neighbours(&mut shader, clue, pair);
            }
            Sighting::Checkerboard(dot) => self.tell_checkerboard(&mut shader, dot),
        }
        script.conclude();
        if let Sighting::Checkerboard(dot) = self.sighting {
            script.card("card.checkerboard").at(dot);
        }
    }

    fn load(&self) -> u32 {
        let ending = match self.sighting {
            Sighting::Across(_) => 0,
            Sighting::Neighbours { .. } => 5,
            Sighting::Checkerboard(_) => 4,
        };
        5 + ending + self.shading.load()
    }
}

impl Colouring {
    fn tell_across(&self, shader: &mut Shader, edge: Spot) {
        shader.spread_all(&self.shading, true);
        let key = by_mark(self.proved, ["beat.sides-differ", "beat.sides-match"]);
        let [side, given] = [0, 1].map(|at| side_phrase(shader.tone(self.near[at]).unwrap_or(0)));
        shader.script.beat(key).at(edge).arg("side", side).arg("given", given);
        shader.recall(self.near.iter().copied());
    }

    fn tell_trip(&self, script: &mut Script, edge: Spot) {
        let hops = &self.shading.walks[0];
        let edges: Vec<_> = hops.iter().map(|hop| hop.via).chain([edge]).collect();
        let lines: Vec<_> =
            hops.iter().filter(|hop| hop.over == Over::Line).map(|hop| hop.via).collect();
        let trip = Figure::Trip { edges: script.places(&edges) };
        script.beat("beat.trip").at(edge).gate(&[edge]).show(&edges).draw(trip.clone());
        script.beat("beat.trip-even").show(&edges).draw(trip.clone());
        script.card("card.trip");
        script.beat("beat.trip-count").at(edge).show(&lines).draw(trip);
        script.arg("count", lines.len()).arg("proved", mark_phrase(self.proved));
    }

    fn tell_neighbours(&self, shader: &mut Shader, clue: Spot, pair: [Spot; 2]) {
        shader.spread_all(&self.shading, true);
        let differ = differs(&self.shading.walks[0]);
        let [first, then @ ..] = match differ {
            true => ["beat.unlike", "beat.unlike-lines", "beat.unlike-crosses"],
            false => ["beat.alike", "beat.alike-lines", "beat.alike-crosses"],
        };
        let (sides, _) = shader.sides_towards(clue, pair);
        shader.mention_rim(clue, pair);
        shader.script.beat(first).at(clue).gate(&sides);
        shader.recall(pair);
        if shader.tone(pair[0]).is_none() {
            shader.pair(pair, differ);
        }
        shader
            .script
            .beat(by_mark(self.proved, then))
            .at(clue)
            .show(&self.near)
            .show(&sides)
            .conclude();
        let keys = match differ {
            true => ["card.unlike-lines", "card.unlike-crosses"],
            false => ["card.alike-lines", "card.alike-crosses"],
        };
        let side = side_phrase(shader.tone(pair[0]).unwrap_or(0));
        let beyond = pair.len() - shader.script.places(&pair).len();
        let card = shader.script.card(by_mark(self.proved, keys)).at(clue);
        card.arg("side", side).arg("beyond", beyond.min(1));
    }

    fn tell_checkerboard(&self, shader: &mut Shader, dot: Spot) {
        let cells = shader.script.lattice().corners(dot);
        for (index, hops) in self.shading.walks.iter().enumerate() {
            let pair = [cells[index], cells[index + 2]];
            shader.spread(hops);
            shader.flush();
            shader.script.beat(["beat.diagonal-match", "beat.other-diagonal"][index]).at(dot);
            shader.recall(pair);
            shader.pair(pair, false);
        }
        shader.sum_up(true);
        let script = &mut *shader.script;
        let spokes = script.lattice().around(dot);
        script.beat("beat.all-four").show(&[dot]).gate(&spokes);
        script.beat("beat.no-four").at(dot);
    }
}
