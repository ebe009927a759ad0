//! The search, and what is printed of its formulas.

mod print;
mod rewrites;
mod search;
