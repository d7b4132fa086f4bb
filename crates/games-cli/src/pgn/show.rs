//! `games pgn show`.

use std::path::PathBuf;

use chess_pgn::{Arrow, Color, ColoredSquare, Language, Lesson, Picture, PictureOptions};
use chess_pgn::{RawGame, Reader, Record, Score};
use games_archive::Input;
use serde::Serialize;

use crate::chess::Named;
use crate::shell::{Answer, Diagnostic, EncodingFlag, Escaped, Failure, Output, Status, Stop};
use crate::shell::{input, no_such_game, print_answer};

/// How many of a line's forks the text names.
const FORKS_LISTED: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  games pgn show club.pgn --game 3 --move 12b
  games pgn show study.pgn --move 24 --flip --svg > plan.svg
  games pgn show study.pgn --variation 12b:2")]
pub struct Show {
    /// A PGN file, plain or in gzip, zstd or bzip2 [default: standard input]
    file: Option<PathBuf>,

    /// Which game of the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    game: u64,

    /// The board after this many half-moves, or after White's or Black's move, as in 12w or 12b
    /// [default: all]
    #[arg(long = "move", value_name = "N")]
    moment: Option<String>,

    /// The branch to take at each fork, from 1, as in 2.1; 12b:2 takes the second at move 12b
    #[arg(long, value_name = "PATH")]
    variation: Option<String>,

    /// Draw the board in SVG
    #[arg(long)]
    svg: bool,

    /// Draw the board from Black's side
    #[arg(long)]
    flip: bool,

    #[command(flatten)]
    encoding: EncodingFlag,

    /// Read the piece letters of this language, such as de, fr or ru
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,
}

#[derive(Default, Serialize)]
struct Fields {
    white: Option<String>,
    black: Option<String>,
    result: Option<&'static str>,
    plies: usize,
    fen: Option<String>,
    last_move: Option<Named>,
    comment: Option<String>,
    clock: Option<f64>,
    eval: Option<i32>,
    mate: Option<i32>,
    arrows: Vec<ArrowFields>,
    squares: Vec<SquareFields>,
    forks: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

#[derive(Serialize)]
struct ArrowFields {
    from: String,
    to: String,
    color: &'static str,
}

impl From<&Arrow> for ArrowFields {
    fn from(arrow: &Arrow) -> ArrowFields {
        let [from, to] = [arrow.from(), arrow.to()].map(|square| square.to_string());
        ArrowFields { from, to, color: arrow.color().name() }
    }
}

#[derive(Serialize)]
struct SquareFields {
    square: String,
    color: &'static str,
}

impl From<&ColoredSquare> for SquareFields {
    fn from(mark: &ColoredSquare) -> SquareFields {
        SquareFields { square: mark.square().to_string(), color: mark.color().name() }
    }
}

impl Fields {
    fn of_record(record: &Record, picture: &Picture) -> Fields {
        let node = record.node(picture.node());
        let score = node.evaluation().map(|evaluation| evaluation.score());
        let notation = record.start().castling_notation();
        let played = node.parent().zip(node.mv());
        Fields {
            white: record.player(Color::White).map(Into::into),
            black: record.player(Color::Black).map(Into::into),
            result: Some(record.result().name()),
            fen: Some(node.position().to_string()),
            last_move: played.map(|(before, mv)| Named::new(&before.position(), mv, notation)),
            clock: node.clock().map(|clock| clock.as_secs_f64()),
            eval: if let Some(Score::Centipawns(eval)) = score { Some(eval) } else { None },
            mate: if let Some(Score::Mate(moves)) = score { Some(moves) } else { None },
            ..Fields::default()
        }
    }

    fn of_lesson(lesson: &Lesson) -> Fields {
        Fields {
            white: lesson.player(Color::White).map(Into::into),
            black: lesson.player(Color::Black).map(Into::into),
            fen: Some(lesson.fen().into()),
            ..Fields::default()
        }
    }
}

fn refusal(not_found: chess_pgn::Error) -> Stop {
    Failure::unusable(not_found.message()).into()
}

impl Show {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let input = input(self.file.as_deref());
        let file = &input.name().to_owned();
        print_answer(out, file, self.game, |warnings| self.read(input, file, warnings))
    }

    fn read(
        &self,
        input: Input,
        file: &str,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Answer<Fields>, Stop> {
        let reader = Reader::new(input.open().map_err(|error| Stop::Fault((&error).into()))?);
        let reader = self.encoding.named.into_iter().fold(reader, Reader::with_encoding);
        let (mut reader, mut games) = (reader.with_language(self.language), 0);
        let of_file = |error| Stop::Fault(Diagnostic::from(&error).with_game(None));
        while let Some(game) = reader.next_game().map_err(of_file)? {
            games += 1;
            if games == self.game {
                let (fields, picture) = self.draw(game, warnings)?;
                warnings.extend(picture.warnings().iter().map(Diagnostic::from));
                warnings.sort_by_key(|warning| (warning.line(), warning.column()));
                return Ok(self.answer(fields, &picture));
            }
        }
        Err(no_such_game(file, self.game, games))
    }

    fn options(&self) -> PictureOptions {
        let bottom = if self.flip { Color::Black } else { Color::White };
        let options = PictureOptions::default().seen_from(bottom);
        let options = self.moment.iter().fold(options, PictureOptions::with_move_text);
        self.variation.iter().fold(options, PictureOptions::with_variation)
    }

    fn draw(
        &self,
        game: RawGame<'_>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(Fields, Picture), Stop> {
        if let Some(lesson) = game.lesson() {
            warnings.extend(lesson.warnings().iter().map(Diagnostic::from));
            let picture = lesson.picture(&self.options()).map_err(refusal)?;
            return Ok((Fields::of_lesson(&lesson), picture));
        }
        let (record, error) = game.to_partial_record()?;
        warnings.extend(record.warnings().iter().map(Diagnostic::from));
        let picture = record.picture(&self.options());
        if let Some(error) = error {
            // What comes before the error can still be shown, but not the game's end.
            let cut = record.main_line().last().map(|node| node.id());
            if !picture.as_ref().is_ok_and(|it| self.moment.is_some() || Some(it.node()) != cut) {
                return Err(error.into());
            }
            warnings.push((&error).into());
        }
        let picture = picture.map_err(refusal)?;
        Ok((Fields::of_record(&record, &picture), picture))
    }

    fn answer(&self, fields: Fields, picture: &Picture) -> Answer<Fields> {
        let fields = Fields {
            plies: picture.plies(),
            comment: picture.comment().map(Into::into),
            arrows: picture.arrows().iter().map(Into::into).collect(),
            squares: picture.squares().iter().map(Into::into).collect(),
            forks: picture.forks().to_vec(),
            svg: self.svg.then(|| picture.svg()),
            ..fields
        };
        let text = fields.svg.clone().unwrap_or_else(|| self.describe(&fields, picture));
        Answer { fields, text }
    }

    fn describe(&self, fields: &Fields, picture: &Picture) -> String {
        let fact = |label, fact: Option<&str>| Some(format!("{label}: {}", Escaped(fact?)));
        let last = picture.last_move().map(|mv| format!(": {mv}")).unwrap_or_default();
        let pawns = fields.eval.map(|eval| format!("{:+.2}", f64::from(eval) / 100.0));
        let score = pawns.or(fields.mate.map(|moves| format!("#{moves}")));
        let lines = [
            Some(picture.diagram().to_string().trim_end().to_owned()),
            fact("White", fields.white.as_deref()),
            fact("Black", fields.black.as_deref()),
            fact("Result", fields.result.filter(|&result| result != "*")),
            Some(format!("Half-move {} of {}{last}", fields.plies, picture.line_length())),
            fact("FEN", fields.fen.as_deref()),
            fact("Clock", fields.clock.map(clock_text).as_deref()),
            fact("Evaluation", score.as_deref()),
            self.describe_forks(&fields.forks),
            picture.comment().map(|comment| format!("\n{}", Escaped(comment))),
        ];
        lines.into_iter().flatten().map(|line| line + "\n").collect()
    }

    fn describe_forks(&self, forks: &[usize]) -> Option<String> {
        let first = forks.first()?;
        let mut plies: Vec<_> = forks.iter().take(FORKS_LISTED).map(usize::to_string).collect();
        plies.extend((forks.len() > FORKS_LISTED).then(|| "...".into()));
        let path = self.variation.as_deref().map(str::trim).filter(|path| !path.is_empty());
        let path = path.map(|path| format!("{}.", Escaped(path))).unwrap_or_default();
        let (plural, plies) = (if forks.len() == 1 { "" } else { "s" }, plies.join(", "));
        Some(format!("Variations at half-move{plural} {plies} (try --variation {path}{first}:2)"))
    }
}

fn clock_text(seconds: f64) -> String {
    let whole = seconds as u64;
    format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
}
