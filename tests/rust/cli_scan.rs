//! Pictures as the command's input.

use crate::cli_promises::keys;
use crate::scan::{PUZZLE, SOLUTION, half_done};
use crate::support::command::{file, shudu};
use crate::support::picture::{BLACK, BLUE, Sheet, encoded};
use image::{ImageFormat, imageops};
use serde_json::json;

fn png(sheet: &Sheet) -> Vec<u8> {
    encoded(&sheet.image, ImageFormat::Png)
}

#[test]
fn scan_answers_each_picture_in_its_place() {
    let mut sheet = Sheet::printed(PUZZLE);
    file("scan.webp", encoded(&sheet.image, ImageFormat::WebP));
    file("scan.jpg", encoded(&sheet.write(&half_done(), BLUE).image, ImageFormat::Jpeg));
    file("scan.txt", PUZZLE);
    let run = shudu("scan scan.webp scan.txt scan-missing.png scan.jpg", "");
    assert_eq!((run.status, run.lines()), (2, vec![PUZZLE, "error", "error", PUZZLE]));
    assert!(run.err.contains("scan.txt: This file is not a picture."), "{}", run.err);

    let run = shudu("scan --json scan.jpg", "");
    let reply = &run.objects()[0];
    assert_eq!(
        (run.status, &reply["puzzle"], &reply["entries"]),
        (0, &json!(PUZZLE), &json!(half_done()))
    );
    assert_eq!((&reply["verdict"], &reply["unread"]), (&json!("unique"), &json!([])));
    assert!(reply["doubtful"].is_array() && reply["corners"][3][1].is_number());
}

#[test]
fn the_promised_keys_are_there() {
    // Its last row is cut off, so that there is something doubtful and something unread.
    let cropped = imageops::crop_imm(&Sheet::printed(PUZZLE).image, 0, 0, 624, 500).to_image();
    let run = shudu("scan --json", encoded(&cropped, ImageFormat::Png));
    let found = keys("", &run.objects()[0]);
    for key in include_str!("../promises/scan-1.txt").split_whitespace() {
        assert!(found.iter().any(|found| found == key), "{key} is gone");
    }
    assert_eq!(run.status, 1);
}

#[test]
fn other_subcommands_take_a_picture_among_their_files() {
    file("solve.png", png(&Sheet::printed(PUZZLE)));
    file("solve.txt", PUZZLE);
    assert_eq!(shudu("solve solve.txt solve.png solve.txt", "").lines(), [SOLUTION; 3]);
    assert_eq!(shudu("count", png(&Sheet::printed(PUZZLE))).lines(), ["1"]);

    let mut diagonal = Sheet::printed(PUZZLE);
    diagonal.stroke((0.0, 0.0), (9.0, 9.0), 1, BLACK);
    diagonal.stroke((0.0, 9.0), (9.0, 0.0), 1, BLACK);
    assert_eq!(
        shudu("solve --json", png(&diagonal)).objects()[0]["unread"],
        json!(["drawings", "unchecked"])
    );
}

#[test]
fn a_picture_obeys_the_timeout() {
    for command in ["scan", "solve"] {
        let run =
            shudu(&format!("{command} --json --timeout 0.000001"), png(&Sheet::printed(PUZZLE)));
        assert_eq!(run.objects()[0]["code"], "picture_out_of_time");
    }
}

#[test]
fn corners_are_given_after_the_exif_turn() {
    let upright = imageops::crop_imm(&Sheet::printed(PUZZLE).image, 48, 0, 576, 624).to_image();
    let jpeg = encoded(&imageops::rotate270(&upright), ImageFormat::Jpeg);
    // One tag: orientation 6, a quarter turn clockwise.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let reply = &shudu("scan --json", [&jpeg[..2], exif, &jpeg[2..]].concat()).objects()[0];
    let corner = |axis: usize| (reply["corners"][0][axis].as_f64().unwrap() / 48.0).round();
    assert_eq!((&reply["puzzle"], corner(0), corner(1)), (&json!(PUZZLE), 1.0, 2.0));
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_by_its_cause() {
    let sheet = Sheet::printed(PUZZLE);
    let whole = png(&sheet);
    let mut vast = encoded(&sheet.image, ImageFormat::Jpeg);
    let frame = vast.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let jpeg = encoded(&sheet.image, ImageFormat::Jpeg);
    // Only its header is there: 100 megapixels, with eight bytes for each.
    let deep = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10\x10\x06\0\0\0\xea\xde\xbe\x64\0\0\0\0IDAT";
    let refusals = [
        (jpeg[..jpeg.len() * 9 / 10].to_vec(), "picture_damaged"),
        (deep.to_vec(), "picture_too_much_memory"),
        (b"%PDF-1.7\n".to_vec(), "picture_pdf"),
        (whole[..whole.len() / 2].to_vec(), "picture_damaged"),
        (vast, "picture_too_many_pixels"),
        ([whole, vec![0; 50_000_000]].concat(), "picture_too_many_bytes"),
        (b"\0\0\0\x18ftypheic\0\0\0\0".to_vec(), "picture_kind"),
        (png(&Sheet::new(9, BLUE)), "no_grid"),
    ];
    for (bytes, code) in refusals {
        for command in ["scan --json", "solve --json"] {
            let run = shudu(command, &bytes);
            assert_eq!((run.status, &run.objects()[0]["code"]), (2, &json!(code)), "{command}");
        }
    }
}
