//! Reading cages, regions, signs and large grids from pictures that are drawn here.

use crate::scan::{HANDHELD, PUZZLE, SOLUTION, half_done, read, with_slip};
use crate::support::command::shudu;
use crate::support::picture::{BLACK, BLUE, Sheet, Shot, WHITE, encoded};
use image::{ImageFormat, Rgb};
use shudu::api::VerdictName;
use shudu::scan::{ScanReply, Unread};

/// A run of cells along a row, and its sum.
type Cage = (std::ops::Range<usize>, u32);

fn name(cell: usize, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}

fn corner(cell: usize, size: usize) -> (f32, f32) {
    ((cell % size) as f32, (cell / size) as f32)
}

/// Cages that cover [`SOLUTION`]. No sum has a 0, which a sheet cannot print.
fn cages() -> Vec<Cage> {
    let cuts: [&[usize]; 5] =
        [&[0, 2, 5, 7, 9], &[0, 3, 5, 7, 9], &[0, 2, 4, 6, 9], &[0, 3, 6, 9], &[0, 4, 7, 9]];
    let of_row = |row: usize| {
        let cage = |ends: &[usize]| {
            let cells = row * 9 + ends[0]..row * 9 + ends[1];
            (cells.clone(), SOLUTION[cells].bytes().map(|byte| u32::from(byte - b'0')).sum())
        };
        let ways =
            (row..row + 5).map(|way| cuts[way % 5].windows(2).map(cage).collect::<Vec<Cage>>());
        ways.into_iter().find(|cages| cages.iter().all(|cage| cage.1 % 10 != 0)).unwrap()
    };
    (0..9).flat_map(of_row).collect()
}

/// Prints a number in a cell's corner, and returns where it ends.
fn label(sheet: &mut Sheet, cell: usize, number: u32) -> (f32, f32) {
    let (mut x, y) = corner(cell, 9);
    for figure in number.to_string().bytes() {
        x += 0.16;
        sheet.glyph(u32::from(figure - b'0'), (x, y + 0.2), 0.32, BLACK, true);
    }
    (x + 0.19, y + 0.2)
}

fn killer(cages: &[Cage], is_tinted: bool) -> Sheet {
    let tints = [[250, 215, 215], [215, 240, 210], [210, 225, 250], [250, 240, 190]];
    let mut sheet = Sheet::new(9, WHITE);
    for (cells, _) in cages {
        let ((left, top), count) = (corner(cells.start, 9), cells.len() as f32);
        if is_tinted {
            let place = cages.iter().filter(|other| other.0.start / 9 == cells.start / 9);
            let is_odd = place.take_while(|other| other.0 != *cells).count() % 2;
            let tint = Rgb(tints[cells.start / 9 % 2 * 2 + is_odd]);
            sheet.bar((left, top), (left + count, top + 1.0), 0.0, tint);
            continue;
        }
        for dash in 0..cells.len() * 7 - 1 {
            let x = left + 0.1 + dash as f32 / 7.0;
            for y in [top + 0.1, top + 0.9].into_iter().filter(|&y| y > top + 0.5 || dash > 2) {
                sheet.bar((x, y), (x + 0.06, y), 1.0, BLACK);
            }
        }
        for dash in 0..6 {
            let y = top + 0.1 + dash as f32 / 7.0;
            for x in
                [left + 0.1, left + count - 0.1].into_iter().filter(|&x| x > left + 0.5 || dash > 1)
            {
                sheet.bar((x, y), (x, y + 0.06), 1.0, BLACK);
            }
        }
    }
    sheet.rule(BLACK, 3).print(PUZZLE, BLACK, true);
    for (cells, sum) in cages {
        label(&mut sheet, cells.start, *sum);
    }
    sheet
}

/// Thin lines of this colour, and heavy black ones between cells of different groups.
fn walled(groups: &[usize], thin: Rgb<u8>) -> Sheet {
    let size = groups.len().isqrt();
    let mut sheet = Sheet::new(size, WHITE);
    let end = size as f32;
    for at in (0..size).map(|line| line as f32) {
        sheet.bar((at, 0.0), (at, end), 1.0, thin);
        sheet.bar((0.0, at), (end, at), 1.0, thin);
    }
    for cell in 0..groups.len() {
        let (x, y) = corner(cell, size);
        let (left, above) = ((x > 0.0).then(|| cell - 1), cell.checked_sub(size));
        for (other, end) in [(left, (x, y + 1.0)), (above, (x + 1.0, y))] {
            if other.is_none_or(|it| groups[it] != groups[cell]) {
                sheet.bar((x, y), end, 4.0, BLACK);
            }
        }
    }
    sheet.bar((end, 0.0), (end, end), 4.0, BLACK);
    sheet.bar((0.0, end), (end, end), 4.0, BLACK);
    sheet
}

fn named(cages: &[Cage]) -> Vec<(u32, Vec<String>)> {
    cages.iter().map(|(cells, sum)| (*sum, cells.clone().map(|it| name(it, 9)).collect())).collect()
}

fn cages_of(reply: &ScanReply) -> Vec<(u32, Vec<String>)> {
    reply.document.cages.iter().flatten().map(|cage| (cage.sum, cage.cells.clone())).collect()
}

#[test]
fn a_killer_is_read_by_its_outlines_or_its_colours_with_the_players_digits() {
    let entries = with_slip(&half_done());
    for (is_tinted, turn) in [(false, 4.0), (true, 94.0)] {
        let mut sheet = killer(&cages(), is_tinted);
        let reply =
            read(&Shot { turn, blur: 0.5, ..HANDHELD }.of(&sheet.write(&entries, BLUE).image));
        assert_eq!(cages_of(&reply), named(&cages()), "tinted: {is_tinted}");
        assert_eq!((&*reply.puzzle, &reply.entries), (PUZZLE, &entries));
        assert_eq!(reply.verdict, VerdictName::Unique);
    }
}

#[test]
fn a_misprinted_sum_stays_and_gets_no_verdict() {
    let mut cages = cages();
    let cage = cages.iter_mut().find(|(cells, sum)| cells.len() == 3 && (11..19).contains(sum));
    cage.unwrap().1 += 1;
    let reply = read(&killer(&cages, false).image);
    assert_eq!(cages_of(&reply), named(&cages));
    assert_eq!((reply.verdict, reply.unread[0]), (VerdictName::Unknown, Unread::Cages));
}

#[test]
fn the_command_prints_a_variant_whole() {
    let picture = encoded(&killer(&cages(), false).image, ImageFormat::Png);
    let printed = shudu("scan", picture).out;
    assert!(printed.contains("\"cages\""), "{printed}");
    assert_eq!(shudu("solve", printed).lines(), [SOLUTION]);
}

#[test]
fn a_calcudoku_has_signs_and_no_boxes() {
    let cages = cages();
    let group = |cell| cages.iter().position(|(cells, _)| cells.contains(&cell)).unwrap();
    let mut sheet = walled(&(0..81).map(group).collect::<Vec<_>>(), BLACK);
    for (cells, sum) in &cages {
        let (x, y) = label(&mut sheet, cells.start, *sum);
        sheet.bar((x - 0.06, y), (x + 0.06, y), 1.5, BLACK);
        sheet.bar((x, y - 0.06), (x, y + 0.06), 1.5, BLACK);
    }
    let document = read(&sheet.image).document;
    assert_eq!(document.rules, Some(vec!["latin".into()]));
    let clues = document.constraints.unwrap();
    assert!(clues.iter().all(|it| it.rule == "calcudoku" && it.kind.as_deref() == Some("add")));
    let read: Vec<_> = clues.into_iter().map(|it| (it.value.unwrap(), it.cells.unwrap())).collect();
    assert_eq!(read, named(&cages));
}

#[test]
fn a_jigsaw_is_read_with_its_regions() {
    let (regions, givens) = ("AAABBAACBBDCCCBDDCEEDDEEE", "1.......2..3.......4.5...");
    let mut sheet = walled(&regions.bytes().map(usize::from).collect::<Vec<_>>(), BLACK);
    let reply = read(&HANDHELD.of(&sheet.print(givens, BLACK, true).image));
    assert_eq!((reply.document.regions.as_deref(), &*reply.puzzle), (Some(regions), givens));
}

#[test]
fn faint_lines_are_found_between_heavy_ones() {
    let jigsaws = [
        ("AABBBBAAAABBCCCDDECFCDDEFFCDDEFFFEEE", ".3..........65...42...46..........5."),
        (
            "AAAABBBAAABBBBCCCCCDDCEFFDDGCEEFDDGEEFFDGGEEFFGGG",
            ".3..6.....7.......76.6..2..3.24.......4.....7..5.",
        ),
    ];
    for (regions, givens) in jigsaws {
        for grey in [205, 232] {
            let groups: Vec<_> = regions.bytes().map(usize::from).collect();
            let reply = read(&walled(&groups, Rgb([grey; 3])).print(givens, BLACK, true).image);
            let found = (reply.document.regions.as_deref(), &*reply.puzzle);
            assert_eq!(found, (Some(regions), givens), "{grey}");
        }
    }
}

#[test]
fn a_futoshiki_is_found_by_its_squares_and_its_signs_point_the_right_way() {
    let digit = |cell: usize| (cell / 5 * 2 + cell % 5) % 5;
    let (mut sheet, mut expected) = (Sheet::new(5, WHITE), Vec::new());
    for cell in 0..25 {
        let (x, y) = corner(cell, 5);
        sheet.bar((x + 0.18, y + 0.18), (x + 0.82, y + 0.82), 1.0, BLACK);
        sheet.bar((x + 0.21, y + 0.21), (x + 0.79, y + 0.79), 0.0, WHITE);
        if cell % 4 == 0 {
            sheet.glyph(digit(cell) as u32 + 1, (x + 0.5, y + 0.5), 0.5, BLACK, true);
        }
    }
    for [a, b] in [[0, 1], [3, 4], [6, 11], [7, 8], [12, 17], [14, 19], [15, 16], [21, 22]] {
        let [larger, smaller] = if digit(a) > digit(b) { [a, b] } else { [b, a] };
        let [(x, y), (to_x, to_y)] = [larger, smaller].map(|cell| corner(cell, 5));
        let (right, down) = (to_x - x, to_y - y);
        let at = |on: f32, aside: f32| {
            (x + 0.5 + right * on + down * aside, y + 0.5 + down * on + right * aside)
        };
        for aside in [-0.13, 0.13] {
            sheet.stroke(at(0.42, aside), at(0.58, 0.0), 1, BLACK);
        }
        expected.push(vec![name(larger, 5), name(smaller, 5)]);
    }
    let document = read(&HANDHELD.of(&sheet.image)).document;
    let mut signs: Vec<_> =
        document.constraints.unwrap().into_iter().filter_map(|it| it.cells).collect();
    signs.sort();
    expected.sort();
    assert_eq!((document.rules, signs), (Some(vec!["latin".into()]), expected));
}

#[test]
fn one_of_two_overlapping_grids_gets_no_verdict() {
    let mut sheet = Sheet { size: 9, ..Sheet::new(15, WHITE) };
    sheet.rule(BLACK, 3).print(PUZZLE, BLACK, true);
    sheet.origin = (8.0, 8.0);
    let shared = |cell: usize| cell / 9 < 3 && cell % 9 < 3;
    let other: String =
        PUZZLE.char_indices().map(|(cell, it)| if shared(cell) { '.' } else { it }).collect();
    let reply = read(&sheet.rule(BLACK, 3).print(&other, BLACK, true).image);
    assert!(reply.unread.contains(&Unread::LargerGrid), "{:?}", reply.unread);
    assert_eq!(reply.verdict, VerdictName::Unknown);
}
