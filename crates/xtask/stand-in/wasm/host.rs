//! What the Rust calls in the C file, and what the C file calls in the Rust.
//!
//! Calls into C cannot be written without `unsafe`. The heap is C's too, since the standard
//! library's own allocator would fill a quarter of a judge's source limit.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::process::{ExitCode, Termination};

/// The C heap aligns a block to its size, up to this.
const PAGE: usize = 4096;

#[link(wasm_import_module = "runtime")]
unsafe extern "C" {
    fn Get() -> u32;
    fn Put(text: *const u8, length: usize);
    fn Fail(text: *const u8, length: usize) -> !;
    fn Allocate(size: usize) -> *mut u8;
    fn Release(block: *mut u8, size: usize);
    fn Resize(block: *mut u8, old_size: usize, size: usize) -> *mut u8;
}

/// The next byte of the input.
pub fn get() -> Option<u8> {
    // SAFETY: it touches none of Rust's memory.
    let byte: u32 = unsafe { Get() };
    (byte < 256).then_some(byte as u8)
}

/// Prints `text`.
pub fn put(text: &str) {
    // SAFETY: it only reads these bytes.
    unsafe { Put(text.as_ptr(), text.len()) }
}

/// Reports `problem`, and ends the program with exit code 1.
pub fn fail(problem: &str) -> ! {
    // SAFETY: it only reads these bytes.
    unsafe { Fail(problem.as_ptr(), problem.len()) }
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: a block is asked for with at least the size of its alignment, and returned with the same.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > PAGE {
            return std::ptr::null_mut();
        }
        Allocate(layout.size().max(layout.align()))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        Release(block, layout.size().max(layout.align()))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let least: usize = layout.align();
        Resize(block, layout.size().max(least), size.max(least))
    }
}

/// Runs the solution, and returns its exit code.
#[unsafe(no_mangle)]
extern "C" fn start() -> u32 {
    u32::from(crate::main().report() != ExitCode::SUCCESS)
}
