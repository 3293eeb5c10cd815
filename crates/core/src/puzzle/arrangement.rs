//! The ways of overlapping 9×9 grids that have a name.

use super::position::Position;

/// A way of overlapping 9×9 grids that has a name, such as a samurai.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    name: &'static str,
    corners: &'static [(u8, u8)],
}

const fn named(name: &'static str, corners: &'static [(u8, u8)]) -> Arrangement {
    Arrangement { name, corners }
}

impl Arrangement {
    /// All of them.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        named("samurai", &[(1, 1), (1, 13), (7, 7), (13, 1), (13, 13)]),
        named("twodoku", &[(1, 1), (7, 7)]),
        named("butterfly", &[(1, 1), (1, 4), (4, 1), (4, 4)]),
        named("flower", &[(1, 4), (4, 1), (4, 4), (4, 7), (7, 4)]),
        named("sohei", &[(1, 7), (7, 1), (7, 13), (13, 7)]),
        named("windmill", &[(1, 4), (4, 13), (7, 7), (10, 1), (13, 10)]),
        named("gattai-8", &[(1, 1), (1, 13), (1, 25), (7, 7), (7, 19), (13, 1), (13, 13), (13, 25)]),
        named("shogun", &[
            (1, 1), (1, 13), (1, 25), (1, 37), (7, 7), (7, 19), (7, 31),
            (13, 1), (13, 13), (13, 25), (13, 37),
        ]),
        named("sumo", &[
            (1, 1), (1, 13), (1, 25), (7, 7), (7, 19), (13, 1), (13, 13), (13, 25),
            (19, 7), (19, 19), (25, 1), (25, 13), (25, 25),
        ]),
    ];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The top left cell of each grid, for [`Rules::with_grids`](super::Rules::with_grids).
    pub fn grids(self) -> Vec<Position> {
        let corners = self.corners.iter();
        corners
            .filter_map(|&(row, column)| Position::new(row, column))
            .collect()
    }
}
