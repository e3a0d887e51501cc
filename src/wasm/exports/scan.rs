//! Puzzles from pictures, which the browser has decoded.

use js_sys::Array;
use serde::Serialize;
use shudu::api::bad_option;
use shudu::scan::{self as reader, Corners, Picture, ScanReply};
use shudu::wasm::{Reply, reply};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

// Read through getters, since serde's errors would link the code that prints floats.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ width: number, height: number, corners?: [number, number][], straightened?: number }"
    )]
    pub type ScanOptions;

    #[wasm_bindgen(method, getter)]
    fn width(this: &ScanOptions) -> usize;

    #[wasm_bindgen(method, getter)]
    fn height(this: &ScanOptions) -> usize;

    /// Where the grid is, if it should not be searched for.
    #[wasm_bindgen(method, getter)]
    fn corners(this: &ScanOptions) -> Option<Array>;

    /// The side in pixels of a straightened picture of each grid, if those are wanted.
    #[wasm_bindgen(method, getter)]
    fn straightened(this: &ScanOptions) -> Option<u16>;
}

fn corners_of(list: &Array) -> Option<Corners> {
    let point = |index: u32| {
        let point: Array = list.get(index).dyn_into().ok()?;
        Some([point.get(0).as_f64()? as f32, point.get(1).as_f64()? as f32])
    };
    (Array::is_array(list) && list.length() == 4).then_some(())?;
    Some([point(0)?, point(1)?, point(2)?, point(3)?])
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
pub fn scan(pixels: Vec<u8>, options: &ScanOptions) -> Reply<FoundGrids> {
    let straightened = options.straightened();
    let picture = Picture::new(&pixels, options.width(), options.height())?;
    drop(pixels);
    let scans = match options.corners() {
        Some(list) => vec![reader::scan_at(
            &picture,
            corners_of(&list).ok_or_else(|| bad_option("corners"))?,
        )?],
        None => reader::scan(&picture, &|| false)?,
    };
    let found = |scan: &reader::Scan| FoundGrid {
        reply: scan.reply(),
        straightened: scan.straightened(&picture, straightened.unwrap_or(0).into())[..].into(),
    };
    reply(&FoundGrids(scans.iter().map(found).collect()))
}

/// Throws if a file has too many pixels to decode, or is cut short.
#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(
    file: &[u8],
    #[wasm_bindgen(unchecked_param_type = "{}")] _options: &JsValue,
) -> Result<(), JsValue> {
    Ok(reader::check_file(file)?)
}
