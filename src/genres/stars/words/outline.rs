//! An argument's beats, and the few cards that they make.

use super::argument::{Argument, Tone, shaded};
use crate::{
    Beat, Change,
    base::{
        beat::{BeatMark, Explanation},
        figure::Figure,
        message::Message,
    },
    reasoning::{Gist, Length, Which},
    stars::{
        cells::Cells,
        finding::Finding,
        human::{Share, blocks_of, shares},
    },
};

/// More beats of one sort than this share a card.
const MOST_ALIKE: usize = 2;

struct Telling<'a> {
    argument: &'a Argument,
    told: Explanation,
}

impl Telling<'_> {
    fn beat(
        &self,
        message: Message,
        shows: Cells,
        figures: impl IntoIterator<Item = Figure>,
    ) -> Beat {
        let figures = self.argument.backdrop().chain(figures).collect();
        Beat { figures, ..Beat::new(message, shows.places().collect()) }
    }

    /// A beat about the cells among which stars must go.
    fn about_group(&self, key: &str, cells: Cells) -> Beat {
        let group = self.argument.finding.group & self.argument.at.open_cells();
        self.beat(self.argument.phrased(key.into(), cells), group, shaded(group, Tone::Group))
    }

    fn with_marks(&self, mut beat: Beat, cells: Cells) -> Beat {
        let mark = self.argument.finding.mark;
        cells.places().for_each(|at| beat.mark(BeatMark::new(at, mark)));
        beat
    }

    fn add(&mut self, beat: Beat) {
        self.told.append(Explanation::of_beat(beat));
    }

    /// On one card if they are many.
    fn add_alike(&mut self, beats: Vec<Beat>, summary: Message) {
        let (first_card, first_beat, count) =
            (self.told.outline.len(), self.told.beats.len(), beats.len());
        beats.into_iter().for_each(|beat| self.add(beat));
        if count > MOST_ALIKE {
            let card = self.told.card(summary, first_beat..first_beat + count);
            self.told.outline.splice(first_card.., [card]);
        }
    }

    /// A star on each of these cells in turn, and what it would rule out of the group.
    fn crowd(&mut self, cells: Cells, key: &str) {
        let (view, group) = (self.argument.view(), self.argument.finding.group);
        let beat = |at| {
            let mut beat = self.about_group(key, Cells::one(at));
            beat.figures.extend(shaded(view.shadow(at) & group, Tone::Shadow));
            self.with_marks(beat, Cells::one(at))
        };
        let mut beats: Vec<Beat> = cells.iter().map(beat).collect();
        let rest = beats.split_off(1);
        let summary = message!("stars.beat.likewise", count = rest.len());
        self.add(beats.remove(0));
        self.add_alike(rest, summary);
    }

    /// What the other regions can give to a band, and what that leaves for the one in question.
    fn add_up(&mut self, is_most: bool, cells: Cells) {
        let (argument, Finding { subject, object, .. }) = (self.argument, self.argument.finding);
        let view = argument.view();
        self.add(self.beat(
            argument.phrased("stars.beat.band".into(), cells),
            view.open_in(subject),
            None,
        ));
        let given = |share: &Share| if is_most { share.most } else { share.least }.unsigned_abs();
        let others: Vec<Share> =
            shares(&view, subject).filter(|it| it.region != object && given(it) > 0).collect();
        let beat = |share: &Share| {
            let (key, part) = match is_most {
                true if share.most == share.need => ("stars.beat.gives-all", share.inside),
                true => ("stars.beat.gives-most", share.inside),
                false if share.outside.is_empty() => ("stars.beat.lies-inside", share.inside),
                false => ("stars.beat.gives-least", share.inside | share.outside),
            };
            let message = message!(
                key,
                region = argument.units(share.region, Which::This),
                unit = argument.units(subject, Which::That),
                count = given(share)
            );
            self.beat(message, part, shaded(part, Tone::Group))
        };
        let (sum, bound) =
            (others.iter().map(given).sum::<u8>(), if is_most { "most" } else { "least" });
        let summary = message!(
            format!("stars.beat.others-{bound}"),
            unit = argument.units(subject, Which::That),
            count = sum
        );
        self.add_alike(others.iter().map(beat).collect(), summary);
        self.add(self.about_group(&format!("stars.beat.leaves-{bound}"), cells));
    }
}

/// `None` for an argument that is too long to be told in passing.
pub(super) fn gist(argument: &Argument, marks: &[Change]) -> Option<Gist> {
    let (prefix, length) = match argument.name() {
        "neighbours" | "full-unit" => {
            let message = message!("stars.gist.ruled-out");
            return Some(Gist {
                run: Some(message.clone()),
                has_figures: false,
                ..Gist::new(message, Length::Short)
            });
        }
        "last-cells" => ("gist", Length::Short),
        "touching" | "too-many" | "no-room" => ("why", Length::Medium),
        "blocks" | "band-most" | "band-least" => return None,
        _ => ("why", Length::Long),
    };
    let gist = Gist::new(argument.saying(prefix, argument.wanted(marks)), length);
    Some(Gist { has_figures: prefix == "why", ..gist })
}

pub(super) fn explain(argument: &Argument, marks: &[Change]) -> Explanation {
    let (view, Finding { key, subject, .. }) = (argument.view(), argument.finding);
    let (cells, name) = (argument.wanted(marks), argument.name());
    let mut telling = Telling { argument, told: Explanation::default() };
    let opening = |telling: &Telling, key| telling.about_group(key, cells);
    let ending = match name {
        "crowding" if cells.len() > 1 => "crowding",
        "regions-in-lines" | "lines-in-regions" | "lines-in-lines" => {
            telling.add(opening(&telling, "stars.beat.enclosed"));
            "enclosed.rest"
        }
        "blocks" => {
            let blocks = blocks_of(&view, subject).filter_map(|block| shaded(block, Tone::Group));
            telling.add(telling.beat(
                argument.phrased("stars.beat.blocks".into(), cells),
                view.open_in(subject),
                blocks,
            ));
            key
        }
        "band-most" | "band-least" => {
            telling.add_up(name == "band-most", cells);
            &key[name.len() + 1..]
        }
        _ => "",
    };
    let ending =
        if ending.is_empty() { format!("stars.why.{key}") } else { format!("stars.beat.{ending}") };
    if argument.finding.is_conflict() {
        telling.add(Beat {
            figures: argument.figures(),
            ..telling.beat(argument.saying("why", cells), cells, None)
        });
    } else if key.ends_with("crowding") {
        telling.crowd(cells, &ending);
    } else {
        telling.add(telling.with_marks(telling.about_group(&ending, cells), cells));
    }

    let mut told = telling.told;
    told.beats[0].shows.extend(argument.premises().places());
    told.beats[0].shows.sort_unstable();
    told.beats[0].shows.dedup();
    told.outline[0] = told.card(told.outline[0].message.clone(), told.outline[0].beats());
    if told.outline.len() > 1 {
        let mut idea = told.card(argument.saying("why", cells), 0..0);
        (idea.shows, idea.figures) =
            ((argument.finding.group | cells).places().collect(), argument.figures());
        told.outline.insert(0, idea);
    }
    told
}
