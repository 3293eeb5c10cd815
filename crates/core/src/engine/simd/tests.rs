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

fn turns_each_half(mut vector: impl EightLanes) {
    vector
        .lanes_mut()
        .copy_from_slice(&[0, 1, 2, 3, 4, 5, 6, 7]);
    let [next, last] = vector.turned();
    assert_eq!(next.lanes(), [1, 2, 0, 3, 5, 6, 4, 7]);
    assert_eq!(last.lanes(), [2, 0, 1, 3, 6, 4, 5, 7]);
}

fn shorts_agree_with_integers<V: Shorts>(zero: V) {
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..200 {
        let mut random = || Row([(); SHORTS].map(|()| rng.u16(..) * u16::from(rng.bool())));
        let (first, second, bits) = (random(), random(), round % 16);
        let (a, b, table) = (
            zero.load(&first),
            zero.load(&second),
            [(); 16].map(|()| rng.u8(..)),
        );
        for (lane, (x, y)) in first.0.into_iter().zip(second.0).enumerate() {
            let at = |vector: V| vector.to_row().0[lane];
            assert_eq!([a & b, a | b, a ^ b, !a].map(at), [x & y, x | y, x ^ y, !x]);
            let wrapped = [x.wrapping_add(y), x.wrapping_sub(y), x.wrapping_mul(y)];
            assert_eq!([a + b, a - b, a * b].map(at), wrapped);
            let unsigned = [x.min(y), x.max(y), x.saturating_sub(y), x >> bits];
            assert_eq!(
                [a.min(b), a.max(b), a.saturating_sub(b), a >> bits].map(at),
                unsigned
            );
            assert_eq!(
                u32::from(at(a.mul_high(b))),
                (u32::from(x) * u32::from(y)) >> 16
            );
            assert_eq!(at(a.equals(b)), if x == y { u16::MAX } else { 0 });
            assert_eq!(a.zero_lanes() >> lane & 1 == 1, x == 0);
            let entry = |index: u8| *table.get(usize::from(index)).unwrap_or(&0);
            let found = at((a & a.splat(0x8f8f)).look_up(table));
            assert_eq!(found.to_le_bytes(), (x & 0x8f8f).to_le_bytes().map(entry));
        }
        assert_eq!(a.zero_lanes() >> SHORTS, 0);
    }
}

#[test]
fn portable() {
    shorts_agree_with_integers(PortableShorts::ZERO);
    agrees_with_integers(Portable::ZERO);
    agrees_with_integers(PortableEight::ZERO);
    turns_each_half(PortableEight::ZERO);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_and_avx512() {
    use std::io::Write;

    // Written past the test harness, which hides `eprintln!`.
    let skip = |name| writeln!(std::io::stderr(), "SKIPPED: this CPU has no {name}").unwrap();
    Avx2::detect().map_or_else(|| skip("avx2"), agrees_with_integers);
    Avx2::detect().into_iter().for_each(turns_each_half);
    Avx2Shorts::detect()
        .into_iter()
        .for_each(shorts_agree_with_integers);
    Avx512::detect().map_or_else(|| skip("avx512"), agrees_with_integers);
}
