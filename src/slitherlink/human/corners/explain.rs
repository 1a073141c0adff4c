//! Tells a flow of corner counts in three clauses: its source, the 2s on its way, and its sink.

use super::flow::{Counts, Effect, Flow, even_corner, is_untouched_two, received, sides_of};
use crate::{
    base::{message::Message, step::Figure},
    slitherlink::{
        board::{
            local::{Sides, Site},
            state::Board,
        },
        geometry::lattice::Spot,
        human::argument::{Conclusions, Explanation, by_mark, mark_phrase},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Marks,
    Clue,
    EvenCorner(usize),
}

/// One thing that a cell can say about its corner, and what it takes to say it.
struct Source {
    origin: Origin,
    counts: Counts,
    grounds: Vec<Spot>,
}

/// What a cell can say about a corner, plainest first.
fn sources(board: &Board, cell: Spot, exit: usize) -> Vec<Source> {
    let (site, sides) = (board.sites[cell], board.sides[cell]);
    let only = |corner, kinds: u8| Sides(sides.0 & kinds & (0x11 * sides_of(corner)));
    let marked = |sides: Sides| board.edges_of(cell, sides.lines() | sides.crosses());
    let mut sources = Vec::new();
    for used in [only(exit, 0x0f), only(exit, 0xff)] {
        let (counts, grounds) = (Counts::of_marks(used, exit), marked(used).collect());
        sources.push(Source { origin: Origin::Marks, counts, grounds });
    }
    for used in [0, 0xf0, 0xff].map(|kinds| only(exit ^ 2, kinds)) {
        let grounds = marked(used).chain([cell]).collect();
        sources.push(Source {
            origin: Origin::Clue,
            counts: Counts::of_clue(site, used, exit),
            grounds,
        });
    }
    if is_untouched_two(board, cell)
        && let Some(corner) = even_corner(board, cell, exit)
    {
        let dot = cell + board.lattice.diagonals()[corner];
        let grounds = board.edges_of(dot, sides_of(corner)).chain([cell]).collect();
        sources.push(Source { origin: Origin::EvenCorner(corner), counts: Counts::ONE, grounds });
    }
    sources
}

/// One of three catalogue keys: for exactly one line, for at most one, and for both or neither.
fn by_counts(counts: Counts, keys: [&'static str; 3]) -> &'static str {
    match counts {
        Counts::ONE => keys[0],
        Counts::EVEN => keys[2],
        _ => keys[1],
    }
}

fn corner_phrase(corner: usize) -> Message {
    let keys = ["corner.top-left", "corner.top-right", "corner.bottom-right", "corner.bottom-left"];
    message!(keys[corner])
}

pub(crate) fn explain(board: &Board, flow: &Flow, conclusions: &Conclusions) -> Explanation {
    let (lattice, &Flow { sink, exit }) = (board.lattice, flow);
    let (near, ahead) = (exit ^ 2, lattice.diagonals()[exit]);
    let outcome = flow.effect(board, received(board, sink, exit, &mut 0));
    let suffices = |source: &Source| flow.effect(board, source.counts.across_dot()) == outcome;
    let (mut cell, mut twos) = (sink + -2 * ahead, Vec::new());
    let Source { origin, counts, mut grounds } = loop {
        if let Some(source) = sources(board, cell, exit).into_iter().find(suffices) {
            break source;
        }
        twos.push(cell);
        cell = cell + -2 * ahead;
    };
    let (effect, arriving) = (outcome.expect("the flow has an effect").0, counts.across_dot());

    let mut figures = Vec::new();
    let mut draw = |cell: Spot, corner: usize, Counts(counts)| {
        if board.sites[cell] != Site::Beyond {
            figures.push(Figure::Corner {
                cell: lattice.place(cell),
                corner: corner as u8,
                counts,
            });
        }
    };
    match origin {
        Origin::Marks => {}
        Origin::Clue => draw(cell, exit, counts),
        Origin::EvenCorner(corner) => {
            draw(cell, corner, Counts::EVEN);
            draw(cell, exit, counts);
        }
    }
    for &two in twos.iter().rev() {
        draw(two, near, arriving);
        draw(two, exit, arriving.across_cell(2));
    }
    draw(sink, near, arriving);

    let marked = |corner| board.edges_of(sink, sides_of(corner) & !board.sides[sink].unknown());
    let uses_clue = !matches!(effect, Effect::Marks | Effect::MarksClash);
    grounds.extend(&twos);
    if !uses_clue {
        grounds.extend(marked(near));
    } else if effect == Effect::ClueClash || board.sites[sink] == Site::Two {
        grounds.extend(marked(exit).chain([sink]));
    } else {
        grounds.push(sink);
    }

    let opening = source_clause(board, cell, exit, origin, arriving, twos.len());
    let dot = sink + -ahead;
    let Some(&(edge, proved)) = conclusions.first() else {
        let spot = if uses_clue { sink } else { dot };
        let clash = marked(near).find(|&edge| !uses_clue && board.sites[edge] != Site::Beyond);
        figures.push(lattice.dot(dot));
        figures.extend(
            board.places(clash.or(uses_clue.then_some(sink))).pop().map(|at| Figure::Clash { at }),
        );
        let key = if uses_clue { "corner-clash.clue" } else { "corner-clash" };
        let reason = board.reason(key, spot);
        let sentence = message!("why.corner-clash", source = opening, end = reason.outcome());
        return Explanation { reason: reason.told(sentence, figures), grounds };
    };
    let at = if board.sites[sink] == Site::Beyond { edge } else { sink };
    let ending = match effect {
        _ if at == edge => "sink.rim",
        Effect::Near => by_mark(proved, ["sink.near.line", "sink.near.cross"]),
        Effect::Far => by_mark(proved, ["sink.far.line", "sink.far.cross"]),
        _ => "sink.marks",
    };
    let given = marked(near).next().map_or(proved, |edge| board.marks[edge]);
    let ending = message!(
        ending,
        place = lattice.phrase(at),
        corner = corner_phrase(near),
        clue = board.sites[sink].clue().unwrap_or(0),
        count = conclusions.len(),
        given = mark_phrase(given),
        proved = mark_phrase(proved),
    );
    let name = match origin {
        Origin::EvenCorner(_) => "even-corner",
        _ if !twos.is_empty() => "diagonal-chain",
        _ if uses_clue => "corner-across-cell",
        _ => "corner-across-dot",
    };
    let sentence = message!("why.corner", source = opening, sink = ending);
    Explanation { reason: board.reason(name, at).told(sentence, figures), grounds }
}

/// Says what the corner at the end of the flow can hold, and why.
fn source_clause(
    board: &Board,
    cell: Spot,
    exit: usize,
    origin: Origin,
    arriving: Counts,
    twos: usize,
) -> Message {
    let dot = cell + board.lattice.diagonals()[exit];
    let keys = match origin {
        Origin::Marks => ["source.line.one", "source.line.at-most", "source.crosses"],
        _ if board.sites[cell] == Site::Three && arriving != Counts::ONE => ["source.three"; 3],
        Origin::Clue => ["source.clue.one", "source.clue.at-most", "source.crosses"],
        Origin::EvenCorner(_) => ["source.even-corner"; 3],
    };
    let source = message!(
        by_counts(arriving, keys),
        place = board.lattice.phrase(if origin == Origin::Marks { dot } else { cell }),
        clue = board.sites[cell].clue().unwrap_or(0),
        corner = corner_phrase(exit),
    );
    if twos == 0 {
        return source;
    }
    let key = by_counts(arriving, ["twos.one", "twos.at-most", "twos.even"]);
    message!(key, source = source, twos = twos)
}
