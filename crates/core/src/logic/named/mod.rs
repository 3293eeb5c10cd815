//! Patterns that players know by name, and that the scale counts as general chains. Only hints use
//! them, so they never change a rating.

pub(super) mod als_xz;
pub(super) mod colouring;
pub(super) mod empty_rectangle;
pub(super) mod finned_fish;
pub(super) mod hidden_rectangle;
pub(super) mod two_links;
pub(super) mod w_wing;
pub(super) mod xy_chain;
