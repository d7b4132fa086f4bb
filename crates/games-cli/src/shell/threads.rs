use games_archive::Threads;

// `--threads`, for `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ThreadsFlag {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn get(self) -> Threads {
        self.threads.map_or_else(Threads::default, |count| Threads::new(count.into()))
    }
}
