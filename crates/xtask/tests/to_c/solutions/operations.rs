//! A function for each instruction of WebAssembly that generated C supports.

use std::hint::black_box;

pub type Operation = (&'static str, fn(u64, u64) -> u64);

/// Each reads its operands as one type, and gives the bits of its result.
macro_rules! operations {
    ($read:expr, |$a:ident, $b:ident| $($result:expr),+ $(,)?) => {
        &[$(("operation", |a, b| {
            #[allow(unused_variables)]
            let ($a, $b) = ($read(a), $read(b));
            Bits::bits($result)
        })),+]
    };
}

trait Bits {
    fn bits(self) -> u64;
}

macro_rules! bits {
    ($($type:ty: $bits:expr),+) => {
        $(impl Bits for $type {
            fn bits(self) -> u64 {
                $bits(self)
            }
        })+
    };
}

// Rust does not say which NaN an operation gives.
bits!(bool: u64::from, u32: u64::from, u64: u64::from, i32: |it| it as u64, i64: |it| it as u64,
    u128: |it| (it >> 64) as u64 ^ (it as u64).rotate_left(7), i128: |it| (it as u128).bits(),
    f32: |it: f32| if it.is_nan() { 1 << 40 } else { u64::from(it.to_bits()) },
    f64: |it: f64| if it.is_nan() { u64::MAX } else { it.to_bits() });

macro_rules! integers {
    ($read:expr, $type:ty) => {
        operations!($read, |a, b| a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b),
            a.checked_div(b).unwrap_or(7), a.checked_rem(b).unwrap_or(7), a & b, a | b, a ^ b,
            a.wrapping_shl(b as u32), a.wrapping_shr(b as u32), (a ^ b) as i8 as $type >> 1, (a ^ b) as i16 as $type >> 1,
            a.rotate_left(b as u32),
            a.rotate_right(b as u32), a.leading_zeros(), a.trailing_zeros(), a.count_ones(),
            a == 0, a == b, a != b, a < b, a > b, a <= b, a >= b, a.min(b), a.swap_bytes(),
            (a as i8 as $type) / (b & 7 | 1), (a as i16 as $type) / (b & 7 | 1),
            a as i32 as $type, a as u32, a as f32, a as f64,
            a.checked_mul(b).is_some(), a.saturating_add(b),
            // In C a comparison and a small constant are `int`s.
            <$type>::from(a < b).wrapping_sub(<$type>::from(a > 9)) / 3,
            (1 as $type).wrapping_shl(a as u32), (5 as $type).wrapping_shr(a as u32),
            (if a < b { 2_000_000_000 as $type } else { 1 }).wrapping_mul(<$type>::from(a > 9) + 2),
            a.wrapping_add(<$type>::MIN), a.wrapping_sub(1 << 30).wrapping_sub(1 << 30), a / 10, a % 10)
    };
}

macro_rules! floats {
    ($read:expr) => {
        operations!($read, |a, b| black_box(a + b), a - b, a * b, a / b, a % b, a.sqrt(), (a + b).abs() * b,
            (-a).sqrt(), black_box(a).copysign(black_box(b)), a.floor(), a.ceil(), a.trunc(),
            a.round(), a.round_ties_even(), a * 0.1 + b, a.max(b) + 0.0, a.min(b) + 0.0,
            a == b, a != b, a < b, a > b, a <= b, a >= b,
            a as u32, a as i32, a as u64, a as i64, a as f32, a as f64)
    };
}

/// Stores `$value` as a `$stored` at an odd address, and loads that as a `$loaded`.
macro_rules! through {
    ($value:expr, $stored:ty, $loaded:ty) => {{
        let mut bytes = [0x55u8; 16];
        let place = &mut black_box(&mut bytes)[1..][..size_of::<$stored>()];
        place.copy_from_slice(&($value as $stored).to_le_bytes());
        <$loaded>::from_le_bytes(black_box(&bytes)[1..][..size_of::<$loaded>()].try_into().unwrap())
    }};
}

macro_rules! memory {
    ($read:expr, $type:ty) => {
        operations!($read, |a, b| black_box(through!(a, u8, u8) as $type),
            (through!(a, u8, i8) as $type).wrapping_mul(b), (through!(a, u16, u16) as $type).wrapping_mul(b),
            (through!(a, u16, i16) as $type).wrapping_mul(b), (through!(a, u32, u32) as $type).wrapping_mul(b),
            (through!(a, u32, i32) as $type).wrapping_mul(b), through!(a, u8, u64), through!(a, u64, u64))
    };
}

fn copy_and_fill(a: u64, b: u64) -> u64 {
    let mut bytes: [u8; 64] = std::array::from_fn(|index| index as u8);
    let (from, to, length) = ((a % 32) as usize, (b % 32) as usize, (a >> 59) as usize);
    black_box(&mut bytes).copy_within(from..from + length, to);
    black_box(&mut bytes)[from..][..to / 4].fill(b as u8);
    bytes.iter().fold(0, |sum: u64, &byte| sum.wrapping_mul(31) ^ u64::from(byte))
}

/// One expression that is too deep to be left whole.
fn nest(a: u64, b: u64) -> u64 {
    let step = |value: u64| (value.wrapping_mul(b) ^ a).rotate_left(5).wrapping_add(b);
    let thrice = |value: u64| step(step(step(value)));
    thrice(thrice(thrice(a)))
}

fn switch(a: u64, b: u64) -> u64 {
    match a as u32 {
        0 | 4 => black_box(b),
        1 => black_box(b) / 3,
        2 => black_box(!b) >> 1,
        3 | 7 => black_box(b ^ 9),
        _ => 11,
    }
}

#[unsafe(no_mangle)]
pub fn all_operations() -> Vec<(&'static str, &'static [Operation])> {
    fn widen(it: u64) -> u128 {
        u128::from(it) << (it % 65) | u128::from(it)
    }
    vec![
        ("u32", integers!(|it| black_box(it as u32), u32)),
        ("i32", integers!(|it| black_box(it as i32), i32)),
        ("u64", integers!(|it: u64| it, u64)),
        ("i64", integers!(|it| it as i64, i64)),
        ("u128", integers!(widen, u128)),
        ("i128", integers!(|it| widen(it) as i128, i128)),
        ("f32", floats!(|it| f32::from_bits(it as u32))),
        ("f64", floats!(f64::from_bits)),
        ("u32", memory!(|it| black_box(it as u32), u32)),
        ("u64", memory!(|it: u64| it, u64)),
        ("bytes", &[("copy and fill", copy_and_fill), ("nest", nest), ("switch", switch)]),
    ]
}
