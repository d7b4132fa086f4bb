//! Replaying every game.

use std::convert::Infallible;

use chess_rules::NodeBudget;
use games_archive::{pgn::Pgn, sgf::Sgf};
use pyo3::prelude::*;

use super::{Faults, Job, Log, Query};

/// Checks the games, and leaves what it finds in `log`.
#[pyfunction]
pub(super) fn check(query: Query<'_>, log: &Bound<'_, Log>, flag_falls: bool) -> PyResult<()> {
    let job: Job<Infallible> = if query.is_pgn()? {
        let (mut archive, plan) = query.open::<Pgn, _>(log)?;
        if flag_falls {
            archive = archive.with_flag_fall_check(NodeBudget::DEFAULT);
        }
        plan.job(|outbox| {
            Ok(archive.check(
                |all: &mut Vec<_>, it| all.extend(Faults::of(&it)),
                |all| outbox.tell(all),
            )?)
        })
    } else {
        let (archive, plan) = query.open::<Sgf, _>(log)?;
        plan.job(|outbox| {
            Ok(archive.check(
                |all: &mut Vec<_>, it| all.extend(Faults::of(&it)),
                |all| outbox.tell(all),
            )?)
        })
    };
    job.for_each(log.py(), |never| match never {})
}
