//! What follows from an assumption when each link may itself be a whole chain.
//!
//! A search follows hundreds of assumptions, and looks for chains several times under each. So
//! candidates are numbered afresh and handled as sets of bits, and a nested chain is only worked
//! out once a proof turns out to need it.

mod bit_set;
mod consequences;
mod network;
mod spread;
mod writing;

pub use consequences::Consequences;
pub use network::Network;
pub use spread::Reach;
