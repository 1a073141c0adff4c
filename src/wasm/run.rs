//! A solver's timeline, as an object that the page's player drives without knowing the puzzle.

use std::any::Any;

use js_sys::Uint16Array;
use tsify::Ts;

use super::{
    export, export as wasm_bindgen,
    moment::Moment,
    task::time_slice,
    values::{typed, untyped},
};
use crate::{
    Error,
    base::lab::{Breaks, Inspect, Stack, Steer, Variant},
    genre::Genre,
    genres::with_genre,
    timeline,
    timeline::{
        Arrival, Effort, EffortJob, Frame, Stop, Timeline, TreeNode,
        recording::Recording,
        steered::{ChoiceList, Fork, Steered},
    },
};

/// How long the page may be held up to learn whether the next step is a guess.
const LOOK_AHEAD_MS: f64 = 30.0;

/// How a slot of a run's board is packed.
#[wasm_bindgen]
pub enum SlotLayout {
    /// The bits of its `MarkCode`.
    Mark = 15,
    Guessed = 16,
    /// The bits from this one up hold the number of guesses that the mark rests on.
    DepthShift = 5,
}

const _: () = assert!(
    SlotLayout::Guessed as u16 == timeline::GUESSED
        && SlotLayout::DepthShift as u32 == timeline::DEPTH_SHIFT
);

trait Playback: Any {
    fn travel(&mut self, target: u64, stop: Stop, milliseconds: f64) -> Arrival;
    fn travel_until(&mut self, target: u64, breaks: &Breaks, milliseconds: f64) -> Arrival;
    fn stack(&self) -> Option<Stack>;
    fn fork(&self) -> Option<Fork>;
    fn moment(&self) -> Moment;
    fn board(&self) -> &[u16];
    fn depth_plot(&self) -> Vec<u16>;
    fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode>;
}

impl<S: Steer + Inspect + 'static> Playback for Timeline<Steered<S>> {
    fn travel(&mut self, target: u64, stop: Stop, milliseconds: f64) -> Arrival {
        Timeline::travel(self, target, stop, time_slice(milliseconds))
    }

    fn travel_until(&mut self, target: u64, breaks: &Breaks, milliseconds: f64) -> Arrival {
        Timeline::travel(self, target, breaks, time_slice(milliseconds))
    }

    fn stack(&self) -> Option<Stack> {
        self.now().last_step.as_ref().map(|step| self.now().solver.stack(step))
    }

    fn fork(&self) -> Option<Fork> {
        let has_time = time_slice(LOOK_AHEAD_MS);
        // At its end, a run that waits must not pass for one that is over.
        self.now().solver.fork(|| self.is_at_end() || has_time())
    }

    fn moment(&self) -> Moment {
        Moment::of(self)
    }

    fn board(&self) -> &[u16] {
        &self.now().board
    }

    fn depth_plot(&self) -> Vec<u16> {
        let columns = Timeline::depth_plot(self).columns().iter();
        let narrow = |depth: u32| depth.min(u16::MAX.into()) as u16;
        columns.flat_map(|c| [narrow(c.shallowest), narrow(c.deepest), c.solved.into()]).collect()
    }

    fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode> {
        self.now().tree(leaves, levels)
    }
}

#[wasm_bindgen]
pub struct Run(Box<dyn Playback>);

impl Run {
    /// Where a run of that genre stands.
    pub(crate) fn frame<G: Genre>(&self) -> &Frame<Steered<G::Solver>> {
        let timeline = <dyn Any>::downcast_ref::<Timeline<_>>(&*self.0);
        timeline.expect("the run is of another genre").now()
    }
}

#[wasm_bindgen]
impl Run {
    /// With `choices`, the guesses are a person's.
    #[wasm_bindgen(constructor)]
    pub fn new(
        genre: &str,
        position: &str,
        variant: Ts<Variant>,
        choices: Option<String>,
    ) -> Result<Run, Error> {
        let choices = choices.map(|text| text.parse()).transpose()?;
        with_genre!(genre, G => {
            let solver = G::from_position(position)?.solver(&untyped(variant))?;
            Ok(Self(Box::new(Timeline::new(Steered::new(solver, choices)))))
        })
    }

    /// Replays a learner's program, which calls the first row and column by these numbers.
    pub fn recorded(
        genre: &str,
        position: &str,
        steps: &[i32],
        first_row: u8,
        first_column: u8,
    ) -> Result<Run, Error> {
        let (size, marks) = with_genre!(genre, G => {
            G::from_position(position).map(|board| (board.size(), board.marks()))?
        });
        let recording = Recording::new(steps, size, marks, (first_row, first_column));
        Ok(Self(Box::new(Timeline::new(Steered::new(recording, None)))))
    }

    /// Moves towards step number `target` for about that long, or until a step of the `stop` sort.
    pub fn travel(&mut self, target: f64, stop: Ts<Stop>, milliseconds: f64) -> Ts<Arrival> {
        typed(&self.0.travel(target as u64, untyped(stop), milliseconds))
    }

    /// The same, with other steps to stop at.
    #[wasm_bindgen(js_name = travelUntil)]
    pub fn travel_until(
        &mut self,
        target: f64,
        breaks: Ts<Breaks>,
        milliseconds: f64,
    ) -> Ts<Arrival> {
        typed(&self.0.travel_until(target as u64, &untyped(breaks), milliseconds))
    }

    /// There is none before the first step.
    pub fn stack(&self) -> Option<Ts<Stack>> {
        self.0.stack().as_ref().map(typed)
    }

    /// The choice that is a person's to make at this step.
    pub fn fork(&self) -> Option<Ts<Fork>> {
        self.0.fork().as_ref().map(typed)
    }

    pub fn moment(&self) -> Ts<Moment> {
        typed(&self.0.moment())
    }

    /// Each slot is packed as `SlotLayout` says.
    pub fn board(&self) -> Uint16Array {
        self.0.board().into()
    }

    /// The search tree at this step, in preorder, folded to about that many leaves and levels.
    pub fn tree(&self, leaves: usize, levels: u32) -> Vec<Ts<TreeNode>> {
        self.0.tree(leaves, levels).iter().map(typed).collect()
    }

    /// For each column: the least depth, the greatest, and 1 if it holds a solution.
    #[wasm_bindgen(js_name = depthPlot)]
    pub fn depth_plot(&self) -> Vec<u16> {
        self.0.depth_plot()
    }
}

/// Refuses a list of choices that is damaged.
#[wasm_bindgen(js_name = checkChoices)]
pub fn check_choices(text: &str) -> Result<(), Error> {
    text.parse::<ChoiceList>().map(drop)
}

task_class!(EffortTask -> Effort);

/// The work up to the first solution.
#[wasm_bindgen]
pub fn measure(genre: &str, position: &str, variant: Ts<Variant>) -> Result<EffortTask, Error> {
    with_genre!(genre, G => {
        let solver = G::from_position(position)?.solver(&untyped(variant))?;
        Ok(EffortTask(Box::new(EffortJob::new(solver))))
    })
}
