//! Shapes as SVG, on white paper. It needs no style sheet, so it looks the same in the page, on
//! paper and in a file.

use super::path::number;
use super::{Align, Artwork, Figure, Label, Paint};
use quick_xml::escape::escape;

/// Units in a cell. Text is laid out in these, since browsers mangle fonts under a pixel high.
const CELL: f64 = 60.0;

pub fn svg(artwork: &Artwork, title: &str) -> String {
    let [x, y, width, height] = artwork.frame.map(|length| number((length * CELL).round()));
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" {size} \
         role=\"img\"><title>{}</title><rect x=\"{x}\" y=\"{y}\" {size} fill=\"#fff\"/>\
         <g transform=\"scale({})\" stroke-linejoin=\"round\">{}</g>\
         <g font-family=\"Helvetica, Arial, sans-serif\">{}</g></svg>",
        as_xml(title),
        number(CELL),
        artwork.figures.iter().map(path).collect::<String>(),
        artwork.labels.iter().map(text).collect::<String>(),
    )
}

fn path(figure: &Figure) -> String {
    let cap = match (&figure.dashes, figure.ruling) {
        (Some(_), _) => "butt",
        (None, Some(_)) => "square",
        (None, None) => "round",
    };
    let lengths =
        |dashes: &Vec<f64>| dashes.iter().map(|&it| number(it)).collect::<Vec<_>>().join(" ");
    let attributes = attributes(&[
        ("d", Some(as_xml(&figure.path))),
        ("fill", Some(figure.fill.map_or("none".into(), on_white))),
        ("stroke", figure.stroke.map(on_white)),
        ("stroke-width", figure.stroke.map(|_| number(figure.width))),
        ("stroke-linecap", figure.stroke.map(|_| cap.into())),
        ("stroke-dasharray", figure.dashes.as_ref().map(lengths)),
        ("opacity", figure.opacity.filter(|&opacity| opacity < 1.0).map(number)),
    ]);
    format!("<path{attributes}/>")
}

fn text(label: &Label) -> String {
    let middle = [label.x, label.y - label.height * Label::HALF_FIGURE].map(|at| number(at * CELL));
    let turned = |angle| format!("rotate({} {})", number(angle), middle.join(" "));
    let attributes = attributes(&[
        ("x", Some(number(label.x * CELL))),
        ("y", Some(number(label.y * CELL))),
        ("font-size", Some(number(label.height * CELL))),
        ("font-weight", Some(label.weight.to_string())),
        ("font-style", (label.is_italic == Some(true)).then(|| "italic".into())),
        ("text-anchor", (label.align == Align::Center).then(|| "middle".into())),
        ("fill", label.paint.map(on_white)),
        ("transform", label.angle.map(turned)),
    ]);
    format!("<text{attributes}>{}</text>", as_xml(&label.text))
}

fn attributes(pairs: &[(&str, Option<String>)]) -> String {
    pairs
        .iter()
        .filter_map(|(key, value)| Some(format!(r#" {key}="{}""#, value.as_ref()?)))
        .collect()
}

fn on_white(paint: Paint) -> String {
    paint.on_white().into()
}

fn as_xml(text: &str) -> String {
    // XML has no way to write these characters.
    let is_barred = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    escape(text.replace(is_barred, " ")).into()
}
