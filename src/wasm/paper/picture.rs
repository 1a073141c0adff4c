//! Reading a picture, for the page's review.

use js_sys::Uint8ClampedArray;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error, Place,
    base::{job::finished, message::Message},
    slitherlink::{
        formats::position,
        geometry::grid::Grid,
        picture::{Picture, Scan},
    },
    vision::{affine::Point, raster::ColourRaster},
};
use wasm_bindgen::prelude::wasm_bindgen as export;

/// The whole picture is shown only to put four corners on.
const PREVIEW_SIDE: usize = 1400;

/// As an `ImageData` holds them.
#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    data: Uint8ClampedArray,
}

impl From<&ColourRaster> for Pixels {
    fn from(raster: &ColourRaster) -> Self {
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

#[derive(Serialize, Tsify)]
pub struct Found {
    position: String,
    doubts: Vec<Place>,
    warnings: Vec<Message>,
    framing: Framing,
    /// With a margin of half a cell.
    straightened: Pixels,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Scanned {
    Puzzle { photo: Pixels, found: Found },
    Refused { photo: Pixels, refusal: Message },
}

task_class!(ScanTask -> Scanned);

/// Throws if the file is no sound picture. Without a framing, the board is looked for.
#[wasm_bindgen(js_name = scanPicture)]
pub fn scan_picture(file: &[u8], framing: Option<Ts<Framing>>) -> Result<ScanTask, Error> {
    let picture = Picture::open(file)?;
    let colours = &picture.colours;
    let size = Point::new(colours.width as f32, colours.height as f32);
    let scan = match framing.map(|framing| framing.to_rust().expect_throw("it is no framing")) {
        None => picture.scan(),
        Some(Framing { corners, width, height }) => {
            let corners = corners.map(|(x, y)| Point::new(x * size.x, y * size.y));
            picture.scan_between(corners, Grid::new(height, width)?)
        }
    };
    let photo = match colours.width.max(colours.height).div_ceil(PREVIEW_SIDE) {
        1 => colours.into(),
        divisor => (&colours.shrunk(divisor)).into(),
    };
    Ok(ScanTask(finished(match scan {
        Ok(scan) => Scanned::Puzzle { photo, found: found(scan, size) },
        Err(Error(refusal)) => Scanned::Refused { photo, refusal },
    })))
}

fn found(Scan { puzzle, doubts, corners, straightened, .. }: Scan, size: Point) -> Found {
    let corners = corners.map(|corner| (corner.x / size.x, corner.y / size.y));
    Found {
        position: position::write(&puzzle),
        doubts: doubts.places,
        warnings: doubts.warnings,
        framing: Framing { corners, width: puzzle.grid.cols, height: puzzle.grid.rows },
        straightened: (&straightened).into(),
    }
}
