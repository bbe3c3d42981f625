mod levels;
mod messages;
mod moves;
mod search;
