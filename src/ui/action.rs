//! What the page's buttons and form controls ask for, as types.
//!
//! A button carries `data-do="verb"` or `data-do="verb:argument"`, and a form control has a name and
//! a value. Those texts are read once, here, into the enum of the screen on show.

/// Something that a button or a form control can ask for.
pub trait Action: Sized {
    /// Reads a button's verb and argument, or a control's name and value.
    fn parse(verb: &str, argument: &str) -> Option<Self>;

    /// Reads a `data-do`.
    fn from_button(text: &str) -> Option<Self> {
        let (verb, argument) = text.split_once(':').unwrap_or((text, ""));
        Self::parse(verb, argument)
    }
}

/// The actions of a screen that has none.
pub enum Nothing {}

impl Action for Nothing {
    fn parse(_: &str, _: &str) -> Option<Self> {
        None
    }
}

/// Declares an enum of actions, each with its verb, and how they are read and written. An argument
/// is anything with `FromStr` and `Display`. After `..` come the actions of a screen's parts.
macro_rules! actions {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$doc:meta])* $variant:ident $(($argument:ty))? = $verb:literal,)*
            $(..$part:ident($part_actions:ty),)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug)]
        $visibility enum $name {
            $($(#[$doc])* $variant $(($argument))?,)*
            $($part($part_actions),)*
        }

        impl $crate::ui::action::Action for $name {
            #[allow(unused_variables, reason = "some enums have no action with an argument")]
            fn parse(verb: &str, argument: &str) -> Option<Self> {
                $(if verb == $verb {
                    return Some(Self::$variant $((argument.parse::<$argument>().ok()?))?);
                })*
                $(if let Some(action) = $crate::ui::action::Action::parse(verb, argument) {
                    return Some(Self::$part(action));
                })*
                None
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self {
                    $(Self::$variant $((actions!(@same argument $argument)))? => {
                        $(return write!(formatter, "{}:{}", $verb, actions!(@same argument $argument));)?
                        #[allow(unreachable_code, reason = "an action with an argument has returned")]
                        formatter.write_str($verb)
                    })*
                    $(Self::$part(action) => action.fmt(formatter),)*
                }
            }
        }
    };
    // Ties a name to whether the variant has an argument.
    (@same $name:ident $argument:ty) => { $name };
}
