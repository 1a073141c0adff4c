//! Judges a closure in place of a program.

use super::{Exercise, Judge, Report, Run};

/// `program` turns a question's argument into what is printed.
pub(crate) fn judged(exercise: impl Exercise, program: impl Fn(&str) -> String) -> Report {
    let mut judge = Judge::new(exercise);
    while let Some(question) = judge.question() {
        let output = program(&question.argument);
        judge.submit(&Run { output, errors: String::new(), ending: Ok(0) });
    }
    judge.report()
}
