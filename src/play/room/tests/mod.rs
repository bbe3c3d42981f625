//! Whole rooms, over a network that is made of lists.

mod cheats;
mod lobby;
mod many;
mod matches;
mod world;

use world::{Cable, World};
