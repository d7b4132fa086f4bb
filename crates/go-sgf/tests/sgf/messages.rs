use crate::read;
use go_sgf::Error;

fn faults(bytes: impl AsRef<[u8]>) -> Vec<Error> {
    let of_game = |game: Result<go_sgf::Record, Error>| match game {
        Ok(record) => {
            let report = record.check(record.rules());
            report.warnings().iter().chain(report.error()).cloned().collect()
        }
        Err(error) => vec![error],
    };
    read(bytes).into_iter().flat_map(of_game).collect()
}

#[test]
fn messages_say_where_and_why() {
    let file = "\
Subject: games
(;SZ[9]KM[375]HA[two]RU[Ing];B[aa]
;W[aa])
(;SZ[99999])
(;GM[3])
(;PB[x[1k]]AB[aa]AB[bb][zz])
(;B[aa];W[\x1B[2J])
(;B[aa];W[bb] 1-0)
(;B[aa](;W[bb])(;W[aa]
";
    let lines: Vec<_> = faults(file).iter().map(ToString::to_string).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn places_count_characters_under_every_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{FEFF}(;C[一{end}二]){end}{end}(;B[aa])(;PB[黑方];B[aa];W[aa])");
        let legacy = encoding_rs::GBK.encode(&text[3..].replace("(;", "(;CA[GBK]")).0.into_owned();
        for (bytes, column) in [(text.into_bytes(), 24), (legacy, 38)] {
            let [fault] = &faults(bytes)[..] else { panic!("one fault") };
            assert_eq!((fault.game(), fault.line(), fault.column()), (3, 4, column));
            let (excerpt, spot) = fault.excerpt().unwrap();
            assert_eq!(excerpt.chars().skip(spot).collect::<String>(), "W[aa])");
        }
    }
}

#[test]
fn moves_past_an_early_parenthesis_are_named() {
    assert!(faults("(;B[aa]);W[bb];B[cc])")[0].message().starts_with("moves outside the game"));
}
