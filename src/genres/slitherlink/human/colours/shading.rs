//! Tells how a shade spreads from cell to cell.
//!
//! A walk that meets the rim, or a cell that has been shaded from it, is told as inside and outside.
//! Any other calls its two sides A and B, and leaves behind only how its two ends compare.

use std::ops::Range;

use crate::{
    Beat,
    base::{figure::Figure, message::Message},
    slitherlink::{board::script::Script, geometry::spots::Spot},
};

/// An argument over no more marks than this has a beat for each line.
const FEW_MARKS: usize = 6;
/// A longer one shades this many cells to a beat, which the eye can still check at once.
const CELLS_PER_BEAT: usize = 5;
/// More lemmas than this share a card.
const FEW_LEMMAS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Over {
    Cross,
    Line,
    /// A clue with one line left for two sides.
    Clue,
    /// A 2, for which there is a [`Lemma`].
    Lemma,
}

/// One move of a walk. Either cell may lie just beyond the rim.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    /// The edge or the clue.
    pub(crate) via: Spot,
    pub(super) over: Over,
}

impl Hop {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// Two neighbours of a 2 differ, because `hops` relate another pair of them.
#[derive(Debug)]
pub(super) struct Lemma {
    /// It rests only on those with a lower index.
    pub(super) index: usize,
    pub(super) clue: Spot,
    pub(super) cells: [Spot; 2],
    pub(super) pair: [Spot; 2],
    pub(super) hops: Vec<Hop>,
}

/// All the walks of an argument.
#[derive(Debug, Default)]
pub(crate) struct Shading {
    pub(super) lemmas: Vec<Lemma>,
    pub(super) walks: Vec<Vec<Hop>>,
}

impl Shading {
    /// A clue that is passed is an argument of its own.
    pub(crate) fn load(&self) -> u32 {
        let hops = self.walks.iter().chain(self.lemmas.iter().map(|lemma| &lemma.hops)).flatten();
        let load = |hop: &Hop| match hop.over {
            Over::Cross => 1,
            Over::Line => 2,
            Over::Clue => 10,
            Over::Lemma => 20,
        };
        hops.map(load).sum()
    }
}

/// Shades cells in a script. Tones are those of [`Figure::Shade`].
pub(crate) struct Shader<'a, 's> {
    pub(crate) script: &'a mut Script<'s>,
    tones: Vec<Option<u32>>,
    /// The tone of the latest A.
    letter: u32,
    is_brief: bool,
    /// Hops over marks that have been taken, and wait for their beat.
    untold: Vec<Hop>,
    /// The edges and clues that have been passed, which need not be told of twice.
    passed: Vec<(Spot, Over)>,
    /// For each lemma, the words of its card, its 2, and the beats that it and its shades take.
    lemmas: Vec<(Message, Spot, Range<usize>)>,
}

/// Whether the two ends of a walk are on opposite sides.
pub(super) fn differs(hops: &[Hop]) -> bool {
    hops.iter().filter(|hop| hop.over != Over::Cross).count() % 2 == 1
}

pub(super) fn side_phrase(tone: u32) -> Message {
    let keys = if tone < 2 { ["side.outside", "side.inside"] } else { ["side.a", "side.b"] };
    message!(keys[tone as usize % 2])
}

impl<'a, 's> Shader<'a, 's> {
    /// Begins with the lemmas.
    pub(crate) fn new(script: &'a mut Script<'s>, shading: &Shading) -> Self {
        let walks = shading.walks.iter().chain(shading.lemmas.iter().map(|lemma| &lemma.hops));
        let hops: Vec<Hop> = walks.flatten().copied().collect();
        let is_brief = hops.len() > FEW_MARKS;
        let tones = vec![None; script.chart.spot_count()];
        let (untold, passed, lemmas) = Default::default();
        let mut shader = Self { script, tones, letter: 0, is_brief, untold, passed, lemmas };
        let mut lemmas = Vec::from_iter(&shading.lemmas);
        lemmas.sort_by_key(|lemma| lemma.index);
        let mut usable: Vec<_> = hops.iter().copied().filter(|it| it.over != Over::Lemma).collect();
        if !lemmas.is_empty() {
            shader.shade_from_rim(&usable);
        }
        for (index, lemma) in lemmas.into_iter().enumerate() {
            let was_known = lemma.cells.iter().all(|&cell| shader.known(cell).is_some());
            let (card, start) = shader.prove(lemma);
            let proved = shader.script.beats.len();
            let is_its = |hop: &&Hop| {
                hop.via == lemma.clue
                    && [hop.from, hop.to].iter().all(|it| lemma.cells.contains(it))
            };
            usable.extend(hops.iter().filter(is_its));
            shader.shade_from_rim(&usable);
            let is_last = index + 1 == shading.lemmas.len();
            let end = if is_last { proved } else { shader.script.beats.len() };
            // A 2 that shades two of its neighbours has one card for both.
            let same = shader.lemmas.pop_if(|(_, clue, _)| *clue == lemma.clue && was_known);
            let (card, start) = same.map_or((card, start), |(card, _, beats)| (card, beats.start));
            shader.lemmas.push((card, lemma.clue, start..end));
        }
        shader
    }

    /// Takes inside and outside as far as these hops go, so that letters are seldom needed.
    fn shade_from_rim(&mut self, hops: &[Hop]) {
        // The next hop is from the newest cell that has one.
        let mut cells: Vec<_> = hops.iter().flat_map(|hop| [hop.from, hop.to]).collect();
        cells.retain(|&cell| self.known(cell).is_some());
        while let Some(&cell) = cells.last() {
            let mut ways = hops.iter().flat_map(|&hop| [hop, hop.reversed()]);
            if let Some(hop) = ways.find(|hop| hop.from == cell && self.known(hop.to).is_none()) {
                self.take(hop);
                cells.push(hop.to);
            } else {
                cells.pop();
            }
        }
        self.flush();
    }

    /// Gives the words of its card, and the first beat that reasons from its shades.
    fn prove(&mut self, Lemma { clue, cells, pair, hops, .. }: &Lemma) -> (Message, usize) {
        self.spread(hops);
        self.flush();
        let start = self.script.beats.len();
        self.mention_rim(*clue, *pair);
        if self.lemmas.is_empty() {
            self.script.beat("beat.two-neighbours").at(*clue);
        }
        let [key, card] = match differs(hops) {
            true => ["beat.two-unlike", "card.two-unlike"],
            false => ["beat.two-alike", "card.two-alike"],
        };
        self.script.beat(key).at(*clue);
        self.recall(*pair);
        let third = cells.iter().find_map(|&cell| self.known(cell));
        let Some(third) = third.filter(|_| self.known(pair[0]).is_some()) else {
            self.pair(*pair, differs(hops));
            self.pair(*cells, true);
            return (message!(card), start);
        };
        // Either one neighbour is left to shade, or both are opposite to the third.
        for side in self.script.chart.sides_of(*clue) {
            let cell = self.script.chart.beyond(side, *clue);
            self.shade(cell, self.known(cell).unwrap_or(third ^ 1));
            self.script.show(&[cell]);
        }
        let is_beyond = |&cell: &Spot| !self.script.chart.is_on_board(cell);
        let beyond = u8::from(pair.iter().chain(cells).any(is_beyond));
        let [given, side] = [third, third ^ 1].map(side_phrase);
        (message!([card, ".plain"].concat(), given = given, side = side, beyond = beyond), start)
    }

    /// Nobody takes the space beyond the rim for a neighbour unless they are told to.
    pub(super) fn mention_rim(&mut self, clue: Spot, neighbours: [Spot; 2]) {
        let is_beyond = |&cell: &Spot| self.script.places(&[cell]).is_empty();
        if let Some(beyond) = neighbours.into_iter().find(is_beyond) {
            self.script.beat("beat.rim-neighbour").at(clue);
            self.recall([beyond]);
        }
    }

    /// Tells every walk, for an argument that needs only the shades that they leave.
    pub(crate) fn spread_all(&mut self, shading: &Shading, is_ending: bool) {
        shading.walks.iter().for_each(|hops| self.spread(hops));
        self.flush();
        self.sum_up(is_ending);
    }

    /// The cards for all that has been told. No two cells are drawn as opposite before the card
    /// that says why they are. `is_ending` if only one card is to follow.
    pub(super) fn sum_up(&mut self, is_ending: bool) {
        let (lemmas, end) = (std::mem::take(&mut self.lemmas), self.script.beats.len());
        self.sum_up_start(lemmas.first().map_or(end, |(.., beats)| beats.start));
        let [(_, first_clue, _), ..] = &lemmas[..] else { return };
        if lemmas.len() > FEW_LEMMAS {
            self.script.card("card.two-round").at(*first_clue);
            return;
        }
        for (card, clue, beats) in &lemmas {
            self.script.card_up_to(card.clone(), beats.end).at(*clue);
        }
        if !(is_ending && self.script.has_room()) {
            return self.script.extend_card(end);
        }
        self.sum_up_shading(end);
    }

    /// The shading up to `end`, after a card on the clues that any walk passes. A lone clue on a
    /// walk from the rim needs no card of its own.
    fn sum_up_start(&mut self, end: usize) {
        let script = &mut *self.script;
        let is_link = |beat: &&Beat| beat.message.key == "beat.one-left";
        let links: Vec<_> = script.beats.iter().filter(is_link).cloned().collect();
        let mut named: Vec<_> = links.iter().map(|beat| beat.message.args[0].clone()).collect();
        named.dedup();
        let Some(first) = named.first().cloned() else { return self.sum_up_shading(end) };
        let has = |key: &str| script.beats[..end].iter().any(|beat| beat.message.key == key);
        if named.len() == 1 && has("beat.past-clue") && !has("beat.call-a") {
            return script
                .card_up_to(message!("card.shade-through"), end)
                .last()
                .message
                .args
                .push(first);
        }
        let card = script.aside("card.one-left").arg("count", named.len()).last();
        card.message.args.push(first);
        for beat in links {
            card.shows.extend(beat.shows);
            card.figures.extend(beat.figures);
        }
        self.sum_up_shading(end);
    }

    /// One card for the beats up to `end`, if they shade anything.
    fn sum_up_shading(&mut self, end: usize) {
        let beats = &self.script.beats[self.script.summed_up()..end];
        let has = |start: &str| beats.iter().any(|beat| beat.message.key.starts_with(start));
        let key = match (has("beat.call-a"), has("beat.past-")) {
            (true, false) if has("beat.rim-") => "card.shade-letter",
            (true, false) => "card.letter",
            (true, true) => "card.letter-past",
            _ if self.script.summed_up() > 0 && (has("beat.over-") || has("beat.past-")) => {
                "card.shade-on"
            }
            (_, false) if has("beat.rim-") => "card.shade",
            (_, true) => "card.shade-past",
            _ => return,
        };
        self.script.card_up_to(message!(key), end);
    }

    pub(super) fn tone(&self, cell: Spot) -> Option<u32> {
        let tone = if self.script.chart.is_on_board(cell) { self.tones[cell] } else { Some(0) };
        tone.filter(|&tone| tone < 2 || tone & !1 == self.letter)
    }

    /// A cell's tone, if that is inside or outside.
    fn known(&self, cell: Spot) -> Option<u32> {
        self.tone(cell).filter(|&tone| tone < 2)
    }

    /// Shows the shades of cells again in the current beat.
    pub(crate) fn recall(&mut self, cells: impl IntoIterator<Item = Spot>) {
        for cell in cells {
            if let Some(tone) = self.tone(cell) {
                self.shade(cell, tone);
            }
            self.script.show(&[cell]);
        }
    }

    /// Shades a cell in the current beat.
    pub(crate) fn shade(&mut self, cell: Spot, tone: u32) {
        self.tones[cell] = Some(tone);
        let point = self.script.point(cell);
        match self.script.last().figures.last_mut() {
            Some(Figure::Shade { cells, tone: last }) if *last == tone => cells.push(point),
            _ => _ = self.script.draw(Figure::Shade { cells: vec![point], tone }),
        }
    }

    pub(super) fn pair(&mut self, cells: [Spot; 2], differ: bool) {
        let points = cells.map(|cell| self.script.point(cell));
        self.script.draw(Figure::Pair { cells: points, differ }).show(&cells);
    }

    /// Shades the cells of a walk, outwards from one that has a shade: best of all, inside or outside.
    pub(super) fn spread(&mut self, hops: &[Hop]) {
        let Some(first) = hops.first() else { return };
        let cells = std::iter::once(first.from).chain(hops.iter().map(|hop| hop.to));
        let shaded = cells.enumerate().filter_map(|(at, cell)| Some((self.tone(cell)? >= 2, at)));
        let start = shaded.min().map(|(_, at)| at);
        if start.is_none() {
            self.flush();
            if let [hop @ Hop { over: Over::Clue | Over::Lemma, .. }] = *hops {
                return self.link(hop);
            }
            self.letter += 2;
            let key = if self.letter == 2 { "beat.call-a" } else { "beat.call-a-afresh" };
            self.script.beat(key).at_cell(first.from);
            self.shade(first.from, self.letter);
        }
        let (back, on) = hops.split_at(start.unwrap_or(0));
        for hop in on.iter().copied().chain(back.iter().rev().map(|hop| hop.reversed())) {
            self.take(hop);
        }
    }

    /// The sides of a cell that face these two neighbours, and its other sides.
    pub(super) fn sides_towards(&self, cell: Spot, pair: [Spot; 2]) -> (Vec<Spot>, Vec<Spot>) {
        let chart = &self.script.chart;
        chart.sides_of(cell).into_iter().partition(|&side| pair.contains(&chart.beyond(side, cell)))
    }

    /// Says why the cells beyond two sides of a clue differ.
    fn link(&mut self, Hop { from, to, via: clue, over }: Hop) {
        if over == Over::Clue {
            self.mention_rim(clue, [from, to]);
            let (open, marked) = self.sides_towards(clue, [from, to]);
            let route = Figure::Trip { edges: self.script.places(&open) };
            self.script.beat("beat.one-left").at(clue).show(&marked).gate(&open).draw(route);
        }
    }

    fn take(&mut self, hop: Hop) {
        let from = self.tone(hop.from).expect("a hop starts from a shaded cell");
        let tone = from ^ u32::from(hop.over != Over::Cross);
        let is_told = hop.over == Over::Lemma || self.passed.contains(&(hop.via, hop.over));
        if is_told && self.tone(hop.to) == Some(tone) {
            return;
        }
        self.passed.push((hop.via, hop.over));
        let is_link = matches!(hop.over, Over::Clue | Over::Lemma);
        let joins = |last: &Hop| match self.is_brief {
            _ if last.to != hop.from => false,
            true => self.untold.len() < CELLS_PER_BEAT,
            false => (last.over, hop.over) == (Over::Cross, Over::Cross),
        };
        if is_link || !self.untold.last().is_none_or(joins) {
            self.flush();
        }
        self.tones[hop.to] = Some(tone);
        if !is_link {
            return self.untold.push(hop);
        }
        self.link(hop);
        self.script.beat(if hop.over == Over::Clue { "beat.past-clue" } else { "beat.past-two" });
        self.script.arg("given", side_phrase(from)).arg("side", side_phrase(tone));
        self.name(hop.to);
        self.recall([hop.from, hop.to]);
        if hop.over == Over::Lemma {
            self.pair([hop.from, hop.to], true);
        }
    }

    fn name(&mut self, cell: Spot) {
        if self.script.chart.is_on_board(cell) {
            self.script.at_cell(cell);
        } else {
            self.script.arg("place", message!("side.beyond"));
        }
    }

    /// Tells the hops that are waiting.
    pub(super) fn flush(&mut self) {
        let hops = std::mem::take(&mut self.untold);
        let Some(last) = hops.last() else { return };
        let keys = match hops[..] {
            [Hop { over: Over::Line, .. }] => ["beat.over-line", "beat.rim-line"],
            _ if hops.iter().any(|hop| hop.over == Over::Line) => {
                ["beat.over-marks", "beat.rim-marks"]
            }
            _ => ["beat.over-crosses", "beat.rim-crosses"],
        };
        let is_from_rim = !self.script.chart.is_on_board(hops[0].from);
        let side = side_phrase(self.tone(last.to).unwrap_or(0));
        self.script.beat(keys[usize::from(is_from_rim)]).arg("side", side).arg("count", hops.len());
        self.name(last.to);
        let edges: Vec<_> = hops.iter().map(|hop| hop.via).collect();
        self.script.draw(Figure::Trip { edges: self.script.places(&edges) }).show(&edges);
        for cell in std::iter::once(hops[0].from).chain(hops.iter().map(|hop| hop.to)) {
            self.shade(cell, self.tone(cell).unwrap_or(0));
        }
    }
}
