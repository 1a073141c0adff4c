use std::collections::BTreeSet;

use super::*;
use crate::slitherlink::geometry::mesh::Mesh;

fn mesh(name: &str, width: usize, height: usize) -> Result<Mesh, Error> {
    Mesh::new(Patch::new(Tiling::named(name)?, width, height))
}

fn meshes() -> impl Iterator<Item = Mesh> {
    let sizes = [(3, 3), (3, 4), (6, 3), (5, 8), (12, 12)];
    Tiling::all().flat_map(move |tiling| sizes.map(|(w, h)| mesh(tiling.name(), w, h).unwrap()))
}

#[test]
fn the_sixteen_come_in_loopys_order() {
    let numbers = Tiling::all().map(|tiling| tiling.in_loopy().next().flatten().unwrap().number);
    assert!(numbers.eq(0..16));
}

#[test]
fn the_usual_size_has_some_fifty_faces() {
    for tiling in Tiling::all() {
        let [width, height] = tiling.usual_size();
        let count = mesh(tiling.name(), width, height).unwrap().cell_count();
        assert!((40..=70).contains(&count), "{tiling:?} has {count}");
    }
}

#[test]
fn the_tables_agree_with_one_another() {
    for mesh in meshes() {
        for cell in mesh.cells() {
            let (corners, sides) = (mesh.corners(cell), mesh.sides(cell));
            for (at, &side) in sides.iter().enumerate() {
                let (from, to) = (corners[at], corners[(at + 1) % corners.len()]);
                let flank = mesh.flanks(side).iter().position(|&flank| flank == Some(cell));
                assert_eq!(mesh.ends(side), [[from, to], [to, from]][flank.unwrap()]);
            }
        }
        for vertex in mesh.vertices() {
            let (spokes, fan) = (mesh.spokes(vertex), mesh.fan(vertex));
            let meeting = mesh.edges().filter(|&edge| mesh.ends(edge).contains(&vertex));
            assert_eq!(meeting.collect::<BTreeSet<_>>(), spokes.iter().copied().collect());
            assert!(fan.len() == spokes.len() && fan.len() <= 7, "{:?}", mesh.patch);
            for (at, face) in fan.iter().enumerate() {
                let beside = [spokes[at], spokes[(at + 1) % spokes.len()]];
                assert!(beside.iter().all(|&spoke| mesh.flanks(spoke).contains(face)));
            }
        }
    }
}

#[test]
fn every_edge_has_a_name_of_its_own() {
    for mesh in meshes() {
        let names: BTreeSet<_> = mesh.edges().map(|e| mesh.edge_phrase(e).to_string()).collect();
        assert_eq!(names.len(), mesh.edge_count(), "{:?}", mesh.patch);
    }
    let square = mesh("square", 1, 1).unwrap();
    let right = square.edges().nth(1).unwrap();
    assert_eq!(square.edge_phrase(right).to_string(), "the 3 o’clock edge of cell 1");
}

#[test]
fn penrose_patches_have_two_shapes_in_the_golden_ratio() {
    for name in ["penrose-kites", "penrose-rhombs"] {
        let mesh = mesh(name, 60, 50).unwrap();
        let area = |cell| {
            let corners: Vec<_> = mesh.corners(cell).iter().map(|&at| mesh.point(at)).collect();
            let [a, b, c, d] = corners[..] else { panic!("a tile has four corners") };
            f64::from((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2.0
        };
        let largest = mesh.cells().map(area).fold(0.0, f64::max);
        let count = |share: f64| {
            mesh.cells().filter(|&cell| (area(cell) / largest - share).abs() < 0.06).count()
        };
        let (large, small) = (count(1.0), count(0.618));
        assert_eq!(large + small, mesh.cell_count(), "{name}");
        assert!((large as f64 / small as f64 - 1.618).abs() < 0.05, "{name}: {large} to {small}");
        assert!((2_850..3_150).contains(&mesh.cell_count()), "{name}: {}", mesh.cell_count());
    }
}

#[test]
fn a_patch_that_cannot_be_is_refused() {
    let refusal = |name, width, height| mesh(name, width, height).unwrap_err().to_string();
    assert_eq!(mesh("honeycomb", 100, 100).unwrap().cell_count(), MAX_FACES);
    assert!(refusal("honeycomb", 101, 100).contains("10000 cells"));
    assert!(refusal("penrose-kites", 110, 110).contains("10000 cells"));
    assert!(refusal("kites", usize::MAX, usize::MAX).contains("10000 cells"));
    assert!(refusal("octagonal", 9_000, 1).contains("32767 edges"));
    assert!(refusal("kites", 0, 3).contains("at least 1"));
    assert!(refusal("cairo", 1, 1).contains("too narrow"));
    assert!(refusal("cairo", 1, 6).contains("too narrow"));
    assert!(refusal("hexagons", 3, 3).contains("honeycomb"));
}
