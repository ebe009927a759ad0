use gamecore::{GrundySolver, Nimber, Rules};

pub fn main() {
    // Take 1, 2, 4, 8, ... stones.
    let rules = Rules::new(|&n: &u64| (0..64).map_while(move |bit| n.checked_sub(1 << bit)));
    let mut solver = GrundySolver::new(rules, 10_000);
    for n in 0..1000 {
        assert_eq!(solver.grundy(&n), Ok(Nimber(n % 3)));
    }
}
