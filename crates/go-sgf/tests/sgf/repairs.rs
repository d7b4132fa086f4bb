//! What is repaired, what is refused, and where the next game starts.

use crate::outline;

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        assert_eq!(outline(text), *wanted, "{text}");
    }
}

#[test]
fn valid_games_need_no_repair() {
    check(&[
        ("(;)", "(;)"),
        ("\u{FEFF} (\r\n;\u{A0}AB [aa]\t[bb] ;\nB[cc] )\r\n\x1A\0\0", "(;AB[aa][bb];B[cc])"),
        ("(;AddBlack[aa];White[bb])", "(;AB[aa];W[bb])"),
        ("(;(;B[aa](;W[bb])))", "(;;B[aa];W[bb])"),
        ("(;C[:) (;W [1\\] \\\\]XY[z])", "(;C[:) (;W [1\\] \\\\]XY[z])"),
        ("(;C[(;GM[1\\]FF[4\\])])", "(;C[(;GM[1\\]FF[4\\])])"),
        ("(;GM[1](;GM[1];B[aa])(;GM[1];B[bb]))", "(;GM[1](;GM[1];B[aa])(;GM[1];B[bb]))"),
    ]);
}

#[test]
fn quirks_are_repaired_with_a_warning() {
    check(&[
        ("Re: a game (short) ;-) (;)\n(;B[aa])\nBye", "(;B[aa]) stray_text stray_text"),
        ("<pre>(;B[aa]))", "(;B[aa]) stray_text stray_text"),
        ("(SZ[9];B[aa])", "(;SZ[9];B[aa]) missing_semicolon"),
        ("(;B[aa]W[bb])", "(;B[aa];W[bb]) missing_semicolon"),
        ("(;B[aa]B[aa])", "(;B[aa]) repeated_property"),
        ("(;AB[aa]AW[bb]AB[cc][dd])", "(;AB[aa][cc][dd]AW[bb]) repeated_property"),
        ("(;B[aa](;W[bb]", "(;B[aa];W[bb]) truncated"),
        ("(;B[aa]())", "(;B[aa]) syntax"),
        ("(;sz[9];B[a\nb];W[pass])", "(;SZ[9];B[ab];W[]) syntax syntax syntax"),
    ]);
}

#[test]
fn a_bracket_that_no_sgf_follows_is_text() {
    check(&[
        ("(;PB[dark[2k]]PW[x])", "(;PB[dark[2k\\]]PW[x]) unescaped_bracket"),
        (
            "(;C[a [1k]: hi b [2k]: yo];B[aa])",
            "(;C[a [1k\\]: hi b [2k\\]: yo];B[aa]) unescaped_bracket",
        ),
        ("(;C[see [1] (nice) ok];B[aa])", "(;C[see [1\\] (nice) ok];B[aa]) unescaped_bracket"),
        ("(;C[see [1] Fig [2] too])", "(;C[see [1\\] Fig [2\\] too]) unescaped_bracket"),
        ("(;C[(see [1]) ok];B[aa])", "(;C[(see [1\\]) ok];B[aa]) unescaped_bracket"),
        ("(;C[a]b])", "(;C[a\\]b]) unescaped_bracket"),
    ]);
}

#[test]
fn no_repair_swallows_a_move_or_a_property() {
    check(&[
        ("(;C[a\\];B[aa];W[bb])", "(;C[a\\];B[aa];W[bb]) unclosed_value"),
        ("(;C[a] oops;B[aa])", "error syntax"),
        ("(;C[a [1] oops;B[aa])", "error syntax"),
        ("(;C[a] ? KM[6.5])", "error syntax"),
        ("(;B[aa];Wbb];B[cc])", "error syntax"),
        ("(;B[aa](;W[bb]);W[cc])", "error syntax"),
    ]);
}

#[test]
fn a_bad_game_never_costs_the_next() {
    check(&[
        ("(;B[aa]?(;W[bb]))(;B[cc])", "error syntax | (;B[cc])"),
        ("(;GM[1];B[aa]\n(;GM[1];B[bb])", "(;GM[1];B[aa]) truncated | (;GM[1];B[bb])"),
        ("(;SZ[9](;SZ[9](;SZ[9])", "(;SZ[9]) truncated | (;SZ[9]) truncated | (;SZ[9])"),
        ("(;GM[1]C[cut\n(;GM[1];B[bb])", "error truncated | (;GM[1];B[bb])"),
        ("(;GM[1];B[a(;FF[4];B[bb])", "error truncated | (;FF[4];B[bb])"),
        ("(;B[aa])(;B[b", "(;B[aa]) | error truncated"),
    ]);
}

#[test]
fn input_without_a_game_is_an_error() {
    let texts = ["", " \n", "<html>(404) for(;;)</html>", "1. e4 (1. d4) e5 *", "((((", "()"];
    for text in texts {
        assert_eq!(outline(text), "error syntax", "{text}");
    }
}
