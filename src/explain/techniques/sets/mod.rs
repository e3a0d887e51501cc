//! Groups of cells that have barely more digits than they need.

pub mod almost_locked;
pub mod als_xy_wing;
pub mod als_xz;
pub mod exclusion;
pub mod sue_de_coq;
