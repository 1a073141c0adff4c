//! Patches of scenes with their right answers, as slightly misplaced as the reader's will be.

use crate::{
    board::Mark,
    chance::{between, odds, one_of, within},
    designs::{CELL, CELL_CLASSES, CROSS, LINE},
    scene::Scene,
    style::vertices,
    vision::{
        affine::Affine,
        network::Design,
        raster::{Pyramid, Raster},
        vertex::{VERTEX, VERTEX_REACH},
    },
};

pub struct Example {
    /// In 127ths.
    pub patch: Vec<i8>,
    pub class: usize,
    /// The measurements, if there is anything to measure.
    pub offset: Option<[f32; 2]>,
}

/// All that one network learns from.
pub struct Course {
    pub name: &'static str,
    pub design: &'static Design,
    /// Whether a patch means the same in a mirror.
    pub may_flip: bool,
    /// How many examples are shown in all.
    pub length: usize,
    pub examples: Vec<Example>,
    questions: fn(&Scene) -> Vec<Question>,
}

type Question = (Affine, usize, Option<[f32; 2]>);

pub fn courses() -> Vec<Course> {
    let course = |name, design, may_flip, length, questions| Course {
        name,
        design,
        may_flip,
        length,
        examples: Vec::new(),
        questions,
    };
    vec![
        course("vertex", &VERTEX, true, 3_000_000, vertex_questions as fn(&Scene) -> _),
        course("cell", &CELL, false, 1_600_000, cell_questions),
        course("cross", &CROSS, true, 1_500_000, cross_questions),
        course("line", &LINE, true, 1_500_000, line_questions),
    ]
}

pub fn collect(scene: &Scene, courses: &mut [Course]) {
    let (width, height) = (scene.pixels.width() as usize, scene.pixels.height() as usize);
    let pixels = scene.pixels.data().chunks(4).map(|rgba| [rgba[0], rgba[1], rgba[2]]).collect();
    let picture = Pyramid::new(&Raster { width, height, pixels });
    for course in courses {
        for (place, class, offset) in (course.questions)(scene) {
            let patch = course.design.patch(&picture, place);
            let patch = patch.iter().map(|value| (value * 127.0) as i8).collect();
            course.examples.push(Example { patch, class, offset });
        }
    }
}

/// Stretches and turns a place by up to this share.
fn bent(place: Affine, most: f32) -> Affine {
    let Affine { origin, across, down } = place;
    let across = across * (1.0 + within(most)) + down * within(most);
    Affine { origin, across, down: down * (1.0 + within(most)) + place.across * within(most) }
}

fn vertex_questions(scene: &Scene) -> Vec<Question> {
    let (cols, rows) = (scene.board.cols as f32, scene.board.rows as f32);
    let spots: Vec<_> = vertices(&scene.board).collect();
    let question = |_| {
        let (x, y) = *one_of(&spots);
        let near = |spot| bent(scene.view.near(spot), *one_of(&[0.02, 0.04, 0.08]));
        let reach = *one_of(&[0.06, 0.12, VERTEX_REACH]);
        let (right, down) = (within(reach), within(reach));
        let wrong = match fastrand::u8(..20) {
            0..9 => {
                let offset = [right / VERTEX_REACH, down / VERTEX_REACH];
                return (near((x, y)).moved(-right, -down), 1, Some(offset));
            }
            9..14 => near(*one_of(&[(-1.0, y), (cols + 1.0, y), (x, -1.0), (x, rows + 1.0)])),
            14..16 => {
                let (far, any) = (between(0.33, 0.67), *one_of(&[0.0, 0.5, within(0.5)]));
                let spot = if odds(0.5) { (x + far, y + any) } else { (x + any, y + far) };
                return (near(spot), 0, None);
            }
            16 => {
                let gap = between(0.7, 3.0);
                let place = near((between(0.0, cols), if odds(0.5) { -gap } else { rows + gap }));
                let scale = between(0.3, 1.2);
                Affine { across: place.across * scale, down: place.down * scale, ..place }
            }
            // Other lattices through the vertices, or through the vertices and the clues.
            _ => {
                let shift = *one_of(&[0.0, 0.0, 0.5]);
                let Affine { origin, across, down } = near((x + shift, y + shift));
                let (a, b) = *one_of(&[
                    (2.0, 0.0),
                    (2.0, 0.0),
                    (0.5, 0.0),
                    (1.0, 1.0),
                    (0.5, 0.5),
                    (2.0, 1.0),
                    (3.0, 0.0),
                    (1.5, 0.0),
                ]);
                Affine { origin, across: across * a + down * b, down: down * a - across * b }
            }
        };
        (wrong.moved(right, down), 0, None)
    };
    (0..80).map(question).collect()
}

fn cell_questions(scene: &Scene) -> Vec<Question> {
    let cells = scene.board.cells.iter().chain(&scene.board.cells);
    cells
        .map(|cell| {
            let known = CELL_CLASSES.iter().position(|&symbol| symbol == cell.symbol);
            let class = known.filter(|_| cell.quarter_turns == 0).unwrap_or(CELL_CLASSES.len() - 1);
            let place = bent(scene.view.near((cell.x, cell.y)), 0.06);
            (place.moved(within(0.06), within(0.06)), class, None)
        })
        .collect()
}

fn cross_questions(scene: &Scene) -> Vec<Question> {
    edge_questions(scene, |mark| mark == Mark::Cross && scene.shows_crosses)
}

fn line_questions(scene: &Scene) -> Vec<Question> {
    edge_questions(scene, |mark| mark == Mark::Line)
}

fn edge_questions(scene: &Scene, answer: impl Fn(Mark) -> bool) -> Vec<Question> {
    let edges = scene.board.edges.iter().filter(|edge| edge.mark != Mark::Open || odds(0.5));
    edges
        .map(|edge| {
            let mut place = bent(scene.view.near(edge.middle()), 0.05);
            if !edge.is_level {
                (place.across, place.down) = (place.down, place.across);
            }
            (place.moved(within(0.05), within(0.05)), usize::from(answer(edge.mark)), None)
        })
        .collect()
}
