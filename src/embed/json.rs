//! Writes JSON for just the shapes that a show has. serde_json would add 2 KB to the embed.

use std::fmt;

use serde::ser::{self, Impossible, Serialize, Serializer};

use crate::message::figures;

/// A value as JSON.
pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = Json(Vec::new());
    json.value(value);
    json.0.pop();
    json.0
}

/// The text so far. Every value has a comma after it, which a colon or a bracket may replace.
struct Json(Vec<u8>);

impl Json {
    #[inline(never)]
    fn raw(&mut self, text: &str) -> Done {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }

    #[inline(never)]
    fn close(&mut self, mark: &str) -> Done {
        self.0.pop_if(|last| *last == b',');
        self.raw(mark)
    }

    #[inline(never)]
    fn number(&mut self, number: usize) -> Done {
        self.raw(&figures(number))?;
        self.raw(",")
    }

    #[inline(never)]
    fn text(&mut self, text: &str) -> Done {
        self.raw("\"")?;
        for byte in text.bytes() {
            if matches!(byte, ..b' ' | b'"' | b'\\') {
                self.raw("\\u00")?;
                self.0.push(b'0' + byte / 16);
                self.0.push(b"0123456789abcdef"[usize::from(byte % 16)]);
            } else {
                self.0.push(byte);
            }
        }
        self.raw("\",")
    }

    fn value<T: Serialize + ?Sized>(&mut self, value: &T) {
        let Ok(()) = value.serialize(self);
    }
}

/// Nothing can go wrong, so no caller has to check.
#[derive(Debug)]
enum Never {}

type Done = Result<(), Never>;
type Unused = Impossible<(), Never>;

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("no part of a show fails to serialise")
    }
}

/// Methods for the shapes that a show does not have.
macro_rules! unused {
    ($($name:ident $(<$value:ident>)? ($($argument:ty),*) -> $result:ty;)*) => {$(
        fn $name $(<$value: ?Sized>)? (self, $(_: $argument),*) -> Result<$result, Never> {
            unimplemented!()
        }
    )*};
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTuple = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    fn serialize_bool(self, value: bool) -> Done {
        self.raw(if value { "true," } else { "false," })
    }

    fn serialize_u8(self, value: u8) -> Done {
        self.number(value.into())
    }

    fn serialize_u16(self, value: u16) -> Done {
        self.number(value.into())
    }

    fn serialize_u32(self, value: u32) -> Done {
        self.number(value as usize)
    }

    /// serde widens a `usize` to this.
    fn serialize_u64(self, value: u64) -> Done {
        self.number(value as usize)
    }

    fn serialize_str(self, value: &str) -> Done {
        self.text(value)
    }

    fn serialize_none(self) -> Done {
        self.raw("null,")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.text(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.raw("[").and(Ok(self))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Never> {
        self.raw("{").and(Ok(self))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.serialize_map(None)
    }

    unused! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i32(i32) -> ();
        serialize_i64(i64) -> ();
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&str) -> ();
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> ();
        serialize_tuple(usize) -> Unused;
        serialize_tuple_struct(&str, usize) -> Unused;
        serialize_tuple_variant(&str, u32, &str, usize) -> Unused;
        serialize_struct_variant(&str, u32, &str, usize) -> Unused;
    }
}

impl ser::SerializeSeq for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.close("],")
    }
}

impl ser::SerializeMap for &mut Json {
    type Ok = ();
    type Error = Never;

    #[inline(never)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        self.value(key);
        self.close(":")
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.close("},")
    }
}

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Done {
        ser::SerializeMap::serialize_entry(self, key, value)
    }

    fn end(self) -> Done {
        self.close("},")
    }
}
