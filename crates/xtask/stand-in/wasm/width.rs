//! Stops generated C where its `usize` or `isize` of 32 bits would give another number than 64 bits.
//!
//! A value at the end of its range, such as `usize::MAX` or `-1 as usize`, is a *marker*. It can be
//! stored and compared at any width, but its digits differ, so nothing may be computed from them.
#![allow(unsafe_code)]

use std::any::type_name;
use std::num::{IntErrorKind, ParseIntError, TryFromIntError};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// So many values at the end of a range are markers from the start. More would often be met by
/// chance, as in `random_u32 as usize % n`.
const MARKERS: u32 = 4;

/// So many at the top of `usize` are by now: it grows with each negative number that is put there.
static DEPTH: AtomicU32 = AtomicU32::new(MARKERS);

/// The compiler shows the message when a constant fails.
#[inline(always)]
const fn require(is_right: bool) {
    assert!(is_right, "this needs 64 bits: use u64 or i64");
}

/// What a type is.
#[derive(Clone, Copy)]
pub enum Kind {
    /// `usize`.
    Usize,
    /// `isize`.
    Isize,
    /// One that is the same at any width.
    Other,
}

/// A type that `const` code can compute with.
pub trait Primitive {
    /// Which it is.
    const KIND: Kind;
}

macro_rules! primitives {
    ($kind:ident: $($type:ty),*) => {$(
        impl Primitive for $type {
            const KIND: Kind = Kind::$kind;
        }
    )*};
}
primitives!(Usize: usize);
primitives!(Isize: isize);
primitives!(Other: u8, u16, u32, u64, u128, i8, i16, i32, i64, i128, f32, f64, char, bool);

/// A value of some kind, exactly. The markers of `usize` are negative.
#[derive(Clone, Copy)]
pub struct Exact(pub Kind, pub i128);

/// Takes any type, so that it changes no inference; what is no number counts as 0. Each test of a
/// type's name is settled while compiling.
#[inline(always)]
pub fn exact<T>(value: &T) -> Exact {
    let at: *const T = value;
    macro_rules! read {
        ($($number:ident as $wide:ident),*) => {$(
            // SAFETY: the name shows which type `T` is.
            let number: Option<$number> = match type_name::<T>() {
                stringify!($number) => Some(unsafe { *at.cast::<$number>() }),
                concat!("&", stringify!($number)) => Some(unsafe { **at.cast::<&$number>() }),
                _ => None,
            };
            if let Some(number) = number {
                return Exact::new($number::KIND, number as $wide as i128, DEPTH.load(Relaxed));
            }
        )*};
    }
    read!(usize as u64, u8 as u64, u16 as u64, u32 as u64, u64 as u64, u128 as u128, f32 as i64);
    read!(isize as i64, i8 as i64, i16 as i64, i32 as i64, i64 as i64, i128 as i128, f64 as i64);
    Exact(Kind::Other, 0)
}

/// The same in `const` code, which must give the `number` itself.
#[inline(always)]
pub const fn exact_const<T: Primitive>(_: &T, number: i128) -> Exact {
    Exact::new(T::KIND, number, MARKERS)
}

/// The `result` of casting `from`. Only the low 32 bits of a `usize` marker are right.
#[inline(always)]
pub fn cast<T>(from: Exact, result: T) -> T {
    if !matches!(from.0, Kind::Usize) || std::mem::size_of::<T>() > 4 {
        from.assert_no_marker();
    }
    Exact(exact(&result).0, from.1).assert_fits();
    result
}

/// The error in `result`, if that is a failure to make a `usize` or an `isize`.
#[inline(always)]
fn failure<R, E>(result: &R) -> Option<&E> {
    let at: *const R = result;
    // SAFETY: the name shows which type `R` is.
    if type_name::<R>() == type_name::<Result<usize, E>>() {
        unsafe { &*at.cast::<Result<usize, E>>() }.as_ref().err()
    } else if type_name::<R>() == type_name::<Result<isize, E>>() {
        unsafe { &*at.cast::<Result<isize, E>>() }.as_ref().err()
    } else {
        None
    }
}

/// The `result` of `try_from` or `try_into`.
#[inline(always)]
pub fn converted<R>(from: Exact, result: R) -> R {
    from.assert_no_marker();
    let has_failed: bool = failure::<R, TryFromIntError>(&result).is_some();
    require(!has_failed || (i32::MIN.into()..0).contains(&from.1));
    result
}

/// The `result` of `parse`.
#[inline(always)]
pub fn parsed<R>(result: R) -> R {
    use IntErrorKind::{NegOverflow, PosOverflow};
    let cause: Option<&IntErrorKind> = failure(&result).map(ParseIntError::kind);
    require(!matches!(cause, Some(PosOverflow | NegOverflow)));
    result
}

impl Exact {
    #[inline(always)]
    const fn new(kind: Kind, number: i128, depth: u32) -> Exact {
        match kind {
            Kind::Usize if number as u32 > u32::MAX - depth => Exact(kind, number - (1 << 32)),
            _ => Exact(kind, number),
        }
    }

    /// Before its digits are used.
    #[inline(always)]
    pub const fn assert_no_marker(self) {
        let is_marker: bool = match self.0 {
            Kind::Usize => self.1 < 0,
            Kind::Isize => (self.1 as i32).unsigned_abs() > (1 << 31) - MARKERS,
            Kind::Other => false,
        };
        require(!is_marker);
    }

    /// Before it is made to wrap round.
    #[inline(always)]
    pub const fn assert_wide(self) {
        require(matches!(self.0, Kind::Other));
    }

    /// Before it is stored in 32 bits.
    #[inline(always)]
    pub fn assert_fits(self) {
        self.assert_within(i32::MIN.into(), (u32::MAX - MARKERS).into());
        if matches!(self, Exact(Kind::Usize, ..0)) {
            DEPTH.fetch_max(-self.1 as u32, Relaxed);
        }
    }

    /// The same in `const` code.
    #[inline(always)]
    pub const fn assert_fits_const(self) {
        self.assert_within(-(MARKERS as i128), u32::MAX as i128);
    }

    #[inline(always)]
    const fn assert_within(self, least_usize: i128, greatest_usize: i128) {
        let fits: bool = match self.0 {
            Kind::Usize => least_usize <= self.1 && self.1 <= greatest_usize,
            Kind::Isize => self.1 as i32 as i128 == self.1,
            Kind::Other => true,
        };
        require(fits);
    }

    /// How many more leading zeros it has with 64 bits.
    #[inline(always)]
    pub const fn missing_zeros(self) -> u32 {
        match self {
            Exact(Kind::Usize | Kind::Isize, 0..) => 32,
            _ => 0,
        }
    }

    /// With every bit flipped.
    #[inline(always)]
    pub const fn inverted(self) -> Exact {
        Exact(self.0, !self.1)
    }

    /// The sum.
    #[inline(always)]
    pub const fn plus(self, other: Exact) -> Exact {
        Exact(self.0, self.1.wrapping_add(other.1))
    }

    /// The difference.
    #[inline(always)]
    pub const fn minus(self, other: Exact) -> Exact {
        Exact(self.0, self.1.wrapping_sub(other.1))
    }

    /// The product.
    #[inline(always)]
    pub const fn times(self, other: Exact) -> Exact {
        Exact(self.0, self.1.wrapping_mul(other.1))
    }

    /// The power.
    #[inline(always)]
    pub const fn power(self, other: Exact) -> Exact {
        match self.0 {
            Kind::Other => self,
            kind => Exact(kind, self.1.saturating_pow(other.1 as u32)),
        }
    }

    /// Shifted to the left.
    #[inline(always)]
    pub const fn shifted(self, by: Exact) -> Exact {
        Exact(self.0, self.1 << if by.1 as u128 > 64 { 64 } else { by.1 })
    }
}
