//! Reading a picture that the browser has decoded, for the page's review.

use js_sys::Uint8ClampedArray;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{
    Clamped,
    prelude::{wasm_bindgen as export, *},
};

use super::{ApproveTask, Approved};
use crate::{
    Error, Place,
    base::{job::finished, message::Message},
    formats::picture::{AnyPosition, Scan},
    genres,
    vision::{
        affine::Point, file::check_limits, lattice::board_between, picture::Picture,
        placement::Placement, raster::ColourRaster,
    },
};

/// As an `ImageData` holds them.
#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    data: Uint8ClampedArray,
}

impl From<ColourRaster> for Pixels {
    fn from(raster: ColourRaster) -> Self {
        let data: Vec<_> = raster.pixels.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
        Self { width: raster.width, height: raster.height, data: data.as_flattened().into() }
    }
}

/// Where a board lies in a picture, and its size in cells.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Framing {
    /// Clockwise from the top left, as shares of the picture's width and height.
    corners: [(f32, f32); 4],
    width: usize,
    height: usize,
}

impl Framing {
    fn placed_in(self, picture: &Picture) -> Result<Placement, Error> {
        let size = picture.size();
        let corners = self.corners.map(|(x, y)| Point::new(x * size.x, y * size.y));
        board_between(&picture.brightness, corners, self.height, self.width)
    }
}

#[derive(Serialize, Tsify)]
pub struct Found {
    genre: &'static str,
    position: String,
    /// `#rrggbb` for each region, or none if the picture's regions have no colours.
    colours: Vec<String>,
    doubts: Vec<Place>,
    warnings: Vec<Message>,
    framing: Framing,
    /// With a margin of half a cell.
    straightened: Pixels,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Scanned {
    Puzzle { found: Found },
    Refused { refusal: Message },
}

task_class!(ScanTask -> Scanned);

/// Refuses a file that is past a limit, before any time is spent on decoding it.
#[wasm_bindgen(js_name = approvePicture)]
pub fn approve_picture(file: &[u8]) -> Result<ApproveTask, Error> {
    check_limits(file)?;
    Ok(ApproveTask(finished(Approved {})))
}

/// `data` is as in an `ImageData` of that width. Without a framing, the board is looked for.
#[wasm_bindgen(js_name = scanPicture)]
pub fn scan_picture(
    data: Clamped<Vec<u8>>,
    width: usize,
    framing: Option<Ts<Framing>>,
) -> ScanTask {
    let picture = Picture::new(ColourRaster::opaque(width, data.len() / 4 / width, &data));
    let framing = framing.map(|framing| framing.to_rust().expect_throw("it is no framing"));
    let framed = framing.map(|framing| framing.placed_in(&picture)).transpose();
    ScanTask(finished(
        match framed.and_then(|framed| genres::picture::scan(&picture, framed, None)) {
            Ok(scan) => Scanned::Puzzle { found: found(scan, &picture) },
            Err(Error(refusal)) => Scanned::Refused { refusal },
        },
    ))
}

fn found(scan: Scan<AnyPosition>, picture: &Picture) -> Found {
    let (Scan { puzzle, placement, doubts, colours, .. }, size) = (scan, picture.size());
    let corners = placement.corners().map(|corner| (corner.x / size.x, corner.y / size.y));
    Found {
        genre: puzzle.genre,
        position: puzzle.position,
        colours: colours.iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).collect(),
        doubts: doubts.places,
        warnings: doubts.warnings,
        framing: Framing { corners, width: placement.cols, height: placement.rows },
        straightened: placement.straighten(&picture.colours).into(),
    }
}
