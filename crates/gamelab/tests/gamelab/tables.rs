use crate::*;
use serde_json::json;

#[test]
fn values_start_at_heap_0() {
    for (arguments, values) in [
        ("octal:0.77 --to 7", json!([0, 1, 2, 3, 1, 4, 3, 2])),
        ("grundy --to 8", json!([0, 0, 0, 1, 0, 2, 1, 0, 2])),
        ("bash:2 --to 4", json!([0, 1, 2, 0, 1])),
        ("circle --to 4", json!([0, 1, 2, 0, 0])),
        ("nim --to 0", json!([0])),
        ("misere-nim --to 3", json!([1, 0, 2, 3])),
        ("wythoff --to 2", json!([[0, 1, 2], [1, 2, 0], [2, 0, 1]])),
    ] {
        assert_eq!(
            json_of(&format!("table {arguments}")),
            json!({ "values": values })
        );
    }
}

#[test]
fn csv_has_a_line_for_each_position() {
    gamelab("table bash:1 --to 2 --csv")
        .assert()
        .stdout("heap,grundy,outcome\n0,0,P\n1,1,N\n2,0,P\n");
    gamelab("table wythoff --to 1 --csv")
        .assert()
        .stdout("a,b,grundy,outcome\n0,0,0,P\n0,1,1,N\n1,0,1,N\n1,1,2,N\n");
}

#[test]
fn periods_are_proved_or_null() {
    for (arguments, preperiod, period) in [
        ("octal:0.137", json!(52), json!(34)),
        ("bash:4", json!(0), json!(5)),
        ("circle", json!(3), json!(1)),
        ("octal:0.77 --limit 167", json!(71), json!(12)),
        ("octal:0.77 --limit 166", json!(null), json!(null)),
        ("grundy --limit 0", json!(null), json!(null)),
        ("nim", json!(null), json!(null)),
    ] {
        assert_eq!(
            json_of(&format!("period {arguments}")),
            json!({"preperiod": preperiod, "period": period})
        );
    }
}

#[test]
fn a_picture_has_a_dot_for_each_heap_and_one_for_each_legend_entry() {
    let folder = tempfile::tempdir().unwrap();
    for last in [0, 1, 50] {
        gamelab(&format!("table grundy --to {last} --svg out"))
            .current_dir(&folder)
            .assert()
            .success()
            .stdout("");
        let text = std::fs::read_to_string(folder.path().join("out")).unwrap();
        let picture = roxmltree::Document::parse(&text).unwrap();
        assert_eq!(
            picture
                .descendants()
                .filter(|node| node.has_tag_name("circle"))
                .count(),
            last + 1 + 2
        );
    }
}
