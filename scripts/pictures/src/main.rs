//! `train FONTS PUZZLES FOLDER [NETWORK…]` writes the networks' weights to the folder.
//! `draw FONTS PUZZLES FOLDER` writes a screenshot and an imitation photograph of each puzzle.
//!
//! `scripts/pictures.mjs` fetches the fonts and generates the puzzles.

mod board;
mod camera;
mod chance;
#[path = "../../../src/genres/slitherlink/picture/designs.rs"]
mod designs;
mod examples;
mod fonts;
mod pen;
mod scene;
mod style;
mod train;
#[allow(dead_code, reason = "the reader's own code, of which training needs a part")]
#[path = "../../../src/vision"]
mod vision {
    pub(crate) mod affine;
    pub(crate) mod network;
    mod products;
    pub(crate) mod raster;
    pub(crate) mod vertex;
}

use std::{env, error::Error, fs, path::Path};

use serde_json::{Value, json};

use self::{board::Board, fonts::Fonts, scene::Scene};

const TRAINING_SCENES: u64 = 9000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [command, fonts, puzzles, folder, networks @ ..] = &arguments[..] else {
        return Err("give a command, a folder of fonts, a file of puzzles and a folder".into());
    };
    let (fonts, folder) = (Fonts::load(Path::new(fonts))?, Path::new(folder));
    let puzzles = fs::read_to_string(puzzles)?;
    let puzzles: Vec<Value> =
        puzzles.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    fs::create_dir_all(folder)?;
    match command.as_str() {
        "train" => train_networks(&fonts, &puzzles, folder, networks),
        "draw" => draw_pictures(&fonts, &puzzles, folder),
        _ => Err("the commands are train and draw".into()),
    }
}

fn train_networks(
    fonts: &Fonts,
    puzzles: &[Value],
    folder: &Path,
    names: &[String],
) -> Result<(), Box<dyn Error>> {
    let mut courses = examples::courses();
    courses.retain(|course| names.is_empty() || names.iter().any(|name| name == course.name));
    for (seed, puzzle) in (0..TRAINING_SCENES).zip(puzzles.iter().cycle()) {
        fastrand::seed(seed);
        let board = Board::played(puzzle).with_any_symbols();
        let scene = Scene::draw(board, fonts, chance::odds(0.5), 44.0);
        examples::collect(&scene, &mut courses);
    }
    for course in &courses {
        fastrand::seed(0);
        fs::write(folder.join(course.name).with_extension("bin"), train::train(course))?;
    }
    Ok(())
}

fn draw_pictures(fonts: &Fonts, puzzles: &[Value], folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut index = String::new();
    for number in 0..2 * puzzles.len() {
        fastrand::seed(TRAINING_SCENES + number as u64);
        let is_photograph = number % 2 == 1;
        let scene = Scene::draw(Board::played(&puzzles[number / 2]), fonts, is_photograph, 80.0);
        let (file, bytes) = if is_photograph {
            (format!("photograph-{number}.jpg"), camera::jpeg(&scene.pixels, 92))
        } else {
            (format!("screenshot-{number}.png"), scene.pixels.encode_png()?)
        };
        fs::write(folder.join(&file), bytes)?;
        let mut record = scene.board.record();
        record["file"] = json!(file);
        index += &format!("{record}\n");
    }
    Ok(fs::write(folder.join("index.jsonl"), index)?)
}
