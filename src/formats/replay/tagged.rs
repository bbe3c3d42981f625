//! A list of fields, each with a tag and a length, so that a reader can tell which ones it knows.

use super::wire::Wire;
use crate::formats::ReplayError;
use crate::formats::bits::{Reader, Writer};

const MOST_FIELDS: usize = 1000;

/// A tag, and the value that it stands for.
pub(super) type Field<'a> = (u32, &'a mut dyn Wire);

/// A field as it is stored.
pub(super) struct Stored {
    tag: u32,
    bits: String,
}

/// Writes the fields that differ from the same fields of a blank value.
pub(super) fn write(writer: &mut Writer, fields: &[Field], blanks: &[Field]) {
    let changed = fields.iter().zip(blanks).filter_map(|((tag, value), (_, blank))| {
        let bits = encoded(*value);
        (bits != encoded(*blank)).then_some(Stored { tag: *tag, bits })
    });
    writer.list(&changed.collect::<Vec<_>>(), |writer, field| {
        writer.number(field.tag);
        writer.digits(&field.bits);
    });
}

fn encoded(value: &dyn Wire) -> String {
    let mut writer = Writer::default();
    value.write(&mut writer);
    writer.finish()
}

pub(super) fn read(reader: &mut Reader) -> Result<Vec<Stored>, ReplayError> {
    let read_field =
        |reader: &mut Reader| Some(Stored { tag: reader.number()?, bits: reader.digits()? });
    reader.list(MOST_FIELDS, read_field).ok_or(ReplayError::Altered)
}

/// Gives each field its stored value. The envelope has vouched for the text by now, so a field
/// that makes no sense is a later release's.
pub(super) fn fill(fields: &mut [Field], stored: &[Stored]) -> Result<(), ReplayError> {
    for Stored { tag, bits } in stored {
        let mut reader = Reader::new(bits, 0);
        let is_understood = match fields.iter_mut().find(|(known, _)| known == tag) {
            Some((_, value)) => value.read_over(&mut reader).is_some() && reader.is_spent(),
            None => is_note(*tag),
        };
        if !is_understood {
            return Err(ReplayError::Newer);
        }
    }
    Ok(())
}

fn is_note(tag: u32) -> bool {
    tag % 2 == 1
}
