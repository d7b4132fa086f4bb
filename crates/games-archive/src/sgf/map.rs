use std::{sync::mpsc, thread};

use go_sgf::Record;

use super::Sgf;
use crate::{Archive, Report, Summary, Threads};

impl Archive<Sgf> {
    /// As [`Archive::read`], for work that takes far longer than reading, such as an estimate of the
    /// dead stones. The records go to the threads one by one, so that even a few keep all busy.
    ///
    /// ```
    /// use games_archive::{Archive, Input, Report};
    /// use go_sgf::{CountOptions, EstimateOptions, Record};
    ///
    /// let sgf = "(;SZ[3]RU[Chinese]AB[ba:bc][cb]AW[aa]) (;SZ[3]RU[Chinese]AW[ba:bc])";
    /// let options = CountOptions::default().with_estimate(EstimateOptions::default());
    /// let count = |report: Report<Record>| report.content()?.count(&options).ok();
    /// let mut results = Vec::new();
    /// Archive::sgf([Input::stream("club", sgf.as_bytes())]).map(count, |count| {
    ///     Ok::<_, ()>(results.extend(count.map(|count| count.score().outcome().to_string())))
    /// });
    /// assert_eq!(results, ["B+9", "W+9"]);
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn map<U: Send, E: Send>(
        self,
        work: impl Fn(Report<Record>) -> U + Sync,
        mut deliver: impl FnMut(U) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        let (threads, control) = (self.settings.threads, self.control());
        let (sender, batches) = mpsc::sync_channel(1);
        thread::scope(|scope| {
            let archive = self.with_threads(Threads::new(1));
            let reader = scope
                .spawn(move || archive.read(Vec::push, |batch| sender.send(batch).map_err(drop)));
            let reports = batches.into_iter().flatten().take_while(|_| !control.is_stopped());
            threads.map_ordered(reports, work, &mut deliver).inspect_err(|_| control.stop())?;
            let read = reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            // It could not send only if the job was stopped.
            Ok(Summary { is_stopped: control.is_stopped(), ..read.unwrap_or_default() })
        })
    }
}
