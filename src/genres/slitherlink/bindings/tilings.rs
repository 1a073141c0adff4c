//! The list of tilings, and where the parts of a patch lie.

use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::{
    Error,
    slitherlink::{
        formats::tiled::read_patch,
        geometry::{mesh::Mesh, shape::Shape, tiled::Tiled, tiling::Tiling},
    },
    wasm::{export, values::typed},
};

/// A tiling, with the size to suggest.
#[derive(Serialize, Tsify)]
pub struct Offered {
    name: &'static str,
    width: usize,
    height: usize,
}

#[export]
pub fn tilings() -> Vec<Ts<Offered>> {
    let offer = |tiling: Tiling| {
        let [width, height] = tiling.usual_size();
        typed(&Offered { name: tiling.name(), width, height })
    };
    Tiling::all().map(offer).collect()
}

#[derive(Serialize, Tsify)]
struct FacePlan {
    /// Clockwise, as are the sides.
    corners: Vec<u32>,
    sides: Vec<u32>,
    middle: [f32; 2],
    radius: f32,
}

/// Lengths are in sides of a square cell.
#[derive(Serialize, Tsify)]
pub struct PatchPlan {
    extent: [f32; 2],
    dots: Vec<[f32; 2]>,
    /// Clockwise round the first face that has the edge.
    edges: Vec<[u32; 2]>,
    faces: Vec<FacePlan>,
}

#[export(js_name = planOf)]
pub fn plan_of(patch: &str) -> Result<Ts<PatchPlan>, Error> {
    let mesh = Tiled::new(Mesh::new(read_patch(patch)?)?);
    let face = |cell| {
        let (middle, radius) = mesh.incircle(cell);
        let corners = mesh.corners(cell).iter().map(|corner| corner.0).collect();
        let sides = mesh.sides(cell).map(|side| side.0).collect();
        FacePlan { corners, sides, middle, radius }
    };
    Ok(typed(&PatchPlan {
        extent: mesh.extent(),
        dots: mesh.vertices().map(|vertex| mesh.position(vertex)).collect(),
        edges: mesh.edges().map(|edge| mesh.ends(edge).map(|end| end.0)).collect(),
        faces: mesh.cells().map(face).collect(),
    }))
}
