//! A Slitherlink's verdict, as the page is given it.

use serde::Serialize;
use tsify::Tsify;

use super::shape::BuiltShape;
use crate::{Mark, Verdict, slitherlink::Solution};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum VerdictName {
    None,
    Unique,
    Multiple,
}

#[derive(Serialize, Tsify)]
pub struct Solved {
    verdict: VerdictName,
    /// For each solution, the mark of every slot.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array[]")]
    solutions: js_sys::Array,
}

fn slots_of(solution: &Solution<BuiltShape>) -> js_sys::Uint8Array {
    let colour = |&inside: &bool| if inside { Mark::Inside } else { Mark::Unknown } as u8;
    let mut slots: Vec<u8> = solution.inside.iter().map(colour).collect();
    slots.extend(solution.edges().iter().map(|&mark| mark as u8));
    slots.as_slice().into()
}

impl From<Verdict<Solution<BuiltShape>>> for Solved {
    fn from(verdict: Verdict<Solution<BuiltShape>>) -> Self {
        Self {
            verdict: match verdict {
                Verdict::None => VerdictName::None,
                Verdict::Unique(_) => VerdictName::Unique,
                Verdict::Multiple(..) => VerdictName::Multiple,
            },
            solutions: verdict.solutions().into_iter().flatten().map(slots_of).collect(),
        }
    }
}
