//! The platform that this build is for.

#[cfg(not(target_arch = "wasm32"))]
pub use super::desktop::*;
#[cfg(target_arch = "wasm32")]
pub use super::web::*;
