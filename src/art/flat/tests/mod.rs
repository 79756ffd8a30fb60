//! What a player must be able to see in the flat art.

mod colours;
mod decals;
mod emblems;
mod surfaces;
