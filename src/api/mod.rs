//! What the command line and the npm module share, so that they take and give the same things.

mod review;

pub(crate) use review::Reviewed;
use serde::Serialize;

use crate::{
    Error, Kind, Step,
    base::job::Job,
    queens,
    slitherlink::{
        Layer, Puzzle, Reason, Solution, Strategy, Verdict,
        check::outlined_loop,
        formats::{self, record::Written},
        generate::{
            GenerateJob, Generated, MAX_GENERATED_SIDE, Refusal, Request, Symmetry, TechniqueJob,
        },
        geometry::grid::Grid,
        human::{Grade, TECHNIQUES, Technique},
        puzzle::Clue,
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

pub(crate) fn choose_technique(name: &str) -> Result<&'static Technique, Error> {
    Technique::named(name).ok_or_else(|| {
        let names: Vec<_> = TECHNIQUES.iter().map(|technique| technique.name).collect();
        message!("cli.bad-choice", name = name, choices = names.join(", ")).into()
    })
}

/// Reads `WxH`, or one number for a square.
pub(crate) fn read_size(text: &str) -> Result<Grid, Error> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = formats::number(width).zip(formats::number(height));
    let (cols, rows) = sides.ok_or_else(|| message!("cli.bad-size", text = text))?;
    if rows.max(cols) > MAX_GENERATED_SIDE {
        let limit = MAX_GENERATED_SIDE;
        return Err(
            message!("generator.too-large", width = cols, height = rows, limit = limit).into()
        );
    }
    Grid::new(rows, cols)
}

/// The loop that a board shows: drawn, shaded, as rows of `inside`, or as its one solution.
pub(crate) fn loop_of(board: &Puzzle) -> Result<Solution, Error> {
    // No loop fits clues that are all 0 and 1, since the cell at a corner of it has two lines.
    let is_inside_rows = board.clues.iter().all(|clue| matches!(clue, Clue::Count(0 | 1)));
    let mut drawing = board.clone();
    if !board.has_marks() {
        let solution = match board.solve() {
            Verdict::Unique(solution) => return Ok(solution),
            _ if is_inside_rows => {
                let inside = board.clues.iter().map(|&clue| clue == Clue::Count(1)).collect();
                Solution { grid: board.grid, inside }
            }
            _ => return Err(message!("cli.no-loop").into()),
        };
        drawing.edges = solution.edges();
    }
    outlined_loop(&drawing).map_err(|flaw| flaw.message.into())
}

/// The steps up to the first solution.
pub(crate) fn trace(
    puzzle: &Puzzle,
    strategy: Strategy,
    without: &[Layer],
) -> Result<impl Iterator<Item = Step<Reason>> + use<>, Error> {
    strategy.check(puzzle)?;
    let mut steps = Some(match strategy {
        Strategy::Textbook => puzzle.textbook_steps(without),
        _ if without.is_empty() => puzzle.steps(strategy),
        _ => return Err(message!("lab.no-layers").into()),
    });
    Ok(std::iter::from_fn(move || {
        let step = steps.as_mut()?.next()?;
        steps.take_if(|_| step.kind == Kind::Solution);
        Some(step)
    }))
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
    rows: usize,
    cols: usize,
    clues: Vec<String>,
    pub(crate) verdict: &'static str,
    pub(crate) inside: Option<Vec<String>>,
    pub(crate) other: Option<Vec<String>>,
    micros: u64,
}

impl Solved {
    /// There is no verdict if time ran out.
    pub(crate) fn new(puzzle: &Puzzle, verdict: Option<&Verdict>, micros: u64) -> Self {
        let solutions = verdict.map_or([None; 2], Verdict::solutions);
        let [inside, other] = solutions.map(|found| found.map(Solution::inside_rows));
        let (Grid { rows, cols }, clues) = (puzzle.grid, puzzle.clue_rows());
        let verdict = verdict.map_or("unknown", Verdict::name);
        Self { rows, cols, clues, verdict, inside, other, micros }
    }
}

/// A request to the generator, in which the grade may be left open.
pub(crate) struct GeneratorOptions {
    pub(crate) grid: Grid,
    pub(crate) grade: Option<Grade>,
    pub(crate) symmetry: Symmetry,
    pub(crate) outline: Option<Solution>,
    pub(crate) technique: Option<&'static Technique>,
}

impl GeneratorOptions {
    /// Left open, the grade is medium, or that of the technique, unless the board or the loop allows
    /// only another.
    pub(crate) fn generate(&self, seed: u64, report: impl Fn(f64)) -> Result<Generated, Refusal> {
        let attempt = |grade| {
            let (grid, symmetry, outline) = (self.grid, self.symmetry, self.outline.clone());
            let request = Request { grid, grade, seed, symmetry, outline };
            match self.technique {
                Some(technique) => finish_reporting(TechniqueJob::new(request, technique), &report),
                None => finish_reporting(GenerateJob::new(request), &report),
            }
        };
        let (first, others): (_, &[_]) = match (self.grade, self.technique.map(|used| used.tier)) {
            (Some(grade), _) => (grade, &[]),
            (None, Some(tier)) => (tier, Grade::ALL[tier as usize + 1..].get(..1).unwrap_or(&[])),
            (None, None) => (Grade::Medium, &[Grade::Easy, Grade::Hard, Grade::Expert]),
        };
        attempt(first)
            .or_else(|refusal| others.iter().find_map(|&grade| attempt(grade).ok()).ok_or(refusal))
    }
}

fn finish_reporting<J: Job>(mut job: J, report: impl Fn(f64)) -> J::Output {
    loop {
        match job.advance() {
            Some(output) => return output,
            None => report(job.progress()),
        }
    }
}

/// The object of `generate --json`.
#[derive(Serialize)]
pub(crate) struct Made {
    #[serde(flatten)]
    record: Written,
    inside: Vec<String>,
    grade: Grade,
    seed: u64,
}

impl From<&Generated> for Made {
    fn from(Generated { puzzle, solution, grade, seed }: &Generated) -> Self {
        let (record, inside) = (Written::new(puzzle), solution.inside_rows());
        Self { record, inside, grade: *grade, seed: *seed }
    }
}
