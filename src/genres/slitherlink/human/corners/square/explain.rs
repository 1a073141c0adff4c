//! Traces a flow of corner counts back to its source, and tells it a dot and a cell at a time.

use super::{Effect, Flow, even_corner, is_untouched_two, received, sides_of};
use crate::{
    Mark,
    base::{figure::Figure, message::Message},
    reasoning::{Board as _, Which, mark_phrase},
    slitherlink::{
        board::{
            local::Site,
            ring::Counts,
            script::{Explainer, Script, by_mark},
            state::Board,
        },
        geometry::{
            lattice::Sides,
            spots::{SideSet, Spot, Spots, bits},
        },
        human::argument::{Conclusions, Justification, line_if},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Marks,
    Clue,
    EvenCorner(usize),
}

/// One thing that a cell can say about its corner, and what it takes to say it.
#[derive(Debug)]
struct Source {
    origin: Origin,
    counts: Counts,
    grounds: Vec<Spot>,
}

/// What a cell can say about a corner, plainest first.
fn sources(board: &Board, cell: Spot, exit: usize) -> Vec<Source> {
    let (site, sides) = (board.sites[cell], board.sides[cell]);
    let only = |corner, kinds: u8| Sides(sides.0 & kinds & (0x11 * sides_of(corner) as u8));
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
        let dot = cell + board.spots.diagonals()[corner];
        let grounds = board.edges_of(dot, sides_of(corner)).chain([cell]).collect();
        sources.push(Source { origin: Origin::EvenCorner(corner), counts: Counts::ONE, grounds });
    }
    sources
}

/// A flow from end to end.
#[derive(Debug)]
struct Course {
    first: Spot,
    source: Source,
    twos: Vec<Spot>,
    sink: Spot,
    exit: usize,
    effect: Effect,
    /// What the sink adds: the marks of one of its corners, and perhaps its clue.
    sink_grounds: Vec<Spot>,
    /// What the marks allow in its near corner and in its far one.
    sink_counts: [Counts; 2],
}

pub(crate) fn explain(board: &Board, flow: &Flow, conclusions: &Conclusions) -> Justification {
    let &Flow { sink, exit } = flow;
    let (near, ahead) = (exit ^ 2, board.spots.diagonals()[exit]);
    let outcome = flow.effect(board, received(board, sink, exit, &mut 0));
    let suffices = |source: &Source| flow.effect(board, source.counts.across_dot()) == outcome;
    let (mut first, mut twos) = (sink + -2 * ahead, Vec::new());
    let source = loop {
        if let Some(source) = sources(board, first, exit).into_iter().find(suffices) {
            break source;
        }
        twos.push(first);
        first = first + -2 * ahead;
    };
    let effect = outcome.expect("the flow has an effect").0;

    let marked = |corner| board.edges_of(sink, sides_of(corner) & !board.sides[sink].unknown());
    let uses_clue = !matches!(effect, Effect::Marks | Effect::MarksClash);
    let sink_grounds: Vec<_> = if !uses_clue {
        marked(near).collect()
    } else if effect == Effect::ClueClash || board.sites[sink] == Site::Two {
        marked(exit).chain([sink]).collect()
    } else {
        vec![sink]
    };
    let (key, at) = match conclusions.first() {
        None if uses_clue => ("corner-clash.clue", sink),
        None => ("corner-clash", sink + -ahead),
        Some(&(edge, _)) => {
            let name = match source.origin {
                Origin::EvenCorner(_) => "even-corner",
                _ if !twos.is_empty() => "diagonal-chain",
                _ if uses_clue => "corner-across-cell",
                _ => "corner-across-dot",
            };
            (name, if board.sites[sink] == Site::Beyond { edge } else { sink })
        }
    };
    let reason = board.reason_about(key, at, conclusions.first().map_or(at, |&(edge, _)| edge));
    let grounds = [&source.grounds[..], &twos, &sink_grounds].concat();
    let sink_counts = [near, exit].map(|corner| Counts::of_marks(board.sides[sink], corner));
    let course = Course { first, source, twos, sink, exit, effect, sink_grounds, sink_counts };
    Justification { reason, grounds, explainer: Box::new(course) }
}

/// One of three catalogue keys: for a flow of exactly one line, of at most one, and of two or none.
fn by_counts(arriving: Counts, keys: [&'static str; 3]) -> &'static str {
    match arriving {
        Counts::ONE => keys[0],
        Counts::EVEN => keys[2],
        _ => keys[1],
    }
}

impl Explainer for Course {
    fn tell(&self, script: &mut Script) {
        let (exit, arriving) = (self.exit, self.source.counts.across_dot());
        let ahead = script.lattice().diagonals()[exit];
        let cross_dot = |script: &mut Script, cell: Spot, keys| {
            script.beat(by_counts(arriving, keys)).at(cell + ahead);
            script.count(cell + 2 * ahead, exit ^ 2, arriving.0);
            script.show(&corner_sides(script, cell + 2 * ahead, exit ^ 2));
        };
        let passing_on = ["beat.dot-one", "beat.dot-most", "beat.dot-even"];
        if self.source.origin == Origin::Marks {
            cross_dot(script, self.first, ["beat.line-one", "beat.line-most", "beat.two-left"]);
            script.show(&self.source.grounds);
        } else {
            self.tell_source(script);
            cross_dot(script, self.first, passing_on);
        }
        for &two in self.twos.iter().rev() {
            script.beat(by_counts(arriving, ["beat.two-one", "beat.two-least", "beat.two-even"]));
            script.at(two).count(two, exit, arriving.across_cell(2).0);
            cross_dot(script, two, passing_on);
        }
        let mut lead = self.source_sentence(script);
        if !self.twos.is_empty() {
            let key = by_counts(arriving, ["card.twos-one", "card.twos-most", "card.twos-even"]);
            let twos = message!(key, count = self.twos.len());
            script.card_saying(lead.then(twos)).show(&[self.first + ahead]);
            let keys = ["card.comes-one", "card.comes-least", "card.comes-even"];
            lead = message!(by_counts(arriving, keys));
        }
        self.tell_sink(script, arriving);
        script.card_saying(lead.then(self.sink_sentence(script)));
        script.show(&[self.sink + -ahead]);
    }

    fn load(&self) -> u32 {
        let source = match self.source.origin {
            Origin::Marks => 1,
            Origin::Clue => 3,
            Origin::EvenCorner(_) => 7,
        };
        let twos = if self.twos.is_empty() { 0 } else { 3 + 2 * self.twos.len() as u32 };
        let is_clash = matches!(self.effect, Effect::MarksClash | Effect::ClueClash);
        source + twos + if is_clash { 5 } else { 3 }
    }

    fn variant(&self, marks: &[Mark]) -> &'static str {
        let is_even = matches!(self.source.origin, Origin::EvenCorner(_));
        match marks.is_empty() || self.twos.is_empty() || is_even {
            true => "",
            false => by_counts(self.source.counts.across_dot(), [".one", ".least", ".even"]),
        }
    }
}

fn corner_sides(script: &Script, cell: Spot, corner: usize) -> Vec<Spot> {
    bits(sides_of(corner)).map(|side| script.lattice().around(cell)[side]).collect()
}

impl Course {
    /// What arrives at the first dot, and why.
    fn source_sentence(&self, script: &Script) -> Message {
        let arriving = self.source.counts.across_dot();
        let key = match self.source.origin {
            Origin::Marks => {
                let keys = ["card.from-line", "card.from-line-most", "card.from-two-left"];
                return message!(by_counts(arriving, keys));
            }
            Origin::Clue if arriving == Counts::ONE => "card.from-clue-one",
            Origin::Clue => "card.from-clue-least",
            Origin::EvenCorner(_) => "card.from-even",
        };
        message!(key, place = script.pointer(self.first, Which::This))
    }

    /// What that does at the last.
    fn sink_sentence(&self, script: &Script) -> Message {
        let arriving = self.source.counts.across_dot();
        let proved = script.wanted.first().map_or(Mark::Cross, |&(_, mark)| mark);
        let key = match self.effect {
            Effect::Marks if arriving == Counts::EVEN => "card.to-match",
            Effect::Marks => by_mark(proved, ["card.to-one-way", "card.to-full"]),
            Effect::Near => by_mark(proved, ["card.to-near-lines", "card.to-near-crosses"]),
            Effect::Far => by_mark(proved, ["card.to-far-lines", "card.to-far-crosses"]),
            Effect::MarksClash if self.sink_counts[0].0 & 1 != 0 && arriving == Counts::ONE => {
                "card.to-stuck"
            }
            Effect::MarksClash if arriving == Counts::EVEN => "card.to-odd",
            Effect::MarksClash => "card.to-branch",
            Effect::ClueClash => "card.to-wrong-count",
        };
        let mut sentence = message!(key, proved = mark_phrase(proved));
        if script.clue(self.sink).is_some() {
            sentence.args.push(("place", script.pointer(self.sink, Which::That).into()));
        }
        sentence
    }

    fn tell_source(&self, script: &mut Script) {
        let (cell, Source { origin, counts, grounds }) = (self.first, &self.source);
        if let Origin::EvenCorner(corner) = *origin {
            let crosses: Vec<_> = grounds.iter().copied().filter(|&spot| spot != cell).collect();
            let dot = cell + script.lattice().diagonals()[corner];
            script.beat("beat.two-left").at(dot);
            script.count(cell, corner, Counts::EVEN.0).show(&crosses);
            script.show(&corner_sides(script, cell, corner));
            script.beat("beat.two-either").at(cell).count(cell, corner ^ 2, Counts::EVEN.0);
            script.card("card.two-ways").at(cell);
            script.beat("beat.either-one");
        } else if *counts == Counts::ONE {
            script.beat("beat.clue-one").show(grounds);
        } else {
            let is_three = script.clue(cell) == Some(3);
            script
                .beat(if is_three { "beat.three-least" } else { "beat.clue-least" })
                .show(grounds);
        }
        script.at(cell).count(cell, self.exit, counts.0);
    }

    fn tell_sink(&self, script: &mut Script, arriving: Counts) {
        let (sink, exit, [near, far]) = (self.sink, self.exit, self.sink_counts);
        let dot = sink + -script.lattice().diagonals()[exit];
        let (edge, proved) = script.wanted.first().copied().unwrap_or((sink, Mark::Cross));
        let is_at_rim = script.places(&self.sink_grounds).is_empty();
        match self.effect {
            Effect::Marks if is_at_rim => {
                script.beat(by_mark(proved, ["beat.sink-rim", "beat.sink-rim-even"])).at(edge)
            }
            Effect::Marks => {
                let given = line_if((proved == Mark::Line) == (arriving == Counts::EVEN));
                script.beat("beat.sink-marks").at(edge).arg("given", mark_phrase(given))
            }
            Effect::Near => {
                script.beat(by_mark(proved, ["beat.near-lines", "beat.near-crosses"])).at(sink)
            }
            Effect::Far => {
                script.beat(by_mark(proved, ["beat.far-lines", "beat.far-crosses"])).at(sink)
            }
            Effect::MarksClash => {
                let at = script.places(&self.sink_grounds).pop();
                script
                    .beat("beat.corner-clash")
                    .last()
                    .figures
                    .extend(at.map(|at| Figure::Clash { at }));
                script.at(dot).arg("count", near.0.trailing_zeros())
            }
            Effect::ClueClash => {
                if far != Counts::ANY {
                    let key = match far {
                        Counts::AT_MOST_ONE => "beat.far-most",
                        Counts::AT_LEAST_ONE => "beat.far-least",
                        _ => "beat.far-exactly",
                    };
                    script.beat(key).at(sink).arg("count", far.0.trailing_zeros());
                    script.show(&self.sink_grounds).count(sink, exit, far.0);
                }
                script.beat("beat.corners-clash").at(sink).clash(sink);
                script.count(sink, exit ^ 2, arriving.0).count(sink, exit, far.0)
            }
        };
        script.arg("proved", mark_phrase(proved)).show(&self.sink_grounds).conclude();
    }
}
