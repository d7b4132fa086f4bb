//! `games sgf show`.

use games_archive::sgf::Rows;
use go_sgf::{Color, ErrorKind, Mark, Move, Picture, PictureOptions, Point, Record};
use go_sgf::{Estimate, Rules, Size};
use serde::Serialize;

use super::one_game::{Answer, OneGame, Stop};
use super::rules_help;
use crate::go::EffortFlag;
use crate::shell::{Diagnostic, Escaped, Failure, Output, Status};

/// How many of a line's forks the text names.
const FORKS_LISTED: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  games sgf show final.sgf --move 78 --svg > move-78.svg
  games sgf show final.sgf --numbers 51-100
  games sgf show problem.sgf --variation 2 --numbers 1- --crop")]
pub struct Show {
    #[command(flatten)]
    game: OneGame,

    /// The board after this many moves [default: all]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,

    /// Number moves A to B on the board, as books do. A- goes on to the end
    #[arg(long, value_name = "A-B", value_parser = parse_numbers)]
    numbers: Option<Numbers>,

    /// The branch to take at each fork, from 1, as in 2.1; 45:2 takes the second at move 45
    #[arg(long, value_name = "PATH")]
    variation: Option<String>,

    /// Show only what the record's VW names, or else the part with stones and marks
    #[arg(long)]
    crop: bool,

    /// Shade each point by who is likely to own it
    #[arg(long)]
    ownership: bool,

    #[command(flatten)]
    effort: EffortFlag,

    /// The seed of the estimate's playouts [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[arg(long, value_name = "R", help = rules_help())]
    rules: Option<Rules>,

    /// Draw the board in SVG
    #[arg(long)]
    svg: bool,
}

/// The first move, and the last if it is named.
type Numbers = (usize, Option<usize>);

fn parse_numbers(text: &str) -> Result<Numbers, &'static str> {
    let number =
        |digits: &str| digits.trim().parse().map_err(|_| "write two move numbers, as in 1-50");
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    Ok((number(first)?, (!last.is_empty()).then(|| number(last)).transpose()?))
}

#[derive(Serialize)]
struct MarkFields {
    kind: &'static str,
    vertex: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl MarkFields {
    fn new(mark: &Mark, size: Size) -> MarkFields {
        let ((from, to), vertex) = (mark.ends(), |point| Move::from(point).vertex(size));
        MarkFields {
            kind: mark.name(),
            vertex: vertex(from),
            to: (to != from).then(|| vertex(to)),
            text: if let Mark::Label(_, text) = mark { Some(text.clone()) } else { None },
        }
    }
}

#[derive(Default, Serialize)]
struct Fields {
    size: Option<[usize; 2]>,
    black: Option<String>,
    white: Option<String>,
    komi: Option<f64>,
    recorded_result: Option<String>,
    moves: usize,
    last_move: Option<String>,
    board: Option<Rows>,
    comment: Option<String>,
    marks: Vec<MarkFields>,
    notes: Vec<String>,
    forks: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ownership: Option<Vec<Vec<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

impl Show {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let options = self.options()?;
        self.game.report(out, |record, warnings| {
            warnings.extend(record.warnings().iter().map(Diagnostic::from));
            let picture = record.picture(&options).map_err(|why| match why.kind() {
                ErrorKind::NotFound => Failure::unusable(why.message()).into(),
                _ => Stop::from(why),
            })?;
            warnings.extend(picture.warnings().iter().map(Diagnostic::from));
            Ok(self.answer(record, &picture))
        })
    }

    fn options(&self) -> Result<PictureOptions, Failure> {
        let mut options = PictureOptions::default();
        options = self.moves.into_iter().fold(options, PictureOptions::with_move);
        options = self.variation.iter().fold(options, PictureOptions::with_variation);
        options = self.rules.into_iter().fold(options, PictureOptions::with_rules);
        options = match self.numbers {
            Some((first, Some(last))) => options.with_numbers(first..=last),
            Some((first, None)) => options.with_numbers(first..),
            None => options,
        };
        if self.crop {
            options = options.with_crop();
        }
        if self.ownership {
            options = options.with_ownership(self.effort.options(self.seed));
        } else if self.effort.effort.is_some() || self.seed.is_some() {
            return Err(Failure::unusable(
                "--effort and --seed are for the estimate: add --ownership",
            ));
        }
        Ok(options)
    }

    fn answer(&self, record: &Record, picture: &Picture) -> Answer<Fields> {
        let (game, diagram) = (picture.game(), picture.diagram());
        let size = game.size();
        let fields = Fields {
            size: Some([size.width(), size.height()]),
            black: record.player(Color::Black).map(Into::into),
            white: record.player(Color::White).map(Into::into),
            komi: record.komi().map(|komi| komi.to_f64()),
            recorded_result: record.game_info("RE").map(|result| result.simple_text().into()),
            moves: game.moves().len(),
            last_move: game.moves().last().map(|(_, mv)| mv.vertex(size)),
            board: Some(Rows::new(|color| game.board().stones(color))),
            comment: picture.comment().map(Into::into),
            marks: picture.marks().iter().map(|mark| MarkFields::new(mark, size)).collect(),
            notes: diagram.notes(),
            forks: picture.forks().to_vec(),
            ownership: picture.estimate().map(|estimate| ownership_rows(estimate, size)),
            svg: self.svg.then(|| diagram.svg()),
        };
        let text = fields.svg.clone().unwrap_or_else(|| self.describe(&fields, picture));
        Answer { fields, text: text.trim_end().to_owned() + "\n" }
    }

    fn describe(&self, fields: &Fields, picture: &Picture) -> String {
        let (game, total) = (picture.game(), picture.line_length());
        let mut lines = vec![picture.to_string().trim_end().to_owned()];
        let komi = fields.komi.map(|komi| komi.to_string());
        let facts = [
            ("Black", &fields.black),
            ("White", &fields.white),
            ("Komi", &komi),
            ("Result", &fields.recorded_result),
        ];
        for (label, fact) in facts {
            let fact = fact.as_deref().filter(|fact| !fact.is_empty());
            lines.extend(fact.map(|fact| format!("{label}: {}", Escaped(fact))));
        }
        lines.push(match (self.numbers, game.moves().last()) {
            (Some((first, _)), _) if first < fields.moves => {
                format!("Moves {first} to {} of {total}", fields.moves)
            }
            (_, Some((color, mv))) => {
                format!("Move {} of {total}: {color} {}", fields.moves, mv.vertex(game.size()))
            }
            (_, None) => format!("Move 0 of {total}"),
        });
        let [black, white] = [Color::Black, Color::White].map(|color| game.prisoners(color));
        lines.push(format!("Prisoners: Black has {black}, White has {white}"));
        lines.extend(self.describe_forks(&fields.forks));
        if let Some(comment) = &fields.comment {
            lines.push(String::new());
            lines.extend(comment.trim().lines().map(|line| Escaped(line).to_string()));
        }
        lines.join("\n")
    }

    fn describe_forks(&self, forks: &[usize]) -> Option<String> {
        let first = forks.first()?;
        let mut moves: Vec<_> = forks.iter().take(FORKS_LISTED).map(usize::to_string).collect();
        moves.extend((forks.len() > FORKS_LISTED).then(|| "...".into()));
        let path = self.variation.as_deref().map(str::trim).filter(|path| !path.is_empty());
        let path = path.map(|path| format!("{}.", Escaped(path))).unwrap_or_default();
        let plural = if forks.len() == 1 { "" } else { "s" };
        Some(format!(
            "Variations at move{plural} {} (try --variation {path}{first}:2)",
            moves.join(", ")
        ))
    }
}

fn ownership_rows(estimate: &Estimate, size: Size) -> Vec<Vec<f64>> {
    let row =
        |row| (0..size.width()).map(|column| estimate.ownership(Point::new(column, row))).collect();
    (0..size.height()).map(row).collect()
}
