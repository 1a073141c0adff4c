//! From paper and to it: reading pictures, and writing booklets.

pub mod booklet;
mod browser_fonts;
pub mod picture;

use wasm_bindgen::prelude::wasm_bindgen as export;

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Approved {}

task_class!(ApproveTask -> Approved);
