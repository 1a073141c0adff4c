//! What the command line and the npm module share, so that they take and give the same things.

mod generate;
mod review;
mod shapes;

pub(crate) use generate::{GeneratorOptions, Made, blank_board};
pub(crate) use review::Reviewed;
use serde::Serialize;
pub(crate) use shapes::{Inside, Record};

pub(crate) use crate::slitherlink::puzzle::on_either_shape;

use crate::{
    Error, Kind, Step, Verdict, queens,
    slitherlink::{
        Layer, Puzzle, Reason, Solution, Strategy, formats::AnyPuzzle, generate::Symmetry,
        geometry::shape::Shape, human::Grade, steps::Running,
    },
};

/// The values of an option, by name.
pub(crate) type Choices<T> = &'static [(&'static str, T)];

pub(crate) const STRATEGIES: Choices<Strategy> = &[
    ("textbook", Strategy::Textbook),
    ("human", Strategy::Human),
    ("learning", Strategy::Learning),
];
pub(crate) const LAYERS: Choices<Layer> =
    &[("clues", Layer::Clues), ("vertices", Layer::Vertices), ("loops", Layer::Loops)];
pub(crate) const ORDERS: Choices<queens::Order> =
    &[("fewest", queens::Order::Fewest), ("rows", queens::Order::Rows)];
pub(crate) const SYMMETRIES: Choices<Symmetry> = &[
    ("none", Symmetry::None),
    ("rotate", Symmetry::Rotate),
    ("mirror", Symmetry::Mirror),
    ("quarter", Symmetry::Quarter),
];
pub(crate) const GRADES: Choices<Grade> = &[
    ("easy", Grade::Easy),
    ("medium", Grade::Medium),
    ("hard", Grade::Hard),
    ("expert", Grade::Expert),
];

pub(crate) fn choose<T: Copy>(choices: Choices<T>, name: &str) -> Result<T, Error> {
    let chosen = choices.iter().find(|choice| choice.0 == name);
    chosen.map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        message!("cli.bad-choice", name = name, choices = names.join(", ")).into()
    })
}

/// The steps up to the first solution.
pub(crate) fn trace<G: Shape>(
    puzzle: &Puzzle<G>,
    strategy: Strategy,
    without: &[Layer],
) -> Result<Box<dyn Iterator<Item = Step<Reason>>>, Error> {
    strategy.check_shape(&puzzle.grid)?;
    if strategy != Strategy::Textbook && !without.is_empty() {
        return Err(message!("lab.no-layers").into());
    }
    let mut steps = Some(Running::new(puzzle, strategy, without));
    Ok(Box::new(std::iter::from_fn(move || {
        let step = steps.as_mut()?.next()?;
        steps.take_if(|_| step.kind == Kind::Solution);
        Some(step)
    })))
}

/// The steps of a queens search, in the strategy's own order unless one is given.
pub(crate) fn trace_queens(
    board: &queens::Board,
    strategy: queens::Strategy,
    order: Option<queens::Order>,
) -> Result<queens::Steps, Error> {
    order.map_or_else(|| board.steps(strategy), |order| board.steps_in_order(strategy, order))
}

/// The object of `solve --json`.
#[derive(Serialize)]
pub(crate) struct Solved {
    #[serde(flatten)]
    record: Record,
    pub(crate) verdict: &'static str,
    pub(crate) inside: Option<Inside>,
    pub(crate) other: Option<Inside>,
    micros: u64,
}

impl Solved {
    /// There is no verdict if time ran out.
    pub(crate) fn new<G: Shape>(
        puzzle: &Puzzle<G>,
        verdict: Option<&Verdict<Solution<G>>>,
        micros: u64,
    ) -> Self {
        let solutions = verdict.map_or([None; 2], Verdict::solutions);
        let [inside, other] = solutions.map(|found| found.map(Inside::of));
        let record = Record::of(&AnyPuzzle::from(puzzle.clues_only()));
        Self { record, verdict: verdict.map_or("unknown", Verdict::name), inside, other, micros }
    }
}
