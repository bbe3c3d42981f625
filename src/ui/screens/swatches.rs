//! A picture of each theme and each skin, to pick it by. The list above them does the same for keys.

use super::form::FormAction;
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::settings::{Field, fields};
use crate::view::Theme;

const COLOUR_VARIABLES: [&str; 4] = ["--first", "--second", "--third", "--fourth"];

pub fn are_shown_for(field: &Field) -> bool {
    field.name == fields::THEME.name || field.name == fields::SKIN.name
}

/// The picture of a field's choice with this name. A skin's is in the theme in force.
pub fn swatch(field: &Field, name: &str, env: &Env) -> Node {
    let theme = Theme::ALL.iter().find(|theme| theme.name == name).unwrap_or(&env.look.theme);
    let mut swatch = Node::new("swatch")
        .does("swatch", FormAction::Pick(format!("{}={name}", field.name)))
        .attribute("swatch", "data-name", name)
        .attribute("swatch", "data-chosen", env.settings.value(field) == name)
        .style("swatch", "--well", theme.well);
    for (variable, colour) in COLOUR_VARIABLES.into_iter().zip(theme.palette.pieces) {
        swatch = swatch.style("swatch", variable, colour);
    }
    swatch
}
