use crate::*;
use predicates::str::contains;
use serde_json::json;

fn on_graph(bytes: impl AsRef<[u8]>, arguments: &str) -> assert_cmd::assert::Assert {
    let folder = graph_folder(bytes);
    gamelab(arguments).current_dir(&folder).assert()
}

#[test]
fn untidy_files_mean_the_same() {
    let utf16 = "\u{feff}2 1\r\n1 0\r\n10 2"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        "2 1\n1 0\n10 2\n",
        "\u{feff}# moves\r\n\r\n2,1 # first\r\n 1 ;\t0;\r\n,,\r\n10\u{3000}2#last\r\n\x1a",
        "From,To\r\"2\",\"1\"\r01\u{a0}0\r10，002\r10 2",
    ];
    for bytes in texts
        .map(|text| text.as_bytes().to_vec())
        .into_iter()
        .chain([utf16])
    {
        on_graph(bytes, "table graph:g --csv")
            .success()
            .stdout("node,grundy,outcome\n0,0,P\n1,1,N\n2,0,P\n10,1,N\n");
    }
}

#[test]
fn a_line_that_is_no_move_is_named() {
    for bad in [
        &b"a b c"[..],
        b"\"a b",
        b"a -> ",
        b"a \x1b[2J",
        b"a \"\"",
        b"caf\xe9 b",
    ] {
        on_graph([b"a b\r\n\r\n", bad].concat(), "solve graph:g a")
            .code(1)
            .stdout("")
            .stderr(contains("g: line 3"));
    }
    on_graph("to,from\na,b", "solve graph:g a")
        .code(1)
        .stderr(contains("swap the columns"));
    on_graph("# nothing\n", "solve graph:g a")
        .code(1)
        .stderr(contains("no moves"));
    on_graph("a b", "solve graph:g c")
        .code(1)
        .stderr(contains("its nodes are a, b"));
}

#[test]
fn cycles_give_draws_and_refuse_only_the_tokens_that_reach_them() {
    let moves = "a b\nb a\nb c\nc d\n";
    let printed = |value: Value| {
        predicates::function::function(move |text: &str| {
            serde_json::from_str::<Value>(text).unwrap() == value
        })
    };
    let answer = |outcome, grundy, moves| json!({"outcome": outcome, "grundy": grundy, "winning_moves": moves, "more_moves": false});
    on_graph(moves, "solve graph:g a --json").stdout(printed(answer(
        "draw",
        json!(null),
        json!([]),
    )));
    on_graph(moves, "solve graph:g c d --json").stdout(printed(answer(
        "N",
        json!(1),
        json!([["d", "d"]]),
    )));
    on_graph(moves, "solve graph:g c a")
        .code(1)
        .stderr(contains("several tokens"));
}

#[test]
fn names_stay_text_in_csv_and_svg() {
    let names = ["<script>&amp;", "=1+1", "@x", "-2", "a\"b", "x, y", "]]>"];
    let folder = graph_folder("<script>&amp =1+1\n@x -2\na\"b \"x, y\"\n]]> \"<script>&amp;\"");
    let csv = stdout(gamelab("table graph:g --csv --svg out").current_dir(&folder));
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let cells: Vec<String> = reader
        .records()
        .map(|record| record.unwrap()[0].to_owned())
        .collect();
    assert_eq!(
        cells[1..],
        [
            "'=1+1",
            "'@x",
            "'-2",
            "a\"b",
            "x, y",
            "]]>",
            "<script>&amp;"
        ]
    );
    let text = std::fs::read_to_string(folder.path().join("out")).unwrap();
    let picture = roxmltree::Document::parse(&text).unwrap();
    for name in names {
        assert!(
            picture
                .descendants()
                .any(|node| node.text().map(str::trim) == Some(name)),
            "{name}"
        );
    }
    assert!(!picture
        .descendants()
        .any(|node| node.has_tag_name("script")));
}
