//! A `<<` that reports an overflow. Rhai's own drops the high bits.

use super::run::RhaiResult;
use super::source;

const OPERATOR: &str = "shifted_left_by";
/// That of Rhai's shifts.
const PRECEDENCE: u8 = 210;

/// Prepares `rhai` for `script`, and gives the text to compile.
///
/// Overloading a built-in operator turns off Rhai's fast path for all of them. So `<<` becomes an
/// operator of its own, and only `<<=`, which cannot, is overloaded.
pub fn check_in(script: &str, rhai: &mut rhai::Engine) -> String {
    rhai.register_custom_operator(OPERATOR, PRECEDENCE)
        .expect("the name is no keyword")
        .register_fn(OPERATOR, shift_left)
        .set_fast_operators(!script.contains("<<="))
        .register_fn("<<=", |number: &mut i64, bits: i64| {
            shift_left(*number, bits).map(|shifted| *number = shifted)
        });
    source::replace(script, "<<", OPERATOR)
}

/// Like Rhai's, it shifts right for negative `bits`.
fn shift_left(number: i64, bits: i64) -> RhaiResult<i64> {
    let wide = i128::from(number);
    let distance: u64 = bits.unsigned_abs().min(i64::BITS.into());
    let shifted: i128 = if bits < 0 {
        wide >> distance
    } else {
        wide << distance
    };
    i64::try_from(shifted).map_err(|_| format!("Shift overflow: {number} << {bits}").into())
}
