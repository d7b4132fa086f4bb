//! The results as bars on a logarithmic scale, with a tick at each target.

use super::race::{NO_TARGET, RowResult};
use super::table::times;

const WIDTH: f64 = 1040.0;
const ROW: f64 = 38.0;
const TOP: f64 = 56.0;
/// Where a ratio of 1 stands, and how far each doubling goes.
const PARITY: f64 = 500.0;
const DOUBLING: f64 = 64.0;

pub fn svg(results: &[RowResult]) -> String {
    let x = |ratio: f64| (PARITY + DOUBLING * ratio.log2()).round();
    let bottom = TOP + ROW * results.len() as f64;
    let height = bottom + 32.0;
    let mut lines = vec![
        format!(r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="13" fill="#1b1f24">"##),
        format!(r##"<rect width="{WIDTH}" height="{height}" fill="#fff"/>"##),
        r#"<text x="16" y="26" font-size="16" font-weight="bold">Speed against each peer</text>"#.to_owned(),
        r##"<text x="16" y="44" fill="#59636e">Logarithmic scale. An orange tick is the target.</text>"##.to_owned(),
    ];
    for ratio in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0] {
        lines.push(format!(r##"<path d="M{} {TOP}V{bottom}" stroke="#d8dee4"/>"##, x(ratio)));
        lines.push(format!(
            r##"<text x="{}" y="{}" text-anchor="middle" fill="#59636e">{ratio}×</text>"##,
            x(ratio),
            bottom + 18.0
        ));
    }
    for (index, result) in results.iter().enumerate() {
        let (y, end, target) = (TOP + ROW * index as f64, x(result.ours.ratio), x(result.target));
        let tick =
            format!(r##"<path d="M{target} {}v26" stroke="#e8830c" stroke-width="3"/>"##, y + 6.0);
        let (left, length) = (end.min(PARITY), (end - PARITY).abs());
        lines.extend([
            format!(r#"<text x="16" y="{}">{}</text>"#, y + 17.0, result.title.replace('`', "")),
            format!(
                r##"<text x="16" y="{}" font-size="11" fill="#59636e">against {}</text>"##,
                y + 31.0,
                result.peer.label.replace('`', "")
            ),
            format!(
                r##"<rect x="{left}" y="{}" width="{length}" height="18" fill="#3b7dbf"/>"##,
                y + 10.0
            ),
            if result.target == NO_TARGET { String::new() } else { tick },
            format!(
                r#"<text x="{}" y="{}" font-weight="bold">{}</text>"#,
                end.max(target).max(PARITY) + 8.0,
                y + 24.0,
                times(result.ours.ratio)
            ),
        ]);
    }
    lines.join("\n") + "\n</svg>\n"
}
