//! What a row is, and how it is measured.

use std::path::Path;
use std::process::{Command, Output};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::programs::{Program, Programs};
use super::table::WITHOUT_LTO;

/// The arguments that tell a contestant what to work on.
pub type Case = Vec<String>;

/// Makes a row's cases, and any files that they name.
pub type Cases = fn(&Inputs<'_>) -> Result<Vec<Case>>;

/// Where a row finds its files.
pub struct Inputs<'a> {
    pub corpus: &'a Path,
}

/// The target of a row that is only reported.
pub const NO_TARGET: f64 = 0.0;

pub struct Row {
    pub name: &'static str,
    pub title: &'static str,
    /// What a unit of work is, in the plural.
    pub unit: &'static str,
    pub target: f64,
    /// With several cases, rates and ratios are geometric means.
    pub cases: Cases,
    pub agreement: Agreement,
    pub ours: Contestant,
    pub peer: Contestant,
    pub further: Vec<Contestant>,
}

/// How the contestants show that they computed the same thing.
#[derive(Clone, Copy)]
pub enum Agreement {
    /// The same work and the same answer.
    Exact,
    /// For random workloads: each number in the answer is within this fraction of the peer's.
    Within(f64),
}

pub struct Contestant {
    pub label: &'static str,
    pub program: Program,
    run: Box<Run>,
}

type Run = dyn Fn(&Path, &Case) -> Result<Sample> + Sync;

pub struct Sample {
    pub seconds: f64,
    pub work: u64,
    pub answer: String,
}

impl Contestant {
    /// A workload in `xtask/peers`, which times itself.
    pub fn worker(label: &'static str, program: Program, workload: &'static str) -> Contestant {
        Contestant::new(label, program, move |path, case| {
            let (_, output) = time(Command::new(path).arg(workload).args(case))?;
            let text = String::from_utf8(output.stdout)?;
            let [seconds, work, answer] = text.trim_end().splitn(3, ' ').collect::<Vec<_>>()[..]
            else {
                bail!("{workload} printed {text:?}");
            };
            Ok(Sample { seconds: seconds.parse()?, work: work.parse()?, answer: answer.to_owned() })
        })
    }

    /// Our other builds of a workload that uses AVX-512: the AVX2 path, if this CPU would otherwise
    /// pass it over, and the build without LTO.
    pub fn other_builds(workload: &'static str) -> impl Iterator<Item = Contestant> {
        let avx2 = board_core::Avx512::detect().map(|_| ("ours, AVX2 path", Program::OursAvx2));
        let builds = avx2.into_iter().chain([(WITHOUT_LTO, Program::OursWithoutLto)]);
        builds.map(move |(label, program)| Contestant::worker(label, program, workload))
    }

    /// Any way to run `program`, given its path and the case.
    pub fn new(
        label: &'static str,
        program: Program,
        run: impl Fn(&Path, &Case) -> Result<Sample> + Sync + 'static,
    ) -> Contestant {
        Contestant { label, program, run: Box::new(run) }
    }

    /// Two copies that run at the same time, with their rates added.
    pub fn twice_at_once(self) -> Contestant {
        Contestant::new(self.label, self.program, move |path, case| {
            let run = || (self.run)(path, case);
            thread::scope(|scope| {
                let other = scope.spawn(run);
                let (one, other) = (run()?, other.join().expect("a contestant does not panic")?);
                Ok(Sample { seconds: (one.seconds.recip() + other.seconds.recip()).recip(), ..one })
            })
        })
    }
}

/// Runs a whole process, which must succeed, and returns its seconds and its output.
pub fn time(command: &mut Command) -> Result<(f64, Output)> {
    let start = Instant::now();
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok((seconds, output))
}

/// The number before `noun` in the summary that `games` ends with.
pub fn summary_count(output: &Output, noun: &str) -> Result<u64> {
    let messages = String::from_utf8_lossy(&output.stderr);
    let summary = messages.lines().last().unwrap_or_default().replace([',', ':'], "");
    let words: Vec<&str> = summary.split(' ').collect();
    let pair = words.windows(2).find(|pair| pair[1] == noun);
    Ok(pair.with_context(|| format!("no {noun} in {summary:?}"))?[0].parse()?)
}

#[derive(Serialize)]
pub struct RowResult {
    pub name: &'static str,
    pub title: &'static str,
    pub unit: &'static str,
    pub target: f64,
    pub met: bool,
    pub ours: Rate,
    pub peer: Rate,
    pub further: Vec<Rate>,
}

#[derive(Serialize)]
pub struct Rate {
    pub label: &'static str,
    pub per_second: f64,
    /// Against the row's peer.
    pub ratio: f64,
}

impl Row {
    /// The peer first.
    pub fn contestants(&self) -> impl Iterator<Item = &Contestant> {
        [&self.peer, &self.ours].into_iter().chain(&self.further)
    }

    pub fn race(&self, cases: &[Case], programs: &Programs, rounds: u32) -> Result<RowResult> {
        let mut means = vec![1.0; self.contestants().count()];
        for case in cases {
            let mut best = vec![0.0_f64; means.len()];
            // Interleaved, so that a slow spell of the machine falls on every contestant.
            for _ in 0..rounds {
                let run = |contestant: &Contestant| {
                    (contestant.run)(programs.path(contestant.program), case)
                };
                let samples = self.contestants().map(run).collect::<Result<Vec<_>>>()?;
                for ((best, sample), contestant) in
                    best.iter_mut().zip(&samples).zip(self.contestants())
                {
                    ensure!(
                        self.agreement.holds(sample, &samples[0]),
                        "{}: {} answered {} ({} {}), and {} answered {} ({} {4})",
                        self.name,
                        contestant.label,
                        sample.answer,
                        sample.work,
                        self.unit,
                        self.peer.label,
                        samples[0].answer,
                        samples[0].work,
                    );
                    *best = best.max(sample.work as f64 / sample.seconds);
                }
            }
            for (mean, best) in means.iter_mut().zip(best) {
                *mean *= best.powf(1.0 / cases.len() as f64);
            }
        }
        let rate = |(contestant, &per_second): (&Contestant, &f64)| Rate {
            label: contestant.label,
            per_second,
            ratio: per_second / means[0],
        };
        let mut further: Vec<Rate> = self.contestants().zip(&means).map(rate).collect();
        let (peer, ours) = (further.remove(0), further.remove(0));
        let Row { name, title, unit, target, .. } = *self;
        Ok(RowResult { name, title, unit, target, met: ours.ratio >= target, ours, peer, further })
    }
}

impl Agreement {
    fn holds(self, sample: &Sample, peer: &Sample) -> bool {
        let Agreement::Within(fraction) = self else {
            return (sample.work, &sample.answer) == (peer.work, &peer.answer);
        };
        let numbers = |sample: &Sample| {
            sample.answer.split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>()
        };
        let (Ok(found), Ok(wanted)) = (numbers(sample), numbers(peer)) else { return false };
        found.len() == wanted.len()
            && found
                .iter()
                .zip(wanted)
                .all(|(found, wanted)| (found - wanted).abs() <= fraction * wanted.abs())
    }
}
