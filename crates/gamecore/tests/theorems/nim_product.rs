use gamecore::{mex, Nimber};
use itertools::iproduct;

#[test]
fn small_products_follow_the_definition() {
    let mut table = [[Nimber(0); 40]; 40];
    for (a, b) in iproduct!(0..40, 0..40) {
        let options = iproduct!(0..a, 0..b).map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]);
        table[a][b] = mex(options);
        assert_eq!(Nimber(a as u64) * Nimber(b as u64), table[a][b], "{a} {b}");
    }
}

#[test]
fn library_checkers_sample() {
    assert_eq!(Nimber(3141) * Nimber(5926), Nimber(14994));
    assert_eq!(
        Nimber(u64::MAX) * Nimber(u64::MAX),
        Nimber(11290409524105353207)
    );
}

#[test]
fn every_quarter_has_a_logarithm() {
    assert!((0..1 << 16).map(Nimber).all(|a| a * Nimber(1) == a));
    assert_eq!(Nimber(0).inverse(), None);
}

/// Together these laws fix every product.
#[test]
fn field_laws_and_fermat_powers() {
    crate::for_seeds(500, |rng| {
        let (shift, level) = (rng.u32(0..64), rng.u32(0..6));
        let [a, b, c] = [rng.u64(..) >> shift, rng.u64(..) << shift, rng.u64(..)].map(Nimber);
        assert_eq!(a * b, b * a);
        assert_eq!((a * b) * c, a * (b * c));
        assert_eq!(a * (b ^ c), (a * b) ^ (a * c));
        assert_eq!(
            a.inverse().map(|inverse| a * inverse),
            (a.0 > 0).then_some(Nimber(1))
        );
        let fermat = 1u64 << (1 << level);
        assert_eq!(Nimber(fermat) * Nimber(fermat), Nimber(fermat / 2 * 3));
        assert_eq!(
            Nimber(fermat) * Nimber(c.0 % fermat),
            Nimber(c.0 % fermat * fermat)
        );
    });
}
