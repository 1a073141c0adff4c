//! Tells a colouring in two clauses: how to shade, and what the shades then show.

use super::{
    Evidence,
    finder::{Colours, Sighting},
};
use crate::{
    Mark,
    base::{message::Message, step::Figure},
    slitherlink::{
        board::state::Board,
        human::argument::{Conclusions, Explanation, by_mark, mark_phrase},
    },
};

pub(crate) fn explain(
    board: &Board,
    colours: &Colours,
    sighting: &Sighting,
    conclusions: &Conclusions,
) -> Explanation {
    let (lattice, proved) = (board.lattice, conclusions[0].1);
    let mut evidence = Evidence::new(board, colours);
    let (at, name, key, figure) = match *sighting {
        Sighting::Across(edge) => {
            evidence.relate(board.flanks(edge));
            let name = name_across(&evidence);
            let key = match name {
                "cut-parity" => "why.cut-parity",
                _ => by_mark(proved, ["why.shades.line", "why.shades.cross"]),
            };
            (edge, name, key, Some(Figure::Gate { edges: vec![lattice.place(edge)] }))
        }
        Sighting::Neighbours { clue, pair } => {
            evidence.relate(pair);
            evidence.cite(clue);
            let sides = board.sides[clue];
            let spent = if proved == Mark::Line { sides.crosses() } else { sides.lines() };
            board.edges_of(clue, spent).for_each(|side| evidence.cite(side));
            if colours.of(pair[0]) == colours.of(pair[1]) {
                let keys = ["why.same-neighbours.line", "why.same-neighbours.cross"];
                (clue, "same-neighbours", by_mark(proved, keys), None)
            } else {
                let keys = ["why.opposite-neighbours.line", "why.opposite-neighbours.cross"];
                (clue, "opposite-neighbours", by_mark(proved, keys), None)
            }
        }
        Sighting::Checkerboard(dot) => {
            let cells = lattice.diagonals().map(|offset| dot + offset);
            evidence.relate([cells[0], cells[2]]);
            evidence.relate([cells[1], cells[3]]);
            (dot, "checkerboard", "why.checkerboard", Some(lattice.dot(dot)))
        }
    };
    let sentence = message!(
        key,
        shading = shading_clause(board, &evidence),
        place = lattice.phrase(at),
        clue = board.sites[at].clue().unwrap_or(0),
        count = conclusions.len(),
        lines = evidence.lines,
        proved = mark_phrase(proved),
    );
    let mut figures = evidence.shading(&|cell| colours.of(cell).tone());
    figures.extend(figure);
    Explanation {
        reason: board.reason(name, at).told(sentence, figures),
        grounds: evidence.grounds,
    }
}

/// People know one argument by several names, according to the way that it takes.
fn name_across(evidence: &Evidence) -> &'static str {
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

fn shading_clause(board: &Board, evidence: &Evidence) -> Message {
    let plain = message!(if evidence.by_rim { "shading.rim" } else { "shading.relative" });
    let Some(link) = evidence.links.iter().rev().max_by_key(|link| link.support.is_some()) else {
        return plain;
    };
    let key = match link.support {
        None => "shading.clue",
        Some(pair) if link.cells.contains(&pair[0]) => "shading.two.same",
        Some(_) => "shading.two.opposite",
    };
    let clause = message!(
        key,
        shading = plain,
        place = board.lattice.phrase(link.clue),
        clue = board.sites[link.clue].clue().unwrap_or(0),
    );
    match evidence.links.len() - 1 {
        0 => clause,
        more => message!("shading.more", shading = clause, more = more),
    }
}
