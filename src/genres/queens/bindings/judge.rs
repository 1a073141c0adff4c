//! Judges what a program on the page printed, by what it seems to be meant to find.

use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::{
    Error,
    base::{choice::choose, message::Message},
    judge::{Finding, Judge, Report, Run},
    queens::{
        formats::find_answers,
        judge::{Expect, Queens},
    },
    wasm::{export, values::typed},
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProgramVerdict {
    #[tsify(type = "\"correct\" | \"wrong\" | \"unreadable\"")]
    finding: Finding,
    #[tsify(type = "\"all\" | \"one\" | \"count\"")]
    expect: &'static str,
    /// How many sizes were right, from 1 on.
    passed: usize,
    summary: Message,
    cause: Option<Message>,
    /// Drawings, each under its caption.
    exhibits: Vec<(Message, String)>,
}

fn report(outputs: &[String], expect: Expect) -> Result<Report, Error> {
    let mut judge = Judge::new(Queens::new(outputs.len(), expect)?);
    for output in outputs {
        judge.submit(&Run { output: output.clone(), errors: String::new(), ending: Ok(0) });
    }
    Ok(judge.report())
}

fn intent(outputs: &[String], seeks_all: bool) -> &'static str {
    let passes = |expect| report(outputs, expect).is_ok_and(|it| it.finding == Finding::Correct);
    let listed = |(output, size): (&String, usize)| {
        find_answers(output, Some(size)).map_or(0, |listing| listing.boards.len())
    };
    // On the smallest boards a count may look like a solution.
    let most = outputs.iter().zip(1..).skip(3).map(listed).max().unwrap_or(0);
    let has_figure = outputs.iter().any(|it| it.contains(|symbol: char| symbol.is_ascii_digit()));
    if most > 0 && passes(Expect::All) {
        "all"
    } else if most == 0 && has_figure || most < 10 && passes(Expect::Count) && passes(Expect::One) {
        "count"
    } else if most > 1 || seeks_all {
        "all"
    } else {
        "one"
    }
}

/// `outputs` are for N = 1, 2 and so on. `seeks_all` is whether the program gathers solutions.
#[export(js_name = judgeQueens)]
pub fn judge_queens(
    outputs: Vec<String>,
    expect: Option<String>,
    seeks_all: bool,
) -> Result<Ts<ProgramVerdict>, Error> {
    let wanted =
        choose(Expect::NAMED, expect.as_deref().unwrap_or_else(|| intent(&outputs, seeks_all)))?;
    let expect = Expect::NAMED.iter().find(|it| it.1 == wanted).map_or("", |it| it.0);
    let Report { finding, passed, summary, cause, exhibits, .. } = report(&outputs, wanted)?;
    Ok(typed(&ProgramVerdict { finding, expect, passed, summary, cause, exhibits }))
}
