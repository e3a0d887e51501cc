//! Puzzles from pictures, which the browser has decoded.

use serde::{Deserialize, Serialize};
use shudu::scan::{self as reader, Corners, Picture, ScanReply};
use shudu::wasm::{Reply, options_of, reply};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct ScanOptions {
    width: usize,
    height: usize,
    /// Where the grid is, if it should not be searched for.
    #[tsify(optional, type = "[number, number][]")]
    corners: Option<Corners>,
    /// The side in pixels of a straightened picture of each grid, if those are wanted.
    #[tsify(optional)]
    straightened: Option<u16>,
}

#[derive(Serialize, Tsify)]
pub struct FoundGrid {
    reply: ScanReply,
    /// Rows of RGBA pixels.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    straightened: js_sys::Uint8ClampedArray,
}

#[derive(Serialize, Tsify)]
pub struct FoundGrids(Vec<FoundGrid>);

/// The puzzles in rows of RGBA pixels, the likeliest to be meant first. There is at least one.
#[wasm_bindgen]
pub fn scan(
    pixels: Vec<u8>,
    #[wasm_bindgen(unchecked_param_type = "ScanOptions")] options: &JsValue,
) -> Reply<FoundGrids> {
    let ScanOptions { width, height, corners, straightened } = options_of(options)?;
    let picture = Picture::new(&pixels, width, height)?;
    drop(pixels);
    let scans = match corners {
        Some(corners) => vec![reader::scan_at(&picture, corners)?],
        None => reader::scan(&picture)?,
    };
    let found = |scan: &reader::Scan| FoundGrid {
        reply: scan.reply(),
        straightened: scan.straightened(&picture, straightened.unwrap_or(0).into())[..].into(),
    };
    reply(&FoundGrids(scans.iter().map(found).collect()))
}

/// Throws if the start of a file shows that it has too many pixels to decode.
#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(
    start: &[u8],
    #[wasm_bindgen(unchecked_param_type = "{}")] _options: &JsValue,
) -> Result<(), JsValue> {
    Ok(reader::check_header(start)?)
}
