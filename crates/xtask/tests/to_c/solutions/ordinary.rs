//! Ordinary Rust, a kind for each word of the input.

use judgeio::Answer;
use std::collections::{BTreeMap, BinaryHeap, HashSet, VecDeque};
use std::hint::black_box;
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock};

static SQUARES: OnceLock<Vec<u64>> = OnceLock::new();
static LARGE: Mutex<[u32; 3_000_000]> = Mutex::new([0; 3_000_000]);
static EVERY_BYTE: [u8; 1024] = {
    let (mut bytes, mut index) = ([0; 1024], 0);
    while index < 1024 {
        bytes[index] = if index % 2 == 0 { index / 2 } else { 48 + index % 10 } as u8;
        index += 1;
    }
    bytes
};

#[repr(align(256))]
struct Aligned(u8);

fn scrambled(count: u64) -> impl Iterator<Item = u64> {
    (0..count).map(|it| it.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20)
}

fn digest(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, it| sum.wrapping_mul(1_000_003) ^ it)
}

fn descend(depth: u64) -> u64 {
    let frame = black_box([depth; 4]);
    if depth == 0 { 0 } else { descend(depth - 1) ^ black_box(&frame)[3] }
}

/// Grows, shrinks and frees blocks of every size, each filled with its own mark.
fn churn(steps: u64) -> u64 {
    let mut blocks: Vec<Vec<u8>> = vec![Vec::new(); 61];
    digest(scrambled(steps).map(|random| {
        let mark = (random % 61) as u8;
        let block = &mut blocks[usize::from(mark)];
        assert!(block.iter().step_by(7).all(|&it| it == mark));
        block.resize(((random >> 8) % (1 << (random % 17))) as usize, mark);
        block.shrink_to_fit();
        block.len() as u64
    }))
}

fn answer(kind: &str, n: u64) -> String {
    match kind {
        "floats" => format!("{:.9} {} {}", (n as f64).sqrt(), n as f32 / 7.0, (n as f64).ln().floor()),
        "wide" => format!("{} {}", u128::from(n).pow(2), -i128::from(n) * 1000 / 7),
        "sort" => {
            let (mut stable, mut unstable) = (Vec::from_iter(scrambled(n)), Vec::from_iter(scrambled(n)));
            stable.sort_by_key(|it| it % 100);
            unstable.sort_unstable();
            digest(stable.into_iter().chain(unstable)).to_string()
        }
        "collections" => {
            let mut map: BTreeMap<u64, String> = scrambled(n).map(|it| (it, it.to_string())).collect();
            map.retain(|key, text| key % 3 == 0 || text.ends_with('7'));
            let heap: BinaryHeap<u64> = map.range(1 << 40..).map(|entry| *entry.0).collect();
            let mut queue: VecDeque<u64> = heap.into_sorted_vec().into();
            queue.rotate_left(queue.len() / 2);
            let set: HashSet<u64> = scrambled(n).map(|it| it % 1000).collect();
            format!("{} {}", digest(queue), set.len())
        }
        "text" => format!("取石子 ??/ \"\\ {n:#x}").chars().rev().collect::<String>().to_ascii_uppercase(),
        "closures" => {
            let steps: Vec<Box<dyn Fn(u64) -> u64>> = vec![Box::new(move |it| it ^ n), Box::new(|it| it / 3)];
            digest(black_box(steps).iter().map(|step| step(1000))).to_string()
        }
        "recursion" => descend(n).to_string(),
        "statics" => {
            let mut large = LARGE.lock().unwrap();
            large[n as usize] += 1;
            let squares = SQUARES.get_or_init(|| (0..100).map(|it| it * it).collect());
            let bytes = digest(black_box(&EVERY_BYTE).map(u64::from));
            format!("{} {} {bytes}", large[n as usize], squares[n as usize % 100])
        }
        "aligned" => {
            let boxes = Vec::from_iter((0..n).map(|_| Box::new(Aligned(1))));
            let offsets = boxes.iter().map(|it| black_box(&it.0 as *const u8 as usize) % 256);
            offsets.sum::<usize>().to_string()
        }
        "churn" => churn(n).to_string(),
        _ => panic!("no such kind"),
    }
}

fn main() -> ExitCode {
    judgeio::until_end("a kind and a number", |input| {
        let kind = input.word("a kind")?;
        if kind == "signed" {
            return Ok(Answer::list([input.signed("a number")? / 7, -1]));
        }
        Ok(Answer::text(answer(&kind, input.number("a number")?)))
    })
}
