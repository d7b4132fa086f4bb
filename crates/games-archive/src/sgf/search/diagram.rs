//! The rows of a position or pattern, as people write them.

use go_rules::{Board, Color, Point, Size, Symmetry};
use go_sgf::Record;

use crate::QueryError;

/// What a pattern asks of one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Anything,
    Empty,
    Stone(Color),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Diagram {
    pub size: Size,
    /// Row by row, from the top.
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wildcards {
    Allowed,
    Refused,
}

/// Whether a line is the `A B C` above or below a board that the `games` command drew.
fn is_column_labels(line: &str) -> bool {
    line.split_whitespace().take(2).eq(["A", "B"])
}

impl Diagram {
    /// Reads rows with `/` or line breaks between them, or the last board of an SGF record.
    pub fn read(text: &str, wildcards: Wildcards) -> Result<Diagram, QueryError> {
        if text
            .trim_start()
            .strip_prefix('(')
            .is_some_and(|rest| rest.trim_start().starts_with(';'))
        {
            let game = text.parse::<Record>().and_then(|record| record.to_game(record.rules()));
            let refusal = |why: go_sgf::Error| {
                QueryError::placed(text, why.line(), why.column(), why.message())
            };
            return game.map(|game| Diagram::of(game.board())).map_err(refusal);
        }
        let fault = |at, why: String| Err(QueryError::at(text, at, &why));
        let (mut spots, mut size, mut has_labels, mut end) = (Vec::new(), None::<Size>, false, 0);
        let has_letters = text.contains(['X', 'x', 'O', 'o', '.']);
        for row in text.split(['/', '\n', '\r']) {
            let (start, above) = (end, spots.len());
            end += row.len() + 1;
            if is_column_labels(row) {
                has_labels = true;
                continue;
            }
            for (at, symbol) in row.char_indices() {
                spots.push(match symbol {
                    _ if symbol.is_whitespace() || has_labels && symbol.is_ascii_digit() => {
                        continue;
                    }
                    '(' | ')' => continue,
                    '0'..='2' if has_letters => {
                        let why = "digits cannot be mixed with letters; write X, O or a dot";
                        return fault(start + at, why.into());
                    }
                    'X' | 'x' | '1' => Spot::Stone(Color::Black),
                    'O' | 'o' | '2' => Spot::Stone(Color::White),
                    '.' | '+' | '0' => Spot::Empty,
                    '?' if wildcards == Wildcards::Allowed => Spot::Anything,
                    '?' => {
                        return fault(start + at, "a position has no ?; look for a pattern".into());
                    }
                    _ => {
                        let any =
                            if wildcards == Wildcards::Allowed { " ? for anything," } else { "" };
                        let advice = format!("write X, O or a dot,{any} and / between rows");
                        return fault(start + at, format!("{symbol:?} is no point; {advice}"));
                    }
                });
            }
            let found = spots.len() - above;
            let (width, height) = size.map_or((found, 0), |size| (size.width(), size.height()));
            match Size::new(width, height + 1) {
                _ if found == 0 => {}
                _ if found != width => {
                    let why =
                        format!("row {} has length {found}, and the first {width}", height + 1);
                    return fault(start, why + "; make every row as long");
                }
                Ok(taller) => size = Some(taller),
                Err(why) => return fault(start, format!("{why}; write / between rows")),
            }
        }
        let none = || QueryError::at(text, 0, "there is no row; write some, as in .XO/XO.");
        Ok(Diagram { size: size.ok_or_else(none)?, spots })
    }

    pub fn of(board: &Board) -> Diagram {
        let spot = |point| board.stone_at(point).map_or(Spot::Empty, Spot::Stone);
        Diagram { size: board.size(), spots: board.size().points().map(spot).collect() }
    }

    pub fn spots(&self) -> impl Iterator<Item = (Point, Spot)> + Clone {
        self.size.points().zip(self.spots.iter().copied())
    }

    pub fn stones(&self) -> usize {
        self.spots.iter().filter(|spot| matches!(spot, Spot::Stone(_))).count()
    }

    pub fn transform(&self, symmetry: Symmetry) -> Diagram {
        let (size, mut spots) = (symmetry.size(self.size), self.spots.clone());
        for (point, spot) in self.spots() {
            let image = symmetry.point(self.size, point);
            spots[image.row() * size.width() + image.column()] = spot;
        }
        Diagram { size, spots }
    }

    pub fn with_colors_swapped(&self) -> Diagram {
        let swapped =
            |&spot| if let Spot::Stone(color) = spot { Spot::Stone(!color) } else { spot };
        Diagram { size: self.size, spots: self.spots.iter().map(swapped).collect() }
    }

    pub fn fits(&self, board: Size) -> bool {
        self.size.width() <= board.width() && self.size.height() <= board.height()
    }
}
