use crate::*;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

fn on_graph(bytes: impl AsRef<[u8]>, arguments: &str) -> assert_cmd::assert::Assert {
    let folder = folder_with(bytes);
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
        b"a -> b ->",
        b"a \x1b[2J",
        b"a \"\"",
        b"caf\xe9 b",
    ] {
        on_graph([b"a b\r\n\r\n", bad].concat(), "solve graph:g a")
            .code(1)
            .stdout("")
            .stderr(contains("g: line 3"));
    }
    on_graph("# nothing\n", "solve graph:g a")
        .code(1)
        .stderr(contains("no moves"));
    on_graph("a b", "solve graph:g c")
        .code(1)
        .stderr(contains("its nodes are a, b"));
}

/// Each node of `file` with its Grundy value.
fn values_of(file: &str, options: &str) -> String {
    let mut command = gamelab(&format!("table graph:- --json {options}"));
    let table: Value = serde_json::from_str(&stdout(command.write_stdin(file))).unwrap();
    let [names, values] = ["nodes", "values"].map(|key| table[key].as_array().unwrap());
    let nodes = names
        .iter()
        .zip(values)
        .map(|(name, value)| format!("{}={value}", name.as_str().unwrap()));
    nodes.collect::<Vec<String>>().join("|")
}

#[test]
fn a_clear_file_needs_no_flag() {
    for (file, nodes) in [
        ("a -> b\nb-> c", "a=0|b=1|c=0"),
        ("a->b->c;\nc → d # end\nd e", "a=0|b=1|c=0|d=1|e=0"),
        ("\"x -> y\" => \"a,b\"", "x -> y=1|a,b=0"),
        ("old town --> inn\ninn -> mill", "old town=0|inn=1|mill=0"),
        (
            "From,To\nold town , to do,\nto do;mill\nfar hill,",
            "old town=0|to do=1|mill=0|far hill=0",
        ),
        ("from,to\n2,1\n1,0", "0=0|1=1|2=0"),
        ("old town\t\"a,b\"", "old town=1|a,b=0"),
        ("a b\nc", "a=1|b=0|c=0"),
        ("1 2\n2 3\n3 4", "1=1|2=0|3=1|4=0"),
        ("to,from\na,b", "a=0|b=1"),
        ("2 1\n3 2", "1=0|2=1|3=0"),
        ("3 2\n3 1\n2 1\n1 0", "0=0|1=1|2=0|3=2"),
        ("1 0\n0", "0=0|1=1"),
        ("a b\nc d", "a=1|b=0|c=1|d=0"),
        ("v1 v2\nv3 v4", "v1=1|v2=0|v3=1|v4=0"),
        ("start 1\n1 end", "start=0|1=1|end=0"),
        ("x.o xo.\nxo. a'\na' a", "x.o=1|xo.=0|a'=1|a=0"),
        (
            "-1 1\n1.2 12\n1_23 12_3",
            "-1=1|1=0|1.2=1|12=0|1_23=1|12_3=0",
        ),
        ("2 1 {}\n1 0 {}", "0=0|1=1|2=0"),
        ("1: 2\n2: 3", "1=0|2=1|3=0"),
        ("1: 2 3", "1=1|2=0|3=0"),
        ("1: 2, 3 # two\n2 : 3\n3:", "1=2|2=1|3=0"),
        ("甲：乙，丙\n乙：丙", "甲=2|乙=1|丙=0"),
        ("\"old town\": a a'\n'a': a'", "old town=2|a=1|a'=0"),
        ("\"a: b\" c", "a: b=1|c=0"),
        ("4 2\n4 1\n3 1\n3 0\n2 0", "0=0|1=0|2=1|3=1|4=2"),
        (
            "5 2\n5 3\n5 4\n4 1\n3 4\n3 1\n2 3\n2 4\n2 1",
            "1=0|2=3|3=2|4=1|5=0",
        ),
        ("3 2\n1 0\n2 1\n4 3", "0=0|1=1|2=0|3=1|4=0"),
        (
            "5 1\n2 1\n3 0\n4 3\n5 4\n1 0\n3 2\n4 1\n5 2\n2 0\n4 0",
            "0=0|1=1|2=2|3=1|4=2|5=0",
        ),
        ("3 2\n2 1\n1 0\n2 0\n3 1", "0=0|1=1|2=2|3=0"),
        ("[(1, 2),\n (2, 3)]", "1=0|2=1|3=0"),
        ("('a', 'b'),\n('b', 'c'),", "a=0|b=1|c=0"),
    ] {
        assert_eq!(values_of(file, ""), nodes, "{file}");
    }
}

#[test]
fn a_flag_says_what_the_first_line_is() {
    for (file, kind, nodes) in [
        ("4 2\n1 2\n2 3", "counts", "1=0|2=1|3=0|4=0"),
        ("3 1 7\n0 1", "counts", "0=1|1=0|2=0"),
        ("2\n1 2", "counts", "1=1|2=0"),
        ("3 2\n2 1\n1 0", "move", "0=0|1=1|2=0|3=1"),
        ("x y\n1 2", "move", "x=1|y=0|1=1|2=0"),
        ("起点,终点\n甲,乙", "heading", "甲=1|乙=0"),
        ("von,nach\nHof,Tor\nTor,Weg", "heading", "Hof=0|Tor=1|Weg=0"),
        ("u v\na b", "heading", "a=1|b=0"),
        ("All the moves of my game\na b", "heading", "a=1|b=0"),
    ] {
        on_graph(file, "table graph:g")
            .code(1)
            .stderr(contains("line 1"));
        assert_eq!(
            values_of(file, &format!("--first-line {kind}")),
            nodes,
            "{file}"
        );
    }
}

#[test]
fn an_unclear_file_is_refused_unless_it_is_read_as_written() {
    for (file, nodes, line, remedy) in [
        ("3 2\n1 2\n2 3", "1=null|2=null|3=null", 1, "line counts"),
        ("3 1\n1 2\n2\n1 3", "1=null|2=0|3=null", 1, "line counts"),
        (
            "3 2\n1 2\n2 3\n1 3",
            "1=null|2=null|3=null",
            1,
            "line counts",
        ),
        ("3\n1 2", "1=1|2=0|3=0", 1, "line counts"),
        (
            "# 图\n从,到\n甲,乙",
            "从=1|到=0|甲=1|乙=0",
            2,
            "line heading",
        ),
        ("from to\nto b", "from=0|to=1|b=0", 1, "line heading"),
        ("My maze\nfrom,to", "My=1|maze=0|from=1|to=0", 2, "`#`"),
        ("1 2\n0 0", "0=null|1=1|2=0", 2, "mark the end"),
        ("1 2\n-1 -1", "1=1|2=0|-1=null", 2, "mark the end"),
        ("1 2\nEND", "1=1|2=0|END=0", 2, "remark"),
        ("*Arcs\n1 2", "*Arcs=0|1=1|2=0", 1, "section"),
        ("n: 2\n1 2", "n:=1|2=0|1=1", 1, "code"),
        ("f(1, 2);", "f(1=1|2)=0", 1, "code"),
        ("a-> b", "a->=1|b=0", 1, "signs"),
        ("'a', 'b'", "'a'=1|'b'=0", 1, "quotes"),
        ("a b\n// moves", "a=1|b=0|//=1|moves=0", 2, "`#`"),
        ("a b\nb-c", "a=1|b=0|b-c=0", 2, "signs"),
        ("a,b\nold town,", "a=1|b=0|old=1|town=0", 2, "quotes"),
        ("a,b\n,c", "a=1|b=0|c=0", 2, "half a row"),
        ("a,b\nb,NULL", "a=0|b=1|NULL=0", 2, "half a row"),
        ("1,2\n2.0,0", "1=1|2=0|2.0=1|0=0", 2, "alike"),
        ("a é\ne\u{301} a", "a=1|é=0|e\u{301}=0", 2, "alike"),
        ("from,to", "from=1|to=0", 1, "line heading"),
        ("1 2\n２ 0", "1=1|2=0|２=1|0=0", 2, "alike"),
        ("a hall\nHall. a", "a=1|hall=0|Hall.=0", 2, "alike"),
        ("1,1000\n\"1,000\",2", "1=1|1000=0|1,000=1|2=0", 2, "alike"),
    ] {
        let message = contains(format!("g: line {line},")).and(contains(remedy));
        on_graph(file, "table graph:g")
            .code(1)
            .stdout("")
            .stderr(message);
        assert_eq!(values_of(file, "--as-written"), nodes, "{file}");
    }
    assert_eq!(values_of("1: 2", "--as-written"), "1:=1|2=0");
    assert_eq!(values_of("from,to\na,b", "--as-written"), "a=1|b=0");
}

#[test]
fn counts_are_suspected_whatever_follows_their_moves() {
    for file in [
        "5 2\n1 2\n2 3\n4 5",
        "6 2\n2 1\n3 2\n1 100",
        "4 3\n2 1\n3 1\n4 2\n3 2",
        "4 3\n1 2\n3 2\n3 4\n1 4\n2 3",
        "3 1\n1 2\n2 3",
        "2 1\n1 2\n3 2\n1 2\n2 3",
        "3 2\n3 2\n2 1\n2 1\n2 1",
        "5 7\n5 4\n5 3\n4 3\n4 2\n3 2\n3 1\n2 1\n1 2",
        "5 2\na b\nb c\na c",
    ] {
        on_graph(file, "table graph:g")
            .code(1)
            .stderr(contains("line 1,").and(contains("--first-line counts")));
    }
}

#[test]
fn other_formats_are_refused_with_their_line() {
    for (file, line) in [
        ("a,b,1\nb,c,5", 1),
        ("1 2 {'weight': 3}", 1),
        ("1. a -> b\n2. b -> c", 1),
        ("- a -> b", 1),
        ("# moves\n1-2\n2-3", 2),
        ("a -> b 5", 1),
        ("a -> b, c", 1),
        ("1 2, 2 3", 1),
        ("digraph G {\n a -> b;\n}", 1),
        ("a -- b", 1),
        ("a <-> b", 1),
        ("a: old town, c", 1),
        ("1: 0 1 0\n2: 0 0 1", 1),
        ("1: [2, 3]", 1),
        ("node: moves\na: b c", 1),
        ("[[1,2],[2,3]]", 1),
        ("(0, 0) (0, 1)", 1),
        ("0 1 0\n0 0 1\n0 0 0", 1),
        ("old town,b\nnew town", 2),
        ("old town,b\nroom #1,b", 2),
    ] {
        on_graph(file, "table graph:g")
            .code(1)
            .stdout("")
            .stderr(contains(format!("g: line {line},")));
    }
}

#[test]
fn counts_and_limits_are_held_to() {
    assert_eq!(values_of("2 0", "--first-line counts"), "1=0|2=0");
    let long_line = "a->".repeat(400_000);
    for (file, cause) in [
        ("3 5\n1 2", "has 1 moves, not 5"),
        ("3 1\n1 4", "line 2, \"4\""),
        ("a b\n1 4", "expected counts"),
        ("1\n3 2\n1 2\n2 3", "keep one graph"),
        ("99999999999 1\n1 2", "the limit is 10000000 nodes"),
        (&long_line, "the limit is 1 MiB"),
    ] {
        on_graph(file, "table graph:g --first-line counts")
            .code(1)
            .stderr(contains(cause));
    }
}

#[test]
fn a_picture_never_overwrites_the_games_file() {
    for (file, command) in [
        ("a b", "graph:g --svg g"),
        ("a b", "graph:g --svg ./link"),
        ("fn moves(n) { [] }", "rules:g --svg g"),
    ] {
        let folder = folder_with(file);
        std::fs::hard_link(folder.path().join("g"), folder.path().join("link")).unwrap();
        let run = gamelab(&format!("table {command}"))
            .current_dir(&folder)
            .assert();
        run.code(1).stderr(contains("not this tool's own output"));
        assert_eq!(
            std::fs::read(folder.path().join("g")).unwrap(),
            file.as_bytes()
        );
    }
}

#[test]
fn long_names_and_wide_ones_are_laid_out() {
    let long = "n".repeat(70_000);
    // Windows would not take so long a command line.
    if cfg!(unix) {
        on_graph(format!("{long} b"), &format!("solve graph:g {long} b")).success();
    }
    on_graph(format!("{long} b"), "table graph:g --svg out").success();
    on_graph("丙丁戊 a", "table graph:g").stdout(contains(
        "node    outcome  Grundy  best move\n丙丁戊  N        1       a\na       P",
    ));
    on_graph("丙丁戊 a", "solve graph:g 丙丁戊 a")
        .stdout(contains("  G(丙丁戊)  1 = 1\n  G(a)       0 = 0"));
}

#[test]
fn a_move_is_typed_as_a_file_has_it() {
    let folder = folder_with("old town,the mill");
    for typed in [
        "the mill",
        "old town，the mill",
        "old town -> the mill",
        "\"old town\" \"the mill\"",
    ] {
        let run = gamelab("play graph:g")
            .arg("old town")
            .current_dir(&folder)
            .write_stdin(typed)
            .assert();
        run.stdout(contains("You win."));
    }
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
    let folder = folder_with("<script>&amp =1+1\n@x -2\na\"b \"x, y\"\n]]> \"<script>&amp;\"");
    let csv = stdout(gamelab("table graph:g --as-written --csv --svg out").current_dir(&folder));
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
