//! Makes the Rust blocks of the README and of `docs/` doctests. Each crate tests its own README.

macro_rules! pages {
    ($($name:ident $path:literal),* $(,)?) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme "README.md",
    architecture "docs/architecture.md",
    chess "docs/chess.md",
    cli "docs/cli.md",
    contributing "docs/contributing.md",
    go "docs/go.md",
    performance "docs/performance.md",
    pgn "docs/pgn.md",
    sgf "docs/sgf.md",
}
