//! What a judge found, for people and as the object of `judge --json`.

use serde::Serialize;

use super::{Fault, Question};
use crate::base::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finding {
    Correct,
    Wrong,
    Crash,
    Timeout,
    TooMuchOutput,
    Unreadable,
}

pub(crate) struct Report {
    pub(crate) finding: Finding,
    /// How many cases were right before the first failure.
    pub(crate) passed: usize,
    pub(crate) summary: Message,
    pub(crate) cause: Option<Message>,
    /// The first case that failed.
    pub(crate) smallest: Option<Question>,
    /// Texts to show as they are, each under its caption.
    pub(crate) exhibits: Vec<(Message, String)>,
}

impl Report {
    pub(super) fn correct(passed: usize) -> Self {
        let summary = message!("judge.correct", count = passed);
        Self {
            finding: Finding::Correct,
            passed,
            summary,
            cause: None,
            smallest: None,
            exhibits: Vec::new(),
        }
    }

    pub(super) fn failed(
        passed: usize,
        question: Question,
        fault: Fault,
        cause: Option<Message>,
    ) -> Self {
        let Fault { finding, sentence, mut exhibits } = fault;
        let key = match finding {
            Finding::Correct | Finding::Wrong => "judge.wrong",
            Finding::Crash => "judge.crash",
            Finding::Timeout => "judge.timeout",
            Finding::TooMuchOutput => "judge.too-much-output",
            Finding::Unreadable => "judge.unreadable",
        };
        let summary = message!(key, case = question.name.clone(), fault = sentence);
        if question.input.trim() != question.argument {
            exhibits.insert(0, (message!("judge.input"), question.input.clone()));
        }
        let cause = cause.map(|cause| message!("judge.cause", cause = cause));
        Self { finding, passed, summary, cause, smallest: Some(question), exhibits }
    }

    /// The summary and the likely cause, in English.
    pub(crate) fn text(&self) -> String {
        let sentences = [Some(&self.summary), self.cause.as_ref()].into_iter().flatten();
        sentences.map(Message::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The exhibits, indented under their English captions.
    pub(crate) fn details(&self) -> String {
        let exhibit = |(caption, text): &(Message, String)| {
            let lines: String = text.lines().map(|line| format!("\n  {line}")).collect();
            format!("{caption}{lines}")
        };
        self.exhibits.iter().map(exhibit).collect::<Vec<_>>().join("\n")
    }
}

impl Serialize for Report {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Judged<'a> {
            correct: bool,
            verdict: Finding,
            passed: usize,
            smallest: Option<&'a serde_json::Value>,
            text: String,
            details: String,
        }

        Judged {
            correct: self.finding == Finding::Correct,
            verdict: self.finding,
            passed: self.passed,
            smallest: self.smallest.as_ref().map(|question| &question.record),
            text: self.text(),
            details: self.details(),
        }
        .serialize(serializer)
    }
}
