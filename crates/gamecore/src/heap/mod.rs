//! Take-and-break games on heaps: subtraction games, octal games (八进制博弈) and Grundy's game.
//!
//! A [`HeapGame`] is the rules. A [`GrundyTable`] computes the value of one heap after another,
//! and watches for a [`Period`] that it can prove. From then on it knows every `u64` heap.
//!
//! ```
//! use gamecore::heap::{GrundyTable, HeapGame};
//! use gamecore::Nimber;
//!
//! let mut kayles = GrundyTable::new(HeapGame::octal("0.77")?);
//! kayles.extend_to(1_000)?;
//! let proved = kayles.period().unwrap();
//! assert_eq!((proved.preperiod, proved.period), (71, 12));
//! assert_eq!(kayles.grundy(u64::MAX), Some(Nimber(8)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod period;
mod recent;
mod rules;
mod sparse;
mod table;
mod witnesses;

pub use period::Period;
pub use rules::{HeapGame, Move, RulesError};
pub use table::{GrundyTable, ValueTooLarge};
