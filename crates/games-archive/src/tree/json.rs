//! The fields of a tree's lines.

use board_core::Color;
use serde::{Serialize, Serializer};

use super::Branch;

impl Serialize for Branch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Move<'a> {
            Chess { uci: &'a str, san: &'a str },
            Go { vertex: &'a str },
        }
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            mv: Move<'a>,
            games: u64,
            white_wins: u64,
            draws: u64,
            black_wins: u64,
            depth: usize,
            after: &'a [&'a str],
            transposes_to: Option<Vec<&'a str>>,
        }
        fn codes(branch: Branch<'_>) -> Vec<&str> {
            branch.line().into_iter().map(Branch::code).collect()
        }
        let (code, results, line) = (self.code(), self.results(), codes(*self));
        let san = self.node().named.san.as_deref();
        let fields = Fields {
            mv: san.map_or(Move::Go { vertex: code }, |san| Move::Chess { uci: code, san }),
            games: results.games(),
            white_wins: results.wins(Color::White),
            draws: results.draws(),
            black_wins: results.wins(Color::Black),
            depth: self.depth(),
            after: &line[..line.len() - 1],
            transposes_to: self.transposes_to().map(codes),
        };
        fields.serialize(serializer)
    }
}
