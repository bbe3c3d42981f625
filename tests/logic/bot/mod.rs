mod levels;
mod messages;
mod moves;
mod rule_sets;
mod search;
