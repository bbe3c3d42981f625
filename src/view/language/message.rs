//! One text, as `fluent-syntax` parses it, filled in with its variables and plural forms.
//!
//! `fluent-bundle` would do this too, but its number formatting and plural tables for every
//! language are a tenth of the page's download. Fluent's terms and functions are not supported.

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::Plurals;
use crate::view::figures;

/// A value for a text's variable.
pub(crate) trait Argument {
    fn text(&self) -> String;

    /// A number also chooses among a text's plural forms.
    fn number(&self) -> Option<u64> {
        None
    }
}

macro_rules! arguments {
    (numbers: $($number:ty),+; texts: $($text:ty),+) => {
        $(impl Argument for $number {
            fn text(&self) -> String {
                figures::count(*self as u64)
            }

            fn number(&self) -> Option<u64> {
                Some(*self as u64)
            }
        })+
        $(impl Argument for $text {
            fn text(&self) -> String {
                self.to_string()
            }
        })+
    };
}

arguments!(numbers: u32, u64, usize; texts: &str, String, char);

pub(super) type Variables<'a> = &'a [(&'a str, &'a dyn Argument)];

#[derive(Clone, Debug)]
pub(super) struct Message(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Variable(String),
    /// The first form that fits the number, or else the default.
    Choice {
        variable: String,
        plurals: Plurals,
        forms: Vec<Form>,
    },
    Unsupported,
}

#[derive(Clone, Debug)]
struct Form {
    /// A number, or the name of a plural form.
    key: String,
    is_default: bool,
    message: Message,
}

impl Message {
    pub fn new(pattern: &Pattern<&str>, plurals: Plurals) -> Self {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Part::Text(value.to_string()),
            PatternElement::Placeable { expression } => Part::new(expression, plurals),
        };
        Self(pattern.elements.iter().map(part).collect())
    }

    /// `None` if it needs a variable that is not given.
    pub fn format(&self, variables: Variables) -> Option<String> {
        self.0.iter().map(|part| part.format(variables)).collect()
    }
}

impl Part {
    fn new(expression: &Expression<&str>, plurals: Plurals) -> Self {
        use InlineExpression::{StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => Self::Text(value.to_string()),
            Expression::Inline(VariableReference { id }) => Self::Variable(id.name.to_owned()),
            Expression::Select { selector: VariableReference { id }, variants } => Self::Choice {
                variable: id.name.to_owned(),
                plurals,
                forms: variants.iter().map(|variant| Form::new(variant, plurals)).collect(),
            },
            _ => Self::Unsupported,
        }
    }

    fn format(&self, variables: Variables) -> Option<String> {
        let value_of = |name: &str| Some(variables.iter().find(|(given, _)| *given == name)?.1);
        match self {
            Self::Text(text) => Some(text.clone()),
            Self::Variable(name) => Some(value_of(name)?.text()),
            Self::Choice { variable, plurals, forms } => {
                let number = value_of(variable)?.number()?;
                let fits = |form: &&Form| {
                    form.key.parse() == Ok(number) || form.key == plurals.form(number)
                };
                let default = || forms.iter().find(|form| form.is_default);
                forms.iter().find(fits).or_else(default)?.message.format(variables)
            }
            Self::Unsupported => None,
        }
    }
}

impl Form {
    fn new(variant: &Variant<&str>, plurals: Plurals) -> Self {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        Self {
            key: key.to_owned(),
            is_default: variant.default,
            message: Message::new(&variant.value, plurals),
        }
    }
}
