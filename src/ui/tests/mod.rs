//! The app as a whole, in a browser that is made of maps and lists.

mod backups;
mod board;
mod courses;
mod imports;
mod keeping;
mod ladder;
mod learn;
mod nothing_lost;
mod profile;
mod screens;
mod tab;
mod training;
mod truth;

use profile::Profile;
use tab::Tab;
