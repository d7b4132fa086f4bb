//! The builds that take part.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{Profile, build_games, cargo, root};

/// A binary, and how it is compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Program {
    /// `games`, from a plain `cargo build --release`.
    Games,
    /// `xtask/peers/ours`, with the workspace's release profile.
    Ours,
    /// The same with Cargo's default release profile: no LTO.
    OursWithoutLto,
    /// The same without run-time CPU detection.
    OursPortable,
    /// The same for a target that promises AVX2, so that it never takes AVX-512.
    OursAvx2,
    /// `xtask/peers/theirs` at its best: LTO, `target-cpu=native` and PEXT.
    Theirs,
    /// The same with LTO alone.
    TheirsPortable,
    /// An empty Rust program.
    Empty,
    /// pgn-extract, as it is installed.
    PgnExtract,
    /// GNU Go, as it is installed.
    GnuGo,
    /// The `zstd` command on the `PATH`.
    Zstd,
}

pub struct Programs(BTreeMap<Program, PathBuf>);

impl Programs {
    pub fn build(needed: impl Iterator<Item = Program>) -> Result<Programs> {
        let built = needed
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|program| Ok((program, program.build()?)));
        Ok(Programs(built.collect::<Result<_>>()?))
    }

    pub fn path(&self, program: Program) -> &Path {
        &self.0[&program]
    }
}

/// Where it is on the `PATH`, or else where Debian puts it, whether or not it is there.
pub fn installed(name: &str) -> PathBuf {
    let name = Path::new(name).with_extension(std::env::consts::EXE_EXTENSION);
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let mut paths = std::env::split_paths(&folders).map(|folder| folder.join(&name));
    paths.find(|path| path.is_file()).unwrap_or_else(|| Path::new("/usr/games").join(&name))
}

pub fn require(name: &str) -> Result<()> {
    let why = "is neither on the PATH nor in /usr/games; Debian's package has that name";
    ensure!(installed(name).is_file(), "{name} {why}");
    Ok(())
}

impl Program {
    fn build(self) -> Result<PathBuf> {
        let (folder, package, binary, profile, features): (_, _, _, _, &[&str]) = match self {
            Program::Games => return build_games(Profile::Release),
            Program::PgnExtract => return Ok(installed("pgn-extract")),
            Program::GnuGo => return Ok(installed("gnugo")),
            Program::Zstd => return Ok("zstd".into()),
            Program::Ours => ("plain", "ours", "ours", "release", &[]),
            Program::Empty => ("plain", "ours", "empty", "release", &[]),
            Program::OursWithoutLto => ("plain", "ours", "ours", "without-lto", &[]),
            Program::OursPortable => {
                ("portable", "ours", "ours", "release", &["--no-default-features"])
            }
            Program::OursAvx2 => ("avx2", "ours", "ours", "release", &["--no-default-features"]),
            Program::Theirs => ("native", "theirs", "theirs", "release", &["--features", "native"]),
            Program::TheirsPortable => ("portable", "theirs", "theirs", "release", &[]),
        };
        let flags = match self {
            Program::Theirs => "-C target-cpu=native",
            Program::OursAvx2 => "-C target-feature=+avx2,+bmi1,+bmi2,+lzcnt,+popcnt",
            _ => "",
        };
        let target = root().join("target/peers").join(folder);
        let status = cargo()
            .args(["build", "--manifest-path", "xtask/peers/Cargo.toml", "--profile", profile])
            .args(["--package", package, "--bin", binary])
            .args(features)
            .arg("--target-dir")
            .arg(&target)
            .env("RUSTFLAGS", flags)
            .status()
            .context("cannot run cargo")?;
        ensure!(status.success(), "{self:?} does not build");
        Ok(target.join(profile).join(binary).with_extension(std::env::consts::EXE_EXTENSION))
    }
}
