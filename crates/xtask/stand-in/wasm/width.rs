//! Stops generated C where its `usize` or `isize` of 32 bits would give another number than 64 bits.
//!
//! These take values of any type, so that they change no inference, and pass all but numbers by.
//! Each test of a type's name is settled while compiling.
#![allow(unsafe_code)]

use std::any::type_name;

/// What `value` is as a whole number, if it is a number or a reference to one.
#[inline(always)]
fn whole<T>(value: &T) -> Option<i128> {
    let at: *const T = value;
    macro_rules! read {
        ($($number:ident as $wide:ident),*) => {$(
            if type_name::<T>() == stringify!($number) {
                // SAFETY: the name shows that `T` is this type.
                return Some(unsafe { *at.cast::<$number>() } as $wide as i128);
            } else if type_name::<T>() == concat!("&", stringify!($number)) {
                // SAFETY: likewise.
                return Some(unsafe { **at.cast::<&$number>() } as $wide as i128);
            }
        )*};
    }
    read!(u8 as u64, u16 as u64, u32 as u64, u64 as u64, u128 as u128, usize as u64, f32 as i64);
    read!(i8 as i64, i16 as i64, i32 as i64, i64 as i64, i128 as i128, isize as i64, f64 as i64);
    None
}

/// Panics if `T` has 32 bits here only, and `exact` does not fit. A small negative number does, so
/// that `-1 as usize` is past every index, as it is with 64 bits.
#[inline(always)]
fn fit<T>(exact: impl FnOnce() -> Option<i128>) {
    let largest: i128 = match type_name::<T>() {
        "usize" | "&usize" => u32::MAX.into(),
        "isize" | "&isize" => i32::MAX.into(),
        _ => return,
    };
    assert!(exact().is_none_or(|exact| (i32::MIN.into()..=largest).contains(&exact)));
}

/// `value`, which is about to be cast to `T`.
#[inline(always)]
pub fn cast<T, V>(value: V) -> V {
    fit::<T>(|| whole(&value));
    value
}

/// Before a sum. `usize::MAX` stands for infinity at any width.
#[inline(always)]
pub fn add<A, B>(a: &A, b: &B) {
    let finite = |number: Option<i128>| number.filter(|&it| it != u32::MAX.into());
    fit::<A>(|| Some(finite(whole(a))? + finite(whole(b))?));
}

/// Before a product.
#[inline(always)]
pub fn mul<A, B>(a: &A, b: &B) {
    fit::<A>(|| Some(whole(a)? * whole(b)?));
}

/// Before a power.
#[inline(always)]
pub fn pow<A, B>(a: &A, b: &B) {
    fit::<A>(|| Some(whole(a)?.saturating_pow(whole(b)? as u32)));
}

/// Before a shift to the left.
#[inline(always)]
pub fn shl<A, B>(a: &A, b: &B) {
    fit::<A>(|| Some(whole(a)? << whole(b)?.clamp(0, 64)));
}
