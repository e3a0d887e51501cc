//! Reading pictures that are drawn here.

use crate::support::picture::{BLACK, BLUE, CELL, Sheet, Shot, WHITE, picture};
use image::{Rgb, RgbImage, imageops};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shudu::api::VerdictName;
use shudu::internals::message::Message;
use shudu::scan::{Picture, Scan, ScanReply, Unread, scan_at};

pub const PUZZLE: &str =
    "2.67..3....4.......5.9..467..9..2.4..1.....7..2.4..6..581..7.3.......7....3..52.8";
pub const SOLUTION: &str =
    "296714385374586129158923467639872541415369872827451693581247936962138754743695218";
pub const HANDHELD: Shot = Shot { turn: 6.0, tilt: 0.12, curl: 0.15, shadow: 0.4, blur: 0.8 };
const GREY: Rgb<u8> = Rgb([190, 190, 190]);

fn scan(picture: &Picture) -> Result<Vec<Scan>, Message> {
    shudu::scan::scan(picture, &|| false)
}

pub fn read(image: &RgbImage) -> ScanReply {
    scan(&picture(image)).unwrap()[0].reply()
}

fn refusal(image: &RgbImage) -> &'static str {
    scan(&picture(image)).err().unwrap().code
}

fn assert_has_the_sheets_corners(reply: &ScanReply) {
    let expected = [2.0, 2.0, 11.0, 2.0, 11.0, 11.0, 2.0, 11.0].map(|cells| cells * CELL);
    for (found, expected) in reply.corners.as_flattened().iter().zip(expected) {
        assert!((found - expected).abs() <= 2.0, "{:?}", reply.corners);
    }
}

/// The solution's digit in every other blank.
pub fn half_done() -> String {
    let digit = |(cell, (given, right))| if given == '.' && cell % 2 == 0 { right } else { '.' };
    PUZZLE.chars().zip(SOLUTION.chars()).enumerate().map(digit).collect()
}

/// The line with its first digit one higher.
pub fn with_slip(line: &str) -> String {
    let digit = line.chars().find_map(|symbol| symbol.to_digit(10)).unwrap();
    line.replacen(&digit.to_string(), &(digit % 9 + 1).to_string(), 1)
}

fn few_givens() -> String {
    PUZZLE.char_indices().map(|(cell, given)| if cell % 3 == 0 { given } else { '.' }).collect()
}

#[test]
fn a_clean_grid_is_read_without_doubt_and_its_corners_are_found() {
    let reply = read(&Sheet::printed(PUZZLE).image);
    assert_has_the_sheets_corners(&reply);
    assert_eq!((&*reply.puzzle, reply.entries), (PUZZLE, ".".repeat(81)));
    assert_eq!(
        (reply.verdict, reply.doubtful, reply.unread),
        (VerdictName::Unique, vec![], vec![])
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_photo_is_read_however_the_page_lies(
        turn in 0.0..360_f32,
        tilt in 0.0..0.25_f32,
        curl in -0.4..0.4_f32,
        shadow in 0.0..0.6_f32,
        blur in 0.5..1.6_f32,
    ) {
        let reply = read(&Shot { turn, tilt, curl, shadow, blur }.of(&Sheet::printed(PUZZLE).image));
        prop_assert_eq!((&*reply.puzzle, reply.verdict), (PUZZLE, VerdictName::Unique));
        prop_assert_eq!(reply.entries, ".".repeat(81));
    }
}

#[test]
fn pen_is_told_from_print_and_a_wrong_digit_stays_wrong() {
    let entries = with_slip(&half_done());
    for pen in [BLUE, Rgb([70, 70, 70])] {
        let reply = read(&HANDHELD.of(&Sheet::printed(PUZZLE).write(&entries, pen).image));
        assert_eq!((&*reply.puzzle, &reply.entries), (PUZZLE, &entries));
    }
}

#[test]
fn a_puzzle_copied_by_hand_is_all_givens() {
    let mut sheet = Sheet::new(9, WHITE);
    assert_eq!(read(&HANDHELD.of(&sheet.rule(BLACK, 3).write(PUZZLE, BLUE).image)).puzzle, PUZZLE);
}

#[test]
fn a_typeface_whose_digits_partly_look_written_is_all_givens() {
    // Too many for their number alone to say that none is a player's.
    let given = |(cell, (given, right))| if given == '.' && cell % 4 == 0 { right } else { given };
    let givens: String = PUZZLE.chars().zip(SOLUTION.chars()).enumerate().map(given).collect();
    let curly = ['1', '7'];
    let mut sheet = Sheet::new(9, WHITE);
    sheet.rule(BLACK, 3).print(&givens.replace(curly, "."), BLACK, false);
    sheet.write(&givens.replace(|digit| !curly.contains(&digit), "."), BLACK);
    assert_eq!(read(&HANDHELD.of(&sheet.image)).puzzle, givens);
}

#[test]
fn a_note_that_is_written_high_in_its_cell_is_no_entry() {
    let note = |(cell, digit)| if cell % 3 == 0 { digit } else { '.' };
    let notes: String = half_done().char_indices().map(note).collect();
    let reply = read(&HANDHELD.of(&Sheet::printed(PUZZLE).jot(&notes, BLUE, 0.4, 0.22).image));
    assert_eq!((&*reply.puzzle, reply.entries), (PUZZLE, ".".repeat(81)));
}

#[test]
fn a_misprint_is_not_repaired() {
    let misprinted = with_slip(PUZZLE);
    let reply = read(&HANDHELD.of(&Sheet::printed(&misprinted).image));
    assert_eq!((reply.puzzle, reply.repaired), (misprinted, vec![]));
    assert_ne!(reply.verdict, VerdictName::Unique);
}

#[test]
fn a_digit_that_could_be_either_of_two_is_settled_by_the_solver_and_marked() {
    let row_has_eight = |cell: usize| PUZZLE[cell / 9 * 9..][..9].contains('8');
    let cell = PUZZLE.match_indices('3').map(|(cell, _)| cell).find(|&c| row_has_eight(c)).unwrap();
    let middle = ((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
    // An 8 behind that 3 wins when it is black, and is not seen when it is white.
    let (mut dark, mut light) = (25_u8, 250);
    while dark + 1 < light {
        let grey = dark.midpoint(light);
        let mut sheet = Sheet::printed(PUZZLE);
        sheet.glyph(8, middle, 0.75, Rgb([grey; 3]), true);
        sheet.glyph(3, middle, 0.75, BLACK, true);
        let reply = read(&sheet.image);
        if let [repaired] = reply.repaired[..] {
            assert_eq!(repaired.to_string(), format!("r{}c{}", cell / 9 + 1, cell % 9 + 1));
            return assert_eq!((&*reply.puzzle, reply.doubtful), (PUZZLE, vec![repaired]));
        }
        *if reply.puzzle == PUZZLE { &mut light } else { &mut dark } = grey;
    }
    panic!("no grey between 3 and 8 was settled");
}

#[test]
fn an_apps_entries_are_told_by_colour_weight_or_shade_and_marks_are_left_out() {
    let entries = with_slip(&half_done());
    let (night, pale) = (Rgb([20, 22, 30]), Rgb([230, 230, 235]));
    // The ground, the givens' ink, the entries' ink, whether givens are bold, and their shade.
    let styles = [
        (WHITE, BLACK, BLUE, false, WHITE),
        (night, pale, Rgb([240, 180, 70]), false, night),
        (WHITE, BLACK, BLACK, true, WHITE),
        (WHITE, BLACK, BLACK, false, Rgb([220, 220, 220])),
    ];
    for (ground, given, entry, bold, shade) in styles {
        let mut sheet = Sheet::new(9, ground);
        for (cell, symbols) in PUZZLE.chars().zip(entries.chars()).enumerate() {
            let (x, y) = ((cell % 9) as f32, (cell / 9) as f32);
            match symbols {
                ('.', '.') => {
                    for digit in [cell % 9, cell * 5 % 9] {
                        let place = (
                            x + 0.2 + (digit % 3) as f32 * 0.3,
                            y + 0.2 + (digit / 3) as f32 * 0.3,
                        );
                        sheet.glyph(digit as u32 + 1, place, 0.28, entry, false);
                    }
                }
                ('.', _) => {}
                _ => sheet.bar((x, y), (x + 1.0, y + 1.0), 0.0, shade),
            }
        }
        sheet.rule(Rgb([128; 3]), 3).print(PUZZLE, given, bold).print(&entries, entry, false);
        let reply = read(&sheet.image);
        assert_eq!((&*reply.puzzle, &reply.entries), (PUZZLE, &entries), "{entry:?} {shade:?}");
    }
}

#[test]
fn an_app_may_set_its_cells_apart_over_a_number_pad() {
    let mut sheet = Sheet::new(9, Rgb([240, 190, 210]));
    for (x, y) in (0..90).map(|cell| ((cell % 9) as f32, (cell / 9) as f32)) {
        sheet.bar((x + 0.11, y + 0.11), (x + 0.89, y + 0.89), 0.0, WHITE);
    }
    let keys = format!("{}123456789", half_done());
    let reply = read(&sheet.print(PUZZLE, BLACK, true).print(&keys, BLUE, true).image);
    assert_eq!((&*reply.puzzle, reply.entries), (PUZZLE, half_done()));
}

#[test]
fn shaded_givens_are_told_from_the_entries_of_a_game_that_is_nearly_over() {
    let entry = |(cell, (given, right))| if given == '.' && cell % 7 > 0 { right } else { '.' };
    let entries: String = PUZZLE.chars().zip(SOLUTION.chars()).enumerate().map(entry).collect();
    let mut sheet = Sheet::new(9, WHITE);
    for (cell, _) in PUZZLE.match_indices(char::is_numeric) {
        let (x, y) = ((cell % 9) as f32, (cell / 9) as f32);
        sheet.bar((x, y), (x + 1.0, y + 1.0), 0.0, GREY);
    }
    sheet.rule(Rgb([128; 3]), 3).print(PUZZLE, BLACK, false).print(&entries, BLACK, false);
    let reply = read(&sheet.image);
    assert_eq!((&*reply.puzzle, reply.entries), (PUZZLE, entries));
}

#[test]
fn an_apps_first_entries_may_all_be_one_digit() {
    let entry = |(given, right)| if (given, right) == ('.', '1') { right } else { '.' };
    let ones: String = PUZZLE.chars().zip(SOLUTION.chars()).map(entry).collect();
    // One more given, opposite a blank, so that no symmetry tells whose they are.
    let puzzle = [&PUZZLE[..5], &SOLUTION[5..6], &PUZZLE[6..]].concat();
    for (ink, bold) in [(BLUE, true), (BLACK, false)] {
        let reply = read(&Sheet::printed(&puzzle).print(&ones, ink, bold).image);
        assert_eq!((&reply.puzzle, &reply.entries), (&puzzle, &ones), "{ink:?}");
    }
}

#[test]
fn an_apps_givens_are_the_fewer_where_two_inks_each_make_a_puzzle() {
    let entry = |(cell, (given, right))| if given == '.' && cell % 4 > 0 { right } else { '.' };
    let entries: String = PUZZLE.chars().zip(SOLUTION.chars()).enumerate().map(entry).collect();
    let (green, amber) = (Rgb([70, 240, 70]), Rgb([250, 200, 50]));
    let mut sheet = Sheet::new(9, BLACK);
    sheet.rule(green, 3).print(PUZZLE, green, false).print(&entries, amber, false);
    let reply = read(&sheet.image);
    assert_eq!((&*reply.puzzle, reply.entries), (PUZZLE, entries));
}

#[test]
fn a_grid_needs_neither_a_border_nor_lines_between_its_cells() {
    let mut sheet = Sheet::new(9, WHITE);
    for at in [3.0, 6.0] {
        sheet.bar((0.0, at), (9.0, at), 3.0, BLACK);
        sheet.bar((at, 0.0), (at, 9.0), 3.0, BLACK);
    }
    assert_eq!(read(&sheet.print(PUZZLE, BLACK, false).image).puzzle, PUZZLE);
}

#[test]
fn a_line_beside_a_screenshots_grid_does_not_bend_it() {
    let mut sheet = Sheet::new(9, WHITE);
    for line in 1..9 {
        let (at, width) = (line as f32, if line % 3 == 0 { 3.0 } else { 1.0 });
        sheet.bar((0.0, at), (9.0, at), width, GREY);
        sheet.bar((at, 0.0), (at, 9.0), width, GREY);
    }
    for y in [-0.12, 9.12] {
        sheet.bar((0.0, y), (9.0, y), 2.0, BLACK);
    }
    assert_has_the_sheets_corners(&read(&sheet.print(PUZZLE, BLACK, false).image));
}

#[test]
fn small_grids_are_read_with_the_shape_of_their_boxes() {
    let six = "5.1.2..32..4...4....6...1..34..6.2.1";
    let turned: String =
        (0..36).map(|cell| six.as_bytes()[cell % 6 * 6 + cell / 6] as char).collect();
    for (puzzle, height, boxes) in
        [("...2...42...1...", 2, "2x2"), (six, 2, "2x3"), (&turned, 3, "3x2")]
    {
        let mut sheet = Sheet::new(puzzle.len().isqrt(), WHITE);
        let reply = read(&HANDHELD.of(&sheet.rule(BLACK, height).print(puzzle, BLACK, true).image));
        assert_eq!(
            (&*reply.puzzle, reply.boxes.as_deref(), reply.verdict),
            (puzzle, Some(boxes), VerdictName::Unique)
        );
    }
}

#[test]
fn the_puzzle_comes_before_a_larger_solution_and_either_can_be_chosen() {
    let puzzle = imageops::thumbnail(&Sheet::printed(PUZZLE).image, 480, 480);
    let mut page = RgbImage::from_pixel(1104, 624, WHITE);
    imageops::overlay(&mut page, &Sheet::printed(SOLUTION).image, 0, 0);
    imageops::overlay(&mut page, &puzzle, 624, 60);
    let page = picture(&page);
    let scans = scan(&page).unwrap();
    assert_eq!(
        scans.iter().map(|scan| scan.reply().puzzle).collect::<Vec<_>>(),
        [PUZZLE, SOLUTION]
    );
    assert_eq!(scan_at(&page, scans[1].corners).unwrap().reply().puzzle, SOLUTION);
}

#[test]
fn corners_may_be_placed_roughly_and_in_any_order_round_the_grid() {
    let page = picture(&Sheet::printed(PUZZLE).image);
    let [a, b, c, d] = [[89.0, 103.0], [535.0, 90.0], [522.0, 536.0], [102.0, 521.0]];
    for corners in [[a, b, c, d], [c, b, a, d]] {
        assert_eq!(scan_at(&page, corners).unwrap().reply().puzzle, PUZZLE);
    }
    for corners in [[a, c, b, d], [a; 4], [a, b, c, [f32::NAN; 2]]] {
        assert_eq!(scan_at(&page, corners).err().unwrap().code, "bad_corners");
    }
}

#[test]
fn a_variant_is_never_passed_off_as_classic() {
    let cages = |sheet: &mut Sheet| {
        // Dominoes, each dashed along its top and bottom.
        for (row, dash) in (0..9).flat_map(|row| (0..54).map(move |dash| (row as f32, dash))) {
            let x = dash as f32 / 6.0 + 0.04;
            for y in [row + 0.1, row + 0.9] {
                sheet.bar((x, y), (x + 0.08, y), 1.0, BLACK);
            }
        }
    };
    let regions = |sheet: &mut Sheet| {
        // Every border between boxes takes a step aside.
        for (line, step) in
            [3.0, 6.0].into_iter().flat_map(|line| (0..9).map(move |step| (line, step)))
        {
            let (along, aside) = (step as f32, line + (step % 3) as f32 - 1.0);
            sheet.bar((line, along), (line, along + 1.0), 4.0, WHITE);
            sheet.bar((line, along), (line, along + 1.0), 1.0, BLACK);
            sheet.bar((aside, along), (aside, along + 1.0), 4.0, BLACK);
        }
    };
    let thermometer = |sheet: &mut Sheet| {
        sheet.stroke((1.5, 1.5), (1.5, 1.5), 18, GREY);
        sheet.stroke((1.5, 1.5), (5.5, 1.5), 6, GREY);
        sheet.stroke((5.5, 1.5), (5.5, 4.5), 6, GREY);
    };
    let diagonals = |sheet: &mut Sheet| {
        sheet.stroke((0.0, 0.0), (9.0, 9.0), 1, GREY);
        sheet.stroke((0.0, 9.0), (9.0, 0.0), 1, GREY);
    };
    let windows = |sheet: &mut Sheet| {
        for (x, y) in [(1.0, 1.0), (5.0, 1.0), (1.0, 5.0), (5.0, 5.0)] {
            sheet.bar((x, y), (x + 3.0, y + 3.0), 0.0, GREY);
        }
        sheet.rule(BLACK, 3);
    };
    let clues = |sheet: &mut Sheet| {
        for digit in 1..6 {
            sheet.glyph(digit, (digit as f32 + 0.5, -0.5), 0.6, BLACK, false);
            sheet.glyph(digit, (-0.5, digit as f32 + 0.5), 0.6, BLACK, false);
        }
    };
    type Drawing<'a> = &'a dyn Fn(&mut Sheet);
    let variants: [(Drawing, Unread); 6] = [
        (&cages, Unread::Cages),
        (&regions, Unread::Regions),
        (&thermometer, Unread::Drawings),
        (&diagonals, Unread::Drawings),
        (&windows, Unread::Shading),
        (&clues, Unread::OutsideClues),
    ];
    for (draw, expected) in variants {
        let mut sheet = Sheet::new(9, WHITE);
        draw(sheet.rule(BLACK, 3));
        let reply = read(&HANDHELD.of(&sheet.print(&few_givens(), BLACK, true).image));
        assert!(reply.unread.contains(&expected), "{expected:?} is not in {:?}", reply.unread);
        assert_eq!(reply.verdict, VerdictName::Unknown);
    }
}

#[test]
fn part_of_a_grid_is_not_taken_for_the_whole() {
    let cropped = imageops::crop_imm(&Sheet::printed(PUZZLE).image, 0, 0, 624, 500).to_image();
    let reply = read(&cropped);
    assert_eq!((&reply.puzzle[..72], reply.unread), (&PUZZLE[..72], vec![Unread::CutOff]));
}

#[test]
fn a_picture_with_no_puzzle_is_refused() {
    assert_eq!(refusal(&Sheet::new(9, WHITE).image), "no_grid");
    assert_eq!(
        refusal(&HANDHELD.of(&Sheet::new(9, WHITE).print(SOLUTION, BLACK, true).image)),
        "no_grid"
    );
    assert_eq!(refusal(&HANDHELD.of(&Sheet::new(9, WHITE).rule(BLACK, 3).image)), "no_digits");
    let noise = |x: u32, y: u32| Rgb([((x * 31 + y * y).wrapping_mul(0x9e37_79b9) >> 24) as u8; 3]);
    assert!(scan(&picture(&RgbImage::from_fn(160, 120, noise))).is_err());

    let code = |bytes: usize, width, height| {
        Picture::new(&vec![0; bytes], width, height).err().unwrap().code
    };
    assert_eq!(code(0, 0, 0), "picture_too_small");
    assert_eq!(code(30_000, 10_000, 1), "picture_too_small");
    assert_eq!(code(5, 100, 100), "picture_damaged");
    assert_eq!(code(0, usize::MAX, 2), "picture_too_many_pixels");
}

#[test]
fn a_transparent_ground_is_white() {
    let sheet = Sheet::printed(PUZZLE).image;
    let pixels: Vec<u8> = sheet.pixels().flat_map(|pixel| [0, 0, 0, 250 - pixel[0]]).collect();
    assert_eq!(scan(&Picture::new(&pixels, 624, 624).unwrap()).unwrap()[0].reply().puzzle, PUZZLE);
}
