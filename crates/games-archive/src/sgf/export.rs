use std::{fmt, io};

use go_sgf::ErrorKind;

use super::{Sgf, SgfGame};
use crate::{Archive, Report, Summary, format::Needs, job::Reporter};

/// What games are converted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// FF\[4\] in UTF-8, with the repairs applied.
    #[default]
    Sgf,
    /// Each game as it stands. No option changes it. Only a game that was cut short is repaired,
    /// since it would run into the next.
    Raw,
}

/// How games are exported. The default is [`Target::Sgf`], with nothing left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExportOptions {
    target: Target,
    drops_variations: bool,
    drops_comments: bool,
}

impl ExportOptions {
    /// Everything that `target` can hold.
    pub fn new(target: Target) -> ExportOptions {
        ExportOptions { target, ..ExportOptions::default() }
    }

    /// Leaves out the variations.
    #[must_use]
    pub fn without_variations(self) -> ExportOptions {
        ExportOptions { drops_variations: true, ..self }
    }

    /// Leaves out the comments, `C` and `GC`.
    #[must_use]
    pub fn without_comments(self) -> ExportOptions {
        ExportOptions { drops_comments: true, ..self }
    }

    pub(super) fn export(self, reporter: &Reporter, mut game: SgfGame) -> Report<Exported> {
        let is_raw = self.target == Target::Raw;
        if self.drops_variations && !is_raw {
            game.record.remove_variations();
            game.replayed = None;
        }
        if game.replayed.is_none() {
            game.replay(Needs::Replay);
        }
        let (report, mut record) = (reporter.of(&game), game.record);
        report.unless_error(|| {
            if is_raw && record.warnings().iter().all(|it| it.kind() != ErrorKind::Truncated) {
                let (text, bytes) = (record.source(), record.source_bytes());
                let undecoded = (bytes != text.as_bytes()).then(|| bytes.to_vec());
                return Exported { text: text.into(), undecoded };
            } else if self.drops_comments && !is_raw {
                record.remove_comments();
            }
            record.normalize();
            Exported { text: record.to_string(), undecoded: None }
        })
    }
}

/// A game without an error. It displays as its [`Target`] with a line feed, so games can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    pub(super) text: String,
    undecoded: Option<Vec<u8>>,
}

impl Exported {
    /// Writes what it displays as. A raw game keeps its bytes, so that its `CA` holds.
    ///
    /// # Errors
    ///
    /// That of `out`.
    pub fn write(&self, mut out: impl io::Write) -> io::Result<()> {
        out.write_all(self.undecoded.as_deref().unwrap_or(self.text.as_bytes()))?;
        out.write_all(b"\n")
    }
}

impl fmt::Display for Exported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.text)
    }
}

impl Archive<Sgf> {
    /// Writes again every game that has no error.
    ///
    /// ```
    /// use games_archive::{Archive, Input, sgf::ExportOptions};
    ///
    /// let mut out = String::new();
    /// Archive::sgf([Input::stream("club", &b"(;KM[650]C[hello])"[..])]).export(
    ///     ExportOptions::default().without_comments(),
    ///     |text: &mut String, report| text.extend(report.content().map(|game| game.to_string())),
    ///     |text| Ok::<_, ()>(out += &text),
    /// );
    /// assert_eq!(out, "(;KM[6.5]FF[4]CA[UTF-8])\n");
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn export<B: Default + Send, E: Send>(
        self,
        options: ExportOptions,
        gather: impl Fn(&mut B, Report<Exported>) + Sync,
        deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        self.run(
            Needs::Tags,
            |share, reporter, entry| {
                share.gather(entry, |chosen, _| options.export(reporter, chosen.game), &gather);
            },
            deliver,
        )
    }
}
