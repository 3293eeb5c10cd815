//! Every vector operation against the same operation on integers.

use super::*;

fn agrees_with_integers<V: Vector>(zero: V) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut random = || {
        let mut vector = zero;
        vector
            .lanes_mut()
            .fill_with(|| rng.u32(..) * u32::from(rng.bool()));
        vector
    };
    for round in 0..200 {
        let (a, b, bits) = (random(), random(), round % 32);
        assert_eq!(a.lanes().len(), V::LANES);
        for lane in 0..V::LANES {
            let at = |vector: V| vector.lanes()[lane];
            let (x, y) = (at(a), at(b));
            assert_eq!([a & b, a | b, a ^ b, !a].map(at), [x & y, x | y, x ^ y, !x]);
            assert_eq!(
                [a + b, a - b].map(at),
                [x.wrapping_add(y), x.wrapping_sub(y)]
            );
            assert_eq!([a << bits, a >> bits].map(at), [x << bits, x >> bits]);
            assert_eq!(at((a >> 1).min(b >> 1)), x.min(y) >> 1);
            assert_eq!(at(a.splat(round)), round);
            assert_eq!(a.zero_lanes() >> lane & 1 == 1, x == 0);
        }
        assert_eq!(a.zero_lanes() >> V::LANES, 0);
    }
}

#[test]
fn portable() {
    agrees_with_integers(Portable::ZERO);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_and_avx512() {
    use std::io::Write;

    // Written past the test harness, which hides `eprintln!`.
    let skip = |name| writeln!(std::io::stderr(), "SKIPPED: this CPU has no {name}").unwrap();
    Avx2::detect().map_or_else(|| skip("avx2"), agrees_with_integers);
    Avx512::detect().map_or_else(|| skip("avx512"), agrees_with_integers);
}
