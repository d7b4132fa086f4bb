//! A line for each of many games, and how many agree with their records.

use games_archive::{Archive, Report, Summary, sgf::Sgf};
use go_sgf::{Agreement, Count, CountOptions, DeadSource, ErrorKind, Record};
use indicatif::HumanCount;

use super::count::{Fields, SUGGESTION, count};
use crate::sgf::one_game::GameLine;
use crate::shell::{Diagnostic, Escaped, Failure, Format, Output, Printed, Severity, Status};
use crate::shell::{counted, print_messages, printer, push_json};

pub struct Many<'a> {
    pub options: &'a CountOptions,
    pub format: Format,
    pub has_svg: bool,
}

#[derive(Default)]
struct Totals {
    counted: u64,
    /// Those whose `RE` gives the result of a count.
    compared: u64,
    exact: u64,
    same_winner: u64,
    unsettled: u64,
    /// Those without marks that an estimate might mend.
    unmarked: u64,
    errors: u64,
}

impl Totals {
    fn add(&mut self, count: &Count, warnings: &[Diagnostic]) {
        let agreement = count.agreement();
        self.counted += 1;
        self.compared += u64::from(agreement.is_some());
        self.exact += u64::from(agreement == Some(Agreement::Exact));
        self.same_winner += u64::from(agreement.is_some_and(|it| it != Agreement::Neither));
        self.unsettled += u64::from(count.estimate().is_some_and(|it| !it.is_settled()));
        let suggests = warnings.iter().any(|warning| warning.message().ends_with(SUGGESTION));
        self.unmarked += u64::from(suggests && count.dead_source() == DeadSource::None);
    }

    fn describe(&self, summary: &Summary) -> String {
        let (games, errors) = (counted(summary.games(), "game"), counted(self.errors, "error"));
        let unsettled =
            (self.unsettled > 0).then(|| format!(", {} unsettled", HumanCount(self.unsettled)));
        let (done, unsettled) = (HumanCount(self.counted), unsettled.unwrap_or_default());
        let mut text = format!("{games}, {done} counted{unsettled}: {errors}\n");
        let share = |part| {
            format!("{} ({:.1}%)", HumanCount(part), 100.0 * part as f64 / self.compared as f64)
        };
        if self.compared > 0 {
            let (all, exact, winner) =
                (HumanCount(self.compared), share(self.exact), share(self.same_winner));
            text += &format!(
                "Of {all} whose RE is a count, {exact} agree exactly and {winner} on the winner\n"
            );
        }
        if self.unmarked > 0 {
            text += &format!(
                "Dead stones seem to be unmarked in {}{SUGGESTION}\n",
                counted(self.unmarked, "game")
            );
        }
        text
    }
}

/// What became of one report.
struct Done {
    printed: Printed,
    count: Option<Count>,
    warnings: Vec<Diagnostic>,
}

impl Many<'_> {
    pub fn run(&self, archive: Archive<Sgf>, out: &mut Output) -> Result<Status, Failure> {
        let (mut print, mut totals) = (printer(&archive, out), Totals::default());
        let summary = archive.map(
            |report| self.score(&report),
            |(done, has_error)| {
                done.count.inspect(|count| totals.add(count, &done.warnings));
                totals.errors += u64::from(has_error);
                print(done.printed)
            },
        )?;
        drop(print);
        out.flush()?;
        if totals.counted + totals.errors == 0 && summary.games() > 0 {
            return Err(Failure::unusable("no file has so many games as --game asks for"));
        }
        print_messages(&totals.describe(&summary));
        Ok(Status::from(&summary).max(if totals.errors > 0 {
            Status::Invalid
        } else {
            Status::Done
        }))
    }

    fn score(&self, report: &Report<Record>) -> (Done, bool) {
        let (file, game, mut printed) = (report.file(), report.game(), Printed::default());
        let (mut error, mut warnings) = (report.error().cloned(), Vec::new());
        let counted = report.content().and_then(|record| {
            let counted = count(record, self.options, &mut warnings);
            let count = counted.inspect_err(|why| error = Some(why.error().into())).ok()?;
            Some((Fields::new(record, &count, self.has_svg), count))
        });
        let ((fields, count), error) = (counted.unzip(), error.as_ref());
        let fields = fields.unwrap_or_default();
        if self.format == Format::Json {
            push_json(
                &mut printed.results,
                &GameLine { file, game, fields, error, warnings: &warnings },
            );
        } else {
            if let Some((count, game)) = count.as_ref().zip(game) {
                let verdict = verdict(count, fields.recorded_result.as_deref());
                printed.results = format!("{}: game {game}: {verdict}\n", Escaped(file)).into();
            }
            let said = warnings.iter().filter(|warning| !is_in_verdict(warning));
            said.for_each(|warning| printed.tell(Severity::Warning, warning, file));
            error.inspect(|error| printed.tell(Severity::Error, error, file));
        }
        (Done { printed, count, warnings }, error.is_some())
    }
}

/// Whether the game's line, or the totals, say it already.
fn is_in_verdict(warning: &Diagnostic) -> bool {
    let kinds = [ErrorKind::ResultMismatch, ErrorKind::Unfinished, ErrorKind::Unsettled];
    kinds.iter().any(|kind| kind.name() == warning.kind())
        || warning.message().ends_with(SUGGESTION)
}

/// Such as `B+4.5, as recorded`.
fn verdict(count: &Count, recorded: Option<&str>) -> String {
    let state = match count.estimate() {
        Some(estimate) if !estimate.is_settled() => ", unsettled",
        _ if !count.is_finished() => ", unfinished",
        _ => "",
    };
    let recorded = match (count.agreement(), recorded.map(Escaped)) {
        (Some(Agreement::Exact), _) => ", as recorded".into(),
        (Some(_), Some(result)) => format!(", but the record says {result}"),
        (None, Some(result)) => format!("; the record says {result}"),
        (_, None) => String::new(),
    };
    format!("{}{state}{recorded}", count.score().outcome())
}
