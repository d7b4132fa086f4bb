use games_archive::{Archive, Report, pgn, sgf};

use crate::{append_to, stream};

#[test]
fn pgn_games_keep_their_bytes() {
    let games: [&[u8]; 2] =
        [b"[White \"M\xfcller\"]\r\n\r\n1.e4   {so} e5 1-0", b"[A \"b\"]\n\n1.d4 *"];
    let (input, mut out) =
        ([games[0], b"\r\n\r\n[A \"x\"] 1. e5 *\n\n", games[1]].concat(), Vec::new());
    let gather = |bytes: &mut Vec<u8>, report: Report<pgn::Exported>| {
        report.content().inspect(|game| game.write(bytes).unwrap());
    };
    let options = pgn::ExportOptions::new(pgn::Target::Raw);
    Archive::pgn(stream(input)).export(options, gather, append_to(&mut out)).unwrap();
    let expected = [games[0], b"\r\n\r\n", games[1], b"\n\n"].concat();
    assert_eq!(out.escape_ascii().to_string(), expected.escape_ascii().to_string());
}

#[test]
fn sgf_games_keep_their_bytes_unless_they_are_cut() {
    let (game, mut out) = (&b"( ;CA[GBK]PB[\xce\xe2] KM[650]\r\n;B[aa] )"[..], Vec::new());
    let gather = |bytes: &mut Vec<u8>, report: Report<sgf::Exported>| {
        report.content().inspect(|game| game.write(bytes).unwrap());
    };
    let archive = Archive::sgf(stream([game, b"(;B[aa];W[aa])(;B[bb]"].concat()));
    archive.export(sgf::ExportOptions::new(sgf::Target::Raw), gather, append_to(&mut out)).unwrap();
    let rest = out.strip_prefix(game).unwrap();
    assert_eq!(str::from_utf8(rest), Ok("\n(;B[bb]FF[4]CA[UTF-8])\n"));
}
