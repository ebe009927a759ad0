//! The functions with which a script states its input, its moves and its endings.

use super::run::{position, Run};
use super::RhaiResult;
use crate::game::MOST_PARAMETERS;
use crate::kind::Kind;
use crate::value::Value;
use itertools::Itertools;
use rhai::{Array, Dynamic, Engine, EvalAltResult, NativeCallContext, Position};
use std::any::TypeId;
use std::cell::RefCell;
use std::rc::Rc;

const LATE_ENDING: &str =
    "the game ends at a position that has moves too; end it before listing any, \
    and write a move that ends the game as a move to a position where it ends";
const NO_ALPHABET: &str = "`word` takes the letters in a row, without spaces, as in word(\"AB\")";

pub fn register(rhai: &mut Engine, run: &Rc<RefCell<Run>>) {
    register_kinds(rhai);
    for count in 1..=MOST_PARAMETERS + 1 {
        let any: Vec<TypeId> = vec![TypeId::of::<Dynamic>(); count];
        let [to, gain] = [run.clone(), run.clone()];
        rhai.register_raw_fn("to", &any, move |context, values| {
            add_move(&mut to.borrow_mut(), &context, values, 0)
        });
        let points_and_any: Vec<TypeId> = [&[TypeId::of::<i64>()], &any[..]].concat();
        rhai.register_raw_fn("gain", points_and_any, move |context, values| {
            let points: i64 = values[0].as_int()?;
            add_move(&mut gain.borrow_mut(), &context, &values[1..], points)
        });
    }
    let [split, first, first_wins, finish] = [(); 4].map(|()| run.clone());
    rhai.register_fn("split", move |context: NativeCallContext, parts: Array| {
        let run: &mut Run = &mut split.borrow_mut();
        let parts = parts.iter().map(|part| position(&[part], &run.types));
        let parts: Result<Vec<Vec<Value>>, String> = parts.try_collect();
        let parts = parts.map_err(|why| format!("`split` needs positions, but it has {why}"))?;
        run.add_move(&parts, 0, line(&context));
        RhaiResult::Ok(())
    })
    .register_fn("first", move || first.borrow().is_first)
    .register_fn("first_wins", move |holds: bool| {
        let run: &mut Run = &mut first_wins.borrow_mut();
        end(run, if holds == run.is_first { 1 } else { -1 })
    })
    .register_fn("finish", move |points: i64| {
        end(&mut finish.borrow_mut(), points)
    });
    for (name, value) in [("win", 1), ("draw", 0), ("lose", -1)] {
        let run: Rc<RefCell<Run>> = run.clone();
        rhai.register_fn(name, move || end(&mut run.borrow_mut(), value));
    }
}

fn line(context: &NativeCallContext) -> usize {
    context.call_position().line().unwrap_or(0)
}

fn add_move(
    run: &mut Run,
    context: &NativeCallContext,
    values: &[&mut Dynamic],
    gain: i64,
) -> RhaiResult<()> {
    let values: Vec<&Dynamic> = values.iter().map(|value| &**value).collect();
    let unfit = |why: String| format!("`{}` was given {why}", context.fn_name());
    let part: Vec<Value> = position(&values, &run.types).map_err(unfit)?;
    run.add_move(&[part], gain, line(context));
    Ok(())
}

/// Ends the game, and with it the run.
fn end(run: &mut Run, value: i64) -> RhaiResult<()> {
    // A win stands whether the moves before it count or not.
    let is_win: bool = value == 1 && !run.features.has_scores;
    if !is_win && !run.found.parts.is_empty() {
        return Err(LATE_ENDING.into());
    }
    run.found.ending = Some(value);
    let stop: Dynamic = "the game can end only in `fn moves`".into();
    Err(EvalAltResult::ErrorTerminated(stop, Position::NONE).into())
}

fn register_kinds(rhai: &mut Engine) {
    type Make = fn(i64, i64) -> Kind;
    let kinds: [(&str, Make); 3] = [
        ("number", |min, max| Kind::Number { min, max }),
        ("list", |min, max| Kind::List { min, max }),
        ("piles", |min, max| Kind::Piles { min, max }),
    ];
    for (name, make) in kinds {
        rhai.register_fn(name, move |min: i64| make(min, i64::MAX));
        rhai.register_fn(name, move |min: i64, max: i64| -> RhaiResult<Kind> {
            let empty = || format!("{name}({min}, {max}) allows nothing; the least comes first");
            Ok((min <= max).then(|| make(min, max)).ok_or_else(empty)?)
        });
    }
    rhai.register_fn("word", |letters: &str| -> RhaiResult<Kind> {
        if letters.is_empty() || letters.contains(|c: char| c.is_whitespace() || c.is_control()) {
            return Err(NO_ALPHABET.into());
        }
        let letters: Vec<char> = letters.chars().unique().collect();
        Ok(Kind::Word { letters })
    });
}
