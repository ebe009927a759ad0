//! Prints the Grundy value of one heap of an octal game: `octal 0.137 1000000`.

use gamecore::heap::{GrundyTable, HeapGame};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [code, heap] = &arguments[..] else {
        return Err("give an octal code and a heap, such as 0.137 1000000".into());
    };
    let heap: u64 = heap.parse()?;
    let mut table = GrundyTable::new(HeapGame::octal(code)?);
    table.extend_to(heap)?;
    println!("{}", table.grundy(heap).ok_or("the table stopped short")?);
    Ok(())
}
