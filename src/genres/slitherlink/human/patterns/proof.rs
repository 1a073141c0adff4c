//! Tells the proof that `patterns.txt` gives for a pattern, or as much of it as is wanted.

use super::book::Pattern;
use crate::{
    Mark,
    reasoning::mark_phrase,
    slitherlink::{
        board::script::{Explainer, Script},
        geometry::spots::Spot,
        human::argument::line_if,
    },
};

#[derive(Debug)]
pub(super) struct PatternProof {
    pub(super) pattern: &'static Pattern,
    pub(super) anchor: Spot,
    /// What rules out the ring round two 3s, and its mark.
    pub(super) witness: Option<(Spot, Mark)>,
    /// The marks round the anchor when the pattern was found.
    pub(super) sides: Vec<(Spot, Mark)>,
}

/// One line of a proof.
struct Line {
    key: &'static str,
    /// What is added to the key if one of two cases is all that is left.
    variant: &'static str,
    /// Each with its spot.
    tokens: Vec<(Spot, &'static str)>,
    is_ghost: bool,
    opens: bool,
}

fn is_mark(token: &str) -> bool {
    matches!(token, "-" | "x")
}

impl Line {
    fn marks(&self) -> impl Iterator<Item = (Spot, Mark)> {
        let marks = self.tokens.iter().filter(|(_, rest)| is_mark(rest));
        marks.map(|&(edge, rest)| (edge, line_if(rest == "-")))
    }

    fn conclusions(&self) -> impl Iterator<Item = (Spot, Mark)> {
        self.marks().filter(|_| !self.is_ghost)
    }
}

impl PatternProof {
    fn spot(&self, script: &Script, token: &str) -> Spot {
        let digit = |at: usize| i32::from(token.as_bytes()[at] - b'0');
        self.pattern.offset(digit(0), digit(1)).from(script.lattice(), self.anchor)
    }

    fn read(&self, script: &Script, line: &'static str) -> Line {
        let mut words = line.split_whitespace();
        let head = words.next().expect("a line begins with a key");
        let tokens = words.map(|token| (self.spot(script, token), &token[2..])).collect();
        let key = head.trim_start_matches(['?', '~']);
        Line { key, variant: "", tokens, is_ghost: key != head, opens: head.starts_with('?') }
    }

    /// The paragraphs that lead to a wanted mark, each without the lines that do not.
    fn needed(&self, script: &Script) -> Vec<Vec<Line>> {
        let (mut kept, mut used) = (Vec::new(), Vec::new());
        for paragraph in self.pattern.proof.trim_end().rsplit("\n> ") {
            let mut lines = Vec::new();
            for mut line in paragraph.lines().rev().map(|line| self.read(script, line)) {
                let serves =
                    |edge| script.wants(edge) || (used.contains(&edge) && !script.is_in_view(edge));
                let leads_on = line.conclusions().next().is_none() && !lines.is_empty();
                if leads_on || line.conclusions().any(|(edge, _)| serves(edge)) {
                    line.tokens
                        .retain(|&(spot, rest)| line.is_ghost || !is_mark(rest) || serves(spot));
                    let shown = line.tokens.iter().filter(|(_, rest)| rest.is_empty());
                    used.extend(shown.map(|&(spot, _)| spot));
                    lines.insert(0, line);
                }
            }
            if !lines.is_empty() {
                kept.insert(0, self.without_dead_case(script, lines));
            }
        }
        kept
    }

    /// Of two cases for an edge, keeps only the one that the reader can see is so.
    fn without_dead_case(&self, script: &Script, mut lines: Vec<Line>) -> Vec<Line> {
        let is_so = |line: &Line| {
            let supposed = line.marks().next().filter(|_| line.key.starts_with("if-shared"));
            supposed.is_some_and(|it| self.sides.contains(&it) && script.is_in_view(it.0))
        };
        if lines.iter().any(is_so) {
            lines.retain(|line| !line.opens || is_so(line));
            for line in &mut lines {
                let marks = line.tokens.iter_mut().filter(|(_, rest)| line.opens && is_mark(rest));
                marks.for_each(|(_, rest)| *rest = "");
                (line.variant, line.is_ghost, line.opens) = (".known", false, false);
            }
        }
        lines
    }

    fn tell_line(&self, script: &mut Script, line: &Line) {
        match self.witness.filter(|_| line.key == "ring-fails") {
            Some((witness, _)) if script.clue(witness).is_some() => {
                script.beat("beat.ring-fails").at(witness).clash(witness)
            }
            Some((witness, Mark::Line)) => script.beat("beat.ring-leaves").at(witness),
            Some((witness, mark)) => {
                script.beat("beat.clash").at(witness).clash(witness).arg("given", mark_phrase(mark))
            }
            None => script.say(message!(["beat.", line.key, line.variant].concat())),
        };
        for &(spot, rest) in &line.tokens {
            match rest {
                "" => script.show(&[spot]),
                "*" => script.at(spot),
                "!" => script.clash(spot),
                "-" | "x" => continue,
                _ => {
                    let dot = self.spot(script, &rest[1..]);
                    let corner =
                        script.lattice().diagonals().iter().position(|&to| spot + to == dot);
                    let counts = match &rest[3..] {
                        "=1" => 0b010,
                        "<2" => 0b011,
                        ">0" => 0b110,
                        _ => 0b101,
                    };
                    script.count(spot, corner.expect("the dot is a corner of the cell"), counts)
                }
            };
        }
        if line.is_ghost {
            script.ghost(line.opens);
        }
        mark_all(script, line);
    }
}

fn mark_all(script: &mut Script, line: &Line) {
    for (edge, mark) in line.marks() {
        script.mark(edge, mark);
    }
}

impl Explainer for PatternProof {
    fn tell(&self, script: &mut Script) {
        let (first, paragraphs) = (script.beats.len(), self.needed(script));
        let (mut told, mut is_echoing): (&[Line], _) = (&[], false);
        for lines in &paragraphs {
            let keys = |lines: &[Line]| lines.iter().map(|line| line.key).collect::<Vec<_>>();
            if lines.len() < 3 || keys(lines) != keys(told) {
                lines.iter().for_each(|line| self.tell_line(script, line));
                (told, is_echoing) = (lines, false);
                continue;
            }
            // A mirror image of what has just been said.
            if !std::mem::replace(&mut is_echoing, true) {
                script.beat("beat.mirror");
            }
            lines.iter().filter(|line| !line.is_ghost).for_each(|line| mark_all(script, line));
        }
        // The first beat presents whatever else makes up the pattern.
        let spots =
            self.pattern.premises.iter().map(|(at, _)| at.from(script.lattice(), self.anchor));
        let mut rest = script.places(&spots.collect::<Vec<_>>());
        rest.retain(|place| script.beats[first..].iter().all(|beat| !beat.shows.contains(place)));
        script.beats[first].shows.extend(rest);
    }

    fn load(&self) -> u32 {
        let paragraphs = self.pattern.proof.trim_end().split("\n> ");
        2 + paragraphs.map(|paragraph| paragraph.lines().count()).max().unwrap_or(0) as u32
    }

    fn variant(&self, marks: &[Mark]) -> &'static str {
        let is_left_out = |mark| {
            !marks.contains(&mark) && self.pattern.conclusions.iter().any(|&(_, it)| it == mark)
        };
        match marks.first() {
            Some(Mark::Line) if is_left_out(Mark::Cross) => ".lines",
            Some(Mark::Cross) if is_left_out(Mark::Line) => ".crosses",
            _ => "",
        }
    }
}
