//! `guess table:FILE`.

use crate::*;
use predicates::str::contains;

/// Sixty rows of the game in which a move takes one or two. `{n}` is the pile, `{g}` its Grundy
/// value, and `{a|b}` is `a` for a losing pile and `b` for a winning one.
fn rows(pattern: &str) -> String {
    let row = |n: usize| {
        let piece = |piece: &str| match piece.split_once('|') {
            Some((losing, winning)) => [losing, winning, winning][n % 3].to_owned(),
            None if piece == "n" => n.to_string(),
            None => (n % 3).to_string(),
        };
        let pieces = pattern.split(['{', '}']).enumerate();
        let filled = pieces.map(|(at, text)| {
            if at % 2 == 1 {
                piece(text)
            } else {
                text.to_owned()
            }
        });
        filled.collect::<String>() + "\n"
    };
    (0..60).map(row).collect()
}

fn found(table: &str, flags: &str) -> (Value, Value) {
    let found = json_of(guess(&format!("table:- {flags}")).write_stdin(table));
    (found["losing"].clone(), found["grundy"].clone())
}

fn refusal(table: &str, flags: &str) -> assert_cmd::assert::Assert {
    guess(&format!("table:- {flags}"))
        .write_stdin(table)
        .assert()
        .code(1)
        .stdout("")
}

#[test]
fn values_are_read_as_loops_and_spreadsheets_write_them() {
    for (above, row, below) in [
        ("", "{n} {g}", ""),
        ("Subtraction Game\n", "{n}: {g}  # a note\r", ""),
        ("SG values\n", "{n} -> {g}", ""),
        ("k=4\n", "{n} {g}", "\n------\nFinished in 0.03 s\n"),
        ("", "sg[{n}] = {g}", ""),
        ("", "sg={g} n={n}", "n=60\n"),
        ("", "n {n} sg {g}", ""),
        ("", "{n} 的SG值为 {g}", ""),
        ("# 0 is losing\n", "{n} {g}", ""),
        ("# a note\n", "{n} {g}", ""),
        ("", "石子数：{n}，SG值：{g}", ""),
        ("", "{n}\t{g}\t{P|N}", ""),
        ("n sg win\n", "{n} {g} {0|1}", ""),
        ("| n | SG(n) |\n|---|---|\n", "| {n} | {g} |", ""),
        ("My game\n\nN;SG\n", "\"{n}\";{g}.0;", ""),
        ("\u{feff}n,grundy,outcome\n", "{n},{g},{P|N}", ""),
    ] {
        let table = [above, &rows(row), below].concat();
        assert_eq!(
            found(&table, ""),
            ("n mod 3 = 0".into(), "n mod 3".into()),
            "{table}"
        );
    }
}

#[test]
fn outcomes_alone_give_no_grundy_formula() {
    for (above, row) in [
        ("k=4\n", "{n} {P|N}"),
        ("", "{n} -> {Lose|Win}"),
        ("", "n={n} lose={1|0}"),
        ("", "isLosing({n}) = {TRUE|false}"),
        ("", "{n}: {second|first} player wins"),
        ("", "{n}: the first player {loses|wins}"),
        ("", "{n}个：先手{必败|必胜}"),
        ("n win\n", "{n} {False|True}"),
        ("n second_wins\n", "{n} {Yes|No}"),
        ("# n lose\n", "{n} {1|0}"),
        ("Pile 1,win\n", "{n},{0|1}"),
        ("n,second player\n", "{n},{W|L}"),
        ("# misere play\n", "{n} {g}"),
        ("n win\n", "{n} {N|Y}"),
        ("n lose\n", "{n} {T|F}"),
        (
            "P = previous player wins, N = next player wins\n",
            "{n} {P|N}",
        ),
        (
            "# P: the player who just moved wins; N = stones\n",
            "{n} {P|N}",
        ),
        ("# Who wins: P or N\n", "{n} {P|N}"),
        (
            "# P = cold; who takes the last of N stones wins\n",
            "{n} {P|N}",
        ),
        ("lose=P win=N\n", "{n} {P|N}"),
        ("P/N table: the last move wins\n", "{n} {P|N}"),
        ("P表示先手必败，N表示先手必胜\n", "{n} {P|N}"),
        ("n loser\n", "{n} {first|second}"),
        ("n,misere,outcome\n", "{n},{g},{P|N}"),
    ] {
        let table = [above, &rows(row)].concat();
        assert_eq!(
            found(&table, ""),
            ("n mod 3 = 0".into(), Value::Null),
            "{table}"
        );
    }
}

#[test]
fn an_unclear_table_is_refused_until_the_flag_says_what_it_means() {
    for (above, row, value) in [
        ("", "{n} {1|0}", "lose"),
        ("", "{n} {No|Yes}", "win"),
        ("n result\n", "{n} {0|1}", "win"),
        ("n winner\n", "{n} {2|1}", "lose=2"),
        ("n winner\n", "{n} {1|0}", "win=0"),
        ("", "{n} {Bob|Alice}", "lose=bob"),
        ("", "{n}: Bob {wins|loses}", "lose=wins"),
        ("n,后手结果\n", "{n},{胜|负}", "lose=胜"),
        ("# n moves\n", "{n} {g}", "lose=0"),
        ("Pile 1,take\n", "{n},{g}", "lose=0"),
        ("", "{n}: {g} moves", "lose=0"),
        ("n take\n", "{n} {g}", "lose=0"),
        ("Winning move for each n:\n", "{n} {0|1}{g}", "lose=00"),
        (
            "P = the player to move wins\nn result\n",
            "{n} {N|P}",
            "win=P",
        ),
        ("# Legend: P-positions are winning\n", "{n} {N|P}", "win=P"),
        (
            "# p - positive, as in the statement\nn result\n",
            "{n} {N|P}",
            "win=P",
        ),
        ("win=P lose=N\n", "{n} {N|P}", "win=P"),
        ("# P = Petya\nn result\n", "{n} {N|P}", "win=P"),
        ("P表示先手必胜\n", "{n} {N|P}", "win=P"),
        (
            "W: the second player wins\nn result\n",
            "{n} {W|L}",
            "lose=W",
        ),
        (
            "# 1 means that the second player wins\n",
            "n={n} win={1|0}",
            "lose",
        ),
        ("", "dp[{n}] = {g}", "grundy"),
        ("", "{n} {g} {0|1}", "2:grundy"),
        ("n sg take\n", "{n} {g} {g}", "grundy"),
        ("n sg mex\n", "{n} {g} {0|7}", "sg:grundy"),
        ("n sg win\n", "{n} {g} {1|0}", "grundy"),
    ] {
        let table = [above, &rows(row)].concat();
        refusal(&table, "").stderr(contains("--value"));
        let grundy: Value = value.ends_with("grundy").then_some("n mod 3").into();
        assert_eq!(
            found(&table, &format!("--value {value}")),
            ("n mod 3 = 0".into(), grundy),
            "{table}"
        );
    }
}

#[test]
fn a_list_of_the_losing_positions_needs_the_flag() {
    let listed = |row: fn(u64) -> String| (0..25).map(|k| row(k) + "\n").collect::<String>();
    for (table, losing) in [
        (listed(|k| format!("{}", 3 * k)), "n mod 3 = 0"),
        (listed(|k| format!("{} P", 3 * k)), "n mod 3 = 0"),
        (listed(|k| format!("n={} sg=0", 3 * k)), "n mod 3 = 0"),
        (listed(|k| format!("{k} {k}")), "a = b"),
    ] {
        refusal(&table, "").stderr(contains("--value losing-rows"));
        assert_eq!(
            found(&table, "--value losing-rows"),
            (losing.into(), Value::Null),
            "{table}"
        );
    }
    let wythoff = "0 0\n1 2\n3 5\n4 7\n6 10\n8 13\n9 15\n11 18\n12 20\n";
    refusal(wythoff, "").stderr(contains("--value losing-rows"));
    // Only a <= b was tried: 13 piles a, each with the piles b from a to 20.
    let found = json_of(guess("table:- --value losing-rows").write_stdin(wythoff));
    assert_eq!(found["checked"], (9..=21).sum::<u64>());
}

#[test]
fn the_csv_of_table_is_read_and_gives_no_grundy_formula_for_misere_play() {
    let csv = |game: &str| {
        let mut table = Command::new(env!("CARGO_BIN_EXE_gamelab"));
        stdout(
            table
                .arg("table")
                .args(game.split(' '))
                .args(["--to", "59", "--csv"]),
        )
    };
    assert_eq!(
        found(&csv("bash:4"), ""),
        ("heap mod 5 = 0".into(), "heap mod 5".into())
    );
    for flags in ["", "--value grundy"] {
        assert_eq!(
            found(&csv("bash:4 --misere"), flags),
            ("heap mod 5 = 1".into(), Value::Null)
        );
    }
}

#[test]
fn numbers_in_a_lower_base_are_refused() {
    let table = |row: fn(u64) -> String| (0..60).map(|n| row(n) + "\n").collect::<String>();
    for (table, flags, base) in [
        (table(|n| format!("{n:b} {}", n % 3)), "", 2),
        (table(|n| format!("{n:08b} win={}", n % 3 % 2)), "", 2),
        (table(|n| format!("{:b}", n * 3)), "--value losing-rows", 2),
        (table(|n| format!("n={n} sg={:b}", n % 4)), "", 2),
        (table(|n| format!("{n:o} {}", n % 3)), "", 8),
    ] {
        refusal(&table, flags).stderr(contains(format!("base {base}")));
    }
    let powers = "1 P\n10 N\n100 P\n1000 N\n10000 P\n";
    assert_eq!(json_of(guess("table:-").write_stdin(powers))["checked"], 5);
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    for (table, flags, message) in [
        ("", "", "there are no rows"),
        (
            "1 2 3 4 P\n2 2 3 4 N",
            "--value win",
            "line 1: a position is 1 to 3 numbers",
        ),
        (
            "0 0\n1 1 1\n2 2\n",
            "",
            "line 2: \"1 1 1\" is unlike the rows",
        ),
        (
            "n sg\n0 0\n-1 1\n",
            "",
            "line 3: \"-1\" is not a whole number",
        ),
        ("n sg\n0 0\n1 1.5\n", "", "\"1.5\" is not a whole number"),
        (
            "0 P\n1 maybe\n2 N\n3 N\n4 P",
            "",
            "line 2: \"maybe\" does not say who wins",
        ),
        (
            "n,outcome\n0,P\n1,N\n2,draw\n",
            "",
            "line 4: this is a draw",
        ),
        ("n,score\n0,0\n1,-1\n2,3\n", "", "holds scores"),
        (
            "n sg\n0 0\n1 1\n\n0 2\n",
            "",
            "lines 2 and 5: one position has two",
        ),
        (
            "n,grundy,outcome\n0,0,P\n1,0,N\n",
            "",
            "line 3: column 2 (\"grundy\") and column 3",
        ),
        ("0 1\n1 2\n", "--value lose=0", "never has the \"0\""),
        ("0 1\n1 2\n", "--value sg:grundy", "names no column"),
        (
            "0 P\n1 N\n",
            "--value losing-rows",
            "some rows say that they win",
        ),
        (
            "0\n99999999999\n",
            "--value losing-rows",
            "keep only the smaller ones",
        ),
        ("n sg\nNaN 0\n1 1\n2 2\n", "", "line 2: \"NaN 0\" is unlike"),
        ("Stones best move\n0 0\n1 1\n", "", "(\"best move\")"),
        ("Tokens Depth\n0 0\n1 1\n", "", "(\"Depth\")"),
        ("tokens  best move\n0 0\n1 1\n", "", "(\"best move\")"),
        ("Case 1: First\nCase 2: Second\n", "", "only count the rows"),
        ("0 1 2 0 1 2\n", "", "there is one row"),
        ("0 P\n", "--misere", "--misere"),
    ] {
        refusal(table, flags).stderr(contains(message));
    }
    refusal(&(rows("{n} {g}") + &"1 2 3\n".repeat(4)), "").stderr(contains("keep one table"));
}
