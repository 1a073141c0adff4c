//! Seeded properties: writers round-trip what they can hold, and no text makes a reader panic.

use super::{accepted, vectors};
use crate::{
    Mark,
    base::rng::Rng,
    slitherlink::{
        Puzzle,
        formats::{Format, read, write},
        geometry::grid::Grid,
        puzzle::Clue,
    },
};

const READABLE: [Format; 6] =
    [Format::Puzzlink, Format::Pzprv3, Format::Loopy, Format::Text, Format::Ascii, Format::Json];

/// Fills a share of the slots, from none to all, with random choices.
fn scatter<T: Copy>(rng: &mut Rng, slots: &mut [T], choices: &[T]) {
    let share = [0, 1, 8, 16][rng.below(4)];
    for slot in slots {
        if rng.below(16) < share {
            *slot = choices[rng.below(choices.len())];
        }
    }
}

fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let longest = [3, 6, 30][rng.below(3)];
    let mut puzzle =
        Puzzle::blank(Grid::new(1 + rng.below(longest), 1 + rng.below(longest)).unwrap());
    let clues: Vec<Clue> = "0123401234?".chars().filter_map(Clue::from_symbol).collect();
    scatter(rng, &mut puzzle.clues, &clues);
    scatter(rng, &mut puzzle.edges, &[Mark::Line, Mark::Cross]);
    scatter(rng, &mut puzzle.shades, &[Mark::Inside, Mark::Outside]);
    puzzle
}

/// As much of the puzzle as the format can hold.
fn held(puzzle: &Puzzle, format: Format) -> Puzzle {
    let bare = puzzle.without_marks();
    match format {
        Format::Pzprv3 | Format::Json => puzzle.clone(),
        Format::Ascii => Puzzle { edges: puzzle.edges.clone(), ..bare },
        Format::Loopy => Puzzle::drawn(&puzzle.clue_rows().join("/").replace('?', ".")),
        _ => bare,
    }
}

#[test]
fn every_writer_round_trips_what_it_holds_and_warns_of_the_rest() {
    let mut rng = Rng::new(1);
    for _ in 0..1500 {
        let puzzle = random_puzzle(&mut rng);
        for format in READABLE {
            let (export, expected) = (write(&puzzle, format), held(&puzzle, format));
            let import = accepted(&(export.text.clone() + ["", "\n", "\r\n"][rng.below(3)]));
            assert_eq!(import.puzzle, expected, "{}", export.text);
            assert_eq!(import.warnings, [], "{}", export.text);
            let drops = export.warnings.iter().any(|warning| warning.key.contains("drops"));
            assert_eq!(drops, expected != puzzle, "{}", export.text);
        }
    }
}

#[test]
fn canonical_links_and_ids_are_written_as_their_own_programs_write_them() {
    for (format, text) in [
        (Format::Puzzlink, "https://puzz.link/p?slither/5/4/327dh212583d"),
        (Format::Puzzlink, "https://puzz.link/p?slither/3/2/.cg./"),
        (Format::Puzzlink, "https://puzz.link/p?slither/8/8/dzzzd"),
        (Format::Puzzlink, "https://puzz.link/p?slither/3/3/jeh"),
        (Format::Loopy, "8x8t0:3zzj3"),
        (Format::Loopy, "4x6t0:a2223a2b13a3e2a3b3"),
    ] {
        assert_eq!(write(&accepted(text).puzzle, format).text, text);
    }
}

#[test]
fn mangled_texts_are_read_or_refused_in_words() {
    let seeds: Vec<Vec<char>> =
        vectors().iter().map(|vector| vector["text"].as_str().unwrap().chars().collect()).collect();
    let noise: Vec<char> = "0149 \n\t,;|/:[]{}\"'=#%?.-+x·数\0".chars().collect();
    let mut rng = Rng::new(2);
    let mut read_count = 0;
    for _ in 0..30_000 {
        let mut text = seeds[rng.below(seeds.len())].clone();
        for _ in 0..=rng.below(4) {
            let start = rng.below(text.len() + 1);
            let end = (start + [0, 1, 1, 5, 999][rng.below(5)]).min(text.len());
            let donor = if rng.below(4) > 0 { &noise } else { &seeds[rng.below(seeds.len())] };
            let from = rng.below(donor.len());
            let length = [0, 1, 1, 12][rng.below(4)];
            text.splice(start..end, donor[from..].iter().copied().take(length));
        }
        match read(&text.into_iter().collect::<String>()) {
            Ok(import) => {
                read_count += 1;
                assert_eq!(
                    accepted(&write(&import.puzzle, Format::Json).text).puzzle,
                    import.puzzle
                );
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    assert!(read_count > 3000, "only {read_count} texts got as far as a puzzle");
}
