//! Finds a short formula for a table of whole numbers.
