//! Tells a what-if as a chain of ghosts, numbered from the supposition to the rule that it breaks.

use crate::{
    Change, Kind, Place, Step,
    base::step::Explain,
    slitherlink::board::{
        reason::Reason,
        script::{Script, Telling, mark_phrase},
    },
};

#[derive(Debug)]
pub(super) struct Chain {
    /// From the first supposition to the last retraction, with the steps of any what-if within.
    pub(super) steps: Vec<Step<Reason>>,
    pub(super) conclusion: Step<Reason>,
}

impl Chain {
    /// For each step, those of its marks that a later one rests on.
    fn used_marks(&self, script: &Script) -> Vec<Vec<Change>> {
        let slot = |place: Place| script.chart.spot_at(place);
        let mut is_needed = vec![false; script.chart.spot_count()];
        let mut used = Vec::new();
        for step in self.steps.iter().rev() {
            let mut marks = Vec::new();
            if step.kind != Kind::Retract {
                let serves = |change: &&Change| std::mem::take(&mut is_needed[slot(change.at)]);
                marks.extend(step.changes.iter().filter(serves));
            } else if self.is_both_ways() {
                is_needed[slot(self.conclusion.changes[0].at)] = true;
            }
            step.premises.iter().for_each(|&place| is_needed[slot(place)] = true);
            used.push(marks);
        }
        used.reverse();
        used
    }

    fn is_both_ways(&self) -> bool {
        self.conclusion.reason.name() == "both-ways"
    }
}

fn conclude(script: &mut Script, key: &'static str, Reason { at, proved, .. }: &Reason) {
    script.beat(key).at(*at).arg("proved", mark_phrase(*proved)).mark(*at, *proved);
}

impl Telling for Chain {
    fn tell(&self, script: &mut Script) {
        let goal = &self.conclusion.reason;
        // The number that each open supposition found, and leaves when it is taken back.
        let mut numbers = Vec::new();
        let (mut follows_retraction, mut count) = (false, 0);
        script.is_whole = false;
        for (step, marks) in self.steps.iter().zip(self.used_marks(script)) {
            if step.kind == Kind::Retract {
                count = numbers.pop().unwrap_or(0);
                script.depth -= 1;
                follows_retraction = true;
                continue;
            }
            count += 1;
            (script.number, script.part) = (count, script.part + 1);
            let is_after_what_if = std::mem::take(&mut follows_retraction);
            if step.kind == Kind::Guess {
                if is_after_what_if {
                    remember(script, goal);
                }
                numbers.push(count - 1);
                script.depth += 1;
                let key = match (numbers.len(), is_after_what_if) {
                    (2.., _) => "beat.suppose-too",
                    (_, true) => "beat.suppose-instead",
                    _ => "beat.suppose",
                };
                let (edge, mark) = (step.reason.at, step.changes[0].to);
                script.beat(key).at(edge).arg("given", mark_phrase(mark)).mark(edge, mark);
                script.last().opens = true;
            } else if is_after_what_if {
                conclude(script, "beat.refuted-inner", &step.reason);
            } else {
                script.want(&marks);
                step.tell(script);
            }
        }
        (script.number, script.part) = (0, script.part + 1);
        conclude(script, if self.is_both_ways() { "beat.both-ways" } else { "beat.refuted" }, goal);
    }
}

/// Ends the first of two ways, with its ghosts still in view.
fn remember(script: &mut Script, Reason { at, proved, .. }: &Reason) {
    script.beat("beat.remember").at(*at).arg("proved", mark_phrase(*proved)).ghost(false);
}
