//! Patterns that players know by name, and that the scale counts as general chains. Only hints use
//! them, so they never change a rating.

mod almost_locked;
pub(super) mod als_chain;
pub(super) mod als_xz;
pub(super) mod avoidable_rectangle;
mod bits;
pub(super) mod colouring;
pub(super) mod empty_rectangle;
pub(super) mod finned_fish;
pub(super) mod franken_fish;
pub(super) mod grouped_chain;
pub(super) mod hidden_rectangle;
pub(super) mod inference_chain;
pub(super) mod multi_colouring;
pub(super) mod sue_de_coq;
pub(super) mod two_links;
pub(super) mod w_wing;
pub(super) mod xy_chain;
