//! Judges a learner's program by what it prints, on cases of growing size.
//!
//! Nothing here runs a program. The caller asks the [`Judge`] for a question, runs the program on
//! it in its own way, and hands back the [`Run`].

pub(crate) mod printed;
mod report;
#[cfg(feature = "cli")]
pub(crate) mod tables;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use report::{Finding, Report};

use crate::{Error, base::message::Message};

/// Refuses a largest size that is past an exercise's limit.
pub(crate) fn within(up_to: usize, limit: usize) -> Result<usize, Error> {
    match (1..=limit).contains(&up_to) {
        true => Ok(up_to),
        false => Err(message!("judge.up-to", limit = limit).into()),
    }
}

/// What a genre asks of a program.
pub(crate) trait Exercise: Sized {
    type Case;
    /// What was read in a run's output.
    type Answer;

    /// From the smallest up.
    fn cases(&self) -> Vec<Self::Case>;

    fn question(&self, case: &Self::Case) -> Question;

    /// Whether a case is run even after a failure, since it is quick and helps to explain one.
    fn is_small(&self, case: &Self::Case) -> bool;

    fn read(&self, case: &Self::Case, output: &str) -> Self::Answer;

    /// The other `trials` show how this program writes its answers.
    fn fault(
        &self,
        case: &Self::Case,
        answer: &Self::Answer,
        trials: &[Trial<Self>],
    ) -> Option<Fault>;

    /// The likely cause of the first failure, which is `failed`.
    fn cause(&self, failed: &Trial<Self>, trials: &[Trial<Self>]) -> Option<Message>;
}

/// A case, as a program and a person are given it.
pub(crate) struct Question {
    /// For standard input.
    pub(crate) input: String,
    /// The same as one word, for an argument.
    pub(crate) argument: String,
    /// "N = 4"
    pub(crate) name: Message,
    pub(crate) record: serde_json::Value,
}

/// What a program did with one question.
pub(crate) struct Run {
    pub(crate) output: String,
    /// The end of its standard error.
    pub(crate) errors: String,
    /// Its exit status, or why it has none.
    pub(crate) ending: Result<i32, (Finding, Message)>,
}

impl Run {
    /// Many a solver, ours too, ends with a status when there is no solution. These are its words.
    fn denial(&self) -> Option<&str> {
        let words = match (&self.ending, self.errors.trim().lines().count()) {
            (Ok(_), 0) => &self.output,
            (Ok(1), 1) => &self.errors,
            _ => return None,
        };
        printed::says_no_solution(words).then_some(words)
    }
}

/// A case that has been run.
pub(crate) struct Trial<E: Exercise> {
    pub(crate) case: E::Case,
    /// What it answered, or why there is no answer.
    pub(crate) answer: Result<E::Answer, Fault>,
}

/// Why a run is not right.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) finding: Finding,
    pub(crate) sentence: Message,
    /// Text to show as it is, under a caption: a drawing, or what the program printed.
    pub(crate) exhibits: Vec<(Message, String)>,
}

impl Fault {
    pub(crate) fn new(finding: Finding, sentence: Message) -> Self {
        Self { finding, sentence, exhibits: Vec::new() }
    }

    pub(crate) fn showing(mut self, caption: &'static str, text: String) -> Self {
        self.exhibits.extend((!text.trim().is_empty()).then(|| (message!(caption), text)));
        self
    }

    /// `advice` gives a form that can be read.
    pub(crate) fn unreadable(advice: Message, output: &str) -> Self {
        let sentence = match output.trim().is_empty() {
            true => message!("judge.silent", advice = advice),
            false => advice,
        };
        Self::new(Finding::Unreadable, sentence).showing("judge.printed", printed::excerpt(output))
    }

    fn of_run(run: &Run) -> Option<Self> {
        let (finding, sentence) = match run.ending.clone() {
            Ok(0) => return None,
            Ok(status) => (Finding::Crash, message!("judge.status", status = status.to_string())),
            Err(stop) => stop,
        };
        Some(Self::new(finding, sentence).showing("judge.errors", printed::excerpt(&run.errors)))
    }
}

impl<E: Exercise> Trial<E> {
    pub(crate) fn fault(&self, exercise: &E, trials: &[Self]) -> Option<Fault> {
        match &self.answer {
            Ok(answer) => exercise.fault(&self.case, answer, trials),
            Err(fault) => Some(fault.clone()),
        }
    }
}

/// One program's way through the cases.
pub(crate) struct Judge<E: Exercise> {
    exercise: E,
    /// The next one last.
    waiting: Vec<E::Case>,
    trials: Vec<Trial<E>>,
    /// How many trials are known to be right, from the first on.
    passed: usize,
}

impl<E: Exercise> Judge<E> {
    pub(crate) fn new(exercise: E) -> Self {
        let waiting = exercise.cases().into_iter().rev().collect();
        Self { exercise, waiting, trials: Vec::new(), passed: 0 }
    }

    /// What to run the program on next. `None` once the report is settled.
    #[cfg(feature = "cli")]
    pub(crate) fn question(&self) -> Option<Question> {
        self.waiting.last().map(|case| self.exercise.question(case))
    }

    /// Takes the run on the last question.
    pub(crate) fn submit(&mut self, run: &Run) {
        let Some(case) = self.waiting.pop() else { return };
        let answer = match (run.denial(), Fault::of_run(run)) {
            (Some(words), _) => Ok(self.exercise.read(&case, words)),
            (None, None) => Ok(self.exercise.read(&case, &run.output)),
            (None, Some(fault)) => Err(fault),
        };
        self.trials.push(Trial { case, answer });
        if matches!(run.ending, Err((Finding::Timeout | Finding::TooMuchOutput, _))) {
            self.waiting.clear();
        }
        if self.waiting.last().is_some_and(|next| self.exercise.is_small(next)) {
            return;
        }
        let is_right = |trial: &&Trial<E>| trial.fault(&self.exercise, &self.trials).is_none();
        self.passed += self.trials[self.passed..].iter().take_while(is_right).count();
        if self.passed < self.trials.len() {
            self.waiting.clear();
        }
    }

    /// Ask once there are no more questions.
    pub(crate) fn report(&self) -> Report {
        let (exercise, trials) = (&self.exercise, &self.trials[..]);
        let failed = trials.get(self.passed).and_then(|it| Some((it, it.fault(exercise, trials)?)));
        let Some((trial, fault)) = failed else {
            return Report::correct(self.passed);
        };
        let cause = exercise.cause(trial, trials);
        Report::failed(self.passed, exercise.question(&trial.case), fault, cause)
    }
}
