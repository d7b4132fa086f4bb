//! The fields of the reports.

use chess_pgn::{Position, RawGame};
use chess_rules::FenDialect;
use serde::{Serialize, Serializer};

use super::{Checked, Exported, Target, export::Body};
use crate::{Diagnostic, Report};

fn fen(position: &Position) -> String {
    position.fen(FenDialect::XFen).to_string()
}

struct Tags<'a>(Option<RawGame<'a>>);

impl Serialize for Tags<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.into_iter().flat_map(RawGame::tags))
    }
}

/// As a line of `games pgn check --json`.
impl Serialize for Report<Checked<'_>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            file: &'a str,
            game: Option<u64>,
            tags: Tags<'a>,
            plies: usize,
            fen: Option<String>,
            result: Option<&'static str>,
            error: Option<&'a Diagnostic>,
            warnings: &'a [Diagnostic],
        }
        let checked = self.content();
        let fields = Fields {
            file: self.file(),
            game: self.game(),
            tags: Tags(checked.map(Checked::game)),
            plies: checked.map_or(0, Checked::plies),
            fen: checked.and_then(Checked::position).map(fen),
            result: checked.map(|checked| checked.result().name()),
            error: self.error(),
            warnings: self.warnings(),
        };
        fields.serialize(serializer)
    }
}

/// The fields that every exported row has, around those of its target.
#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    game: Option<u64>,
    #[serde(flatten)]
    fields: TargetFields,
    result: &'static str,
}

#[derive(Serialize)]
#[serde(untagged)]
enum TargetFields {
    Pgn { pgn: String },
    Uci { fen: String, moves: Vec<String> },
    Fen { ply: usize, fen: String, r#move: Option<String> },
}

impl Exported {
    fn fields(&self) -> Box<dyn Iterator<Item = TargetFields> + '_> {
        use TargetFields::{Fen, Pgn, Uci};
        Box::new(std::iter::once(match (&self.body, self.target) {
            (Body::Pgn(text), _) => Pgn { pgn: text.clone() },
            (Body::Raw(bytes), _) => Pgn { pgn: record_text::decode(bytes).trim_end().into() },
            (Body::Diagram(fen), Target::Uci) => Uci { fen: fen.clone(), moves: vec![] },
            (Body::Diagram(fen), _) => Fen { ply: 0, fen: fen.clone(), r#move: None },
            (Body::Line(line), Target::Uci) => {
                let moves = line.uci(..).map(|mv| mv.to_string()).collect();
                Uci { fen: fen(&line.start), moves }
            }
            (Body::Line(line), _) => {
                let mut moves = line.uci(..).map(|mv| mv.to_string());
                let row = move |(ply, at)| Fen { ply, fen: fen(&at), r#move: moves.next() };
                return Box::new(line.positions(0).enumerate().map(row));
            }
        }))
    }
}

impl Report<Exported> {
    /// The lines of `games pgn export --json`: one for the game, or one for each position.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = impl Serialize> {
        self.content().into_iter().flat_map(|exported| {
            let (file, game, result) = (self.file(), self.game(), exported.result.name());
            exported.fields().map(move |fields| Row { file, game, fields, result })
        })
    }
}
