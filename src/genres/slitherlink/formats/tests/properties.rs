//! Seeded properties: writers round-trip what they can hold, and no text makes a reader panic.

use std::cell::Cell;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::{accepted, kept::kept_vectors, vectors};
use crate::{
    Mark,
    slitherlink::{
        Puzzle,
        formats::{Format, read, write},
        geometry::grid::Grid,
        puzzle::Clue,
    },
    testkit::seeded,
};

const READABLE: [Format; 6] =
    [Format::Puzzlink, Format::Pzprv3, Format::Loopy, Format::Text, Format::Ascii, Format::Json];

/// Fills a share of the slots, from none to all, and leaves the first choice in the rest.
fn scattered<T: Copy + std::fmt::Debug>(
    slots: usize,
    choices: Vec<T>,
) -> impl Strategy<Value = Vec<T>> {
    let dice = vec((0..16_u8, 1..choices.len()), slots);
    (select(&[0, 1, 8, 16][..]), dice).prop_map(move |(share, dice)| {
        dice.into_iter().map(|(die, at)| choices[if die < share { at } else { 0 }]).collect()
    })
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let sides = select(&[3_usize, 6, 30][..]).prop_flat_map(|most| (1..=most, 1..=most));
    sides.prop_flat_map(|(rows, cols)| {
        let grid = Grid::new(rows, cols).unwrap();
        let clues = ".0123401234?".chars().filter_map(Clue::from_symbol).collect();
        let clues = scattered(grid.cell_count(), clues);
        let edges = scattered(grid.edge_count(), vec![Mark::Unknown, Mark::Line, Mark::Cross]);
        let shades = scattered(grid.cell_count(), vec![Mark::Unknown, Mark::Inside, Mark::Outside]);
        (clues, edges, shades).prop_map(move |(clues, edges, shades)| Puzzle {
            edges,
            shades,
            ..Puzzle::with_clues(grid, clues)
        })
    })
}

/// As much of the puzzle as the format can hold.
fn held(puzzle: &Puzzle, format: Format) -> Puzzle {
    let bare = puzzle.clues_only();
    match format {
        Format::Pzprv3 | Format::Json => puzzle.clone(),
        Format::Ascii => Puzzle { edges: puzzle.edges.clone(), ..bare },
        Format::Loopy => Puzzle::drawn(&puzzle.clue_rows().join("/").replace('?', ".")),
        _ => bare,
    }
}

#[test]
fn every_writer_round_trips_what_it_holds_and_warns_of_the_rest() {
    let ends = select(&["", "\n", "\r\n"][..]);
    proptest!(seeded::config(1500), |(puzzle in puzzles(), end in ends)| {
        for format in READABLE {
            let (export, expected) = (write(&puzzle, format), held(&puzzle, format));
            let import = accepted(&(export.text.clone() + end));
            assert_eq!(import.puzzle, expected, "{}", export.text);
            assert_eq!(import.warnings, [], "{}", export.text);
            let drops = export.warnings.iter().any(|warning| warning.key.contains("drops"));
            assert_eq!(drops, expected != puzzle, "{}", export.text);
        }
    });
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

/// A vector's text, with a few stretches replaced by noise or by a piece of another.
fn mangled_texts() -> impl Strategy<Value = String> {
    let seeds: Vec<Vec<char>> = vectors()
        .into_iter()
        .chain(kept_vectors())
        .map(|vector| vector["text"].as_str().unwrap().chars().collect())
        .collect();
    let noise: Vec<char> = "0149 \n\t,;|/:[]{}\"'=#%?.-+x·数\0".chars().collect();
    let cut = (any::<Index>(), select(&[0, 1, 1, 5, 999][..]));
    let donor = prop::option::weighted(0.25, 0..seeds.len());
    let graft = (donor, any::<Index>(), select(&[0, 1, 1, 12][..]));
    (0..seeds.len(), vec((cut, graft), 1..=4)).prop_map(move |(seed, edits)| {
        let mut text = seeds[seed].clone();
        for ((start, removed), (donor, from, added)) in edits {
            let start = start.index(text.len() + 1);
            let donor = donor.map_or(&noise, |donor| &seeds[donor]);
            let piece = donor[from.index(donor.len())..].iter().copied().take(added);
            text.splice(start..text.len().min(start + removed), piece);
        }
        text.into_iter().collect()
    })
}

#[test]
fn mangled_texts_are_read_or_refused_in_words() {
    let read_count = Cell::new(0);
    proptest!(seeded::config(30_000), |(text in mangled_texts())| match read(&text) {
        Ok(import) => {
            read_count.update(|count| count + 1);
            assert_eq!(accepted(&write(&import.puzzle, Format::Json).text).puzzle, import.puzzle);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    });
    assert!(read_count.get() > 3000, "only {read_count:?} texts got as far as a puzzle");
}
