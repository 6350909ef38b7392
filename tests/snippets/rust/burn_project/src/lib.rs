pub mod data;
pub mod model;
pub use model::{Net, NetConfig};
