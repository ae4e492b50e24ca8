//! Reads the small values that our own TypeScript passes in.
//!
//! serde-wasm-bindgen's reader words a mismatch in full, and so links in the printing of floats and
//! Unicode's tables: a tenth of what a figure loads. tsc already rules mismatches out, so this one
//! only says that there was one. It takes the shapes that Tsify describes by default.
//!
//! Its tests need JavaScript, and are in `www/src/engine/argument.test.ts`.

use js_sys::{Array, Reflect};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use std::fmt::{self, Display};
use wasm_bindgen::prelude::*;

pub struct Argument(pub JsValue);

type Names = &'static [&'static str];
type Read<V> = Result<<V as Visitor<'static>>::Value, Mismatch>;

#[derive(Debug)]
pub struct Mismatch;

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an argument does not match its type")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

impl Argument {
    fn is_absent(&self) -> bool {
        self.0.is_null_or_undefined()
    }

    fn field(&self, name: &str) -> Option<Self> {
        let field = self.0.is_object().then(|| Reflect::get(&self.0, &name.into()).ok())??;
        Some(Self(field)).filter(|field| !field.is_absent())
    }

    fn whole_number(&self) -> Result<i64, Mismatch> {
        let number = self.0.as_f64().ok_or(Mismatch)?;
        if number.fract() == 0.0 { Ok(number as i64) } else { Err(Mismatch) }
    }

    /// A variant is its name, or an object with a field of that name.
    fn variant(&self, names: Names) -> Option<Variant> {
        names.iter().find_map(|&name| {
            let content = if self.0 == name { Self(JsValue::UNDEFINED) } else { self.field(name)? };
            Some(Variant(name, content))
        })
    }

    /// The fields that it has, of those named.
    fn fields(
        self,
        names: Names,
    ) -> Result<impl de::MapAccess<'static, Error = Mismatch>, Mismatch> {
        if !self.0.is_object() {
            return Err(Mismatch);
        }
        Ok(MapDeserializer::new(
            names.iter().filter_map(move |&name| Some((name, self.field(name)?))),
        ))
    }
}

impl IntoDeserializer<'static, Mismatch> for Argument {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Has several of the trait's methods do the same.
macro_rules! read {
    ($($method:ident)+ => |$this:ident, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'static>>(self, $visitor: V) -> Read<V> {
            let $this = self;
            $body
        }
    )+};
}

impl Deserializer<'static> for Argument {
    type Error = Mismatch;

    read!(deserialize_bool => |it, visitor| visitor.visit_bool(it.0.as_bool().ok_or(Mismatch)?));
    read!(deserialize_f32 deserialize_f64
        => |it, visitor| visitor.visit_f64(it.0.as_f64().ok_or(Mismatch)?));
    read!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        => |it, visitor| visitor.visit_i64(it.whole_number()?));
    read!(deserialize_char deserialize_str deserialize_string deserialize_identifier
        => |it, visitor| visitor.visit_string(it.0.as_string().ok_or(Mismatch)?));
    read!(deserialize_option
        => |it, visitor| if it.is_absent() { visitor.visit_none() } else { visitor.visit_some(it) });
    read!(deserialize_unit deserialize_ignored_any => |_it, visitor| visitor.visit_unit());
    read!(deserialize_seq => |it, visitor| {
        let items: Array = it.0.dyn_into().map_err(|_| Mismatch)?;
        SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
    });
    read!(deserialize_any deserialize_bytes deserialize_byte_buf deserialize_map
        => |_it, _visitor| Err(Mismatch));

    fn deserialize_unit_struct<V: Visitor<'static>>(self, _: &str, visitor: V) -> Read<V> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'static>>(self, _: &str, visitor: V) -> Read<V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'static>>(self, _: usize, visitor: V) -> Read<V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'static>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Read<V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'static>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Read<V> {
        visitor.visit_map(self.fields(fields)?)
    }

    fn deserialize_enum<V: Visitor<'static>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Read<V> {
        visitor.visit_enum(self.variant(variants).ok_or(Mismatch)?)
    }
}

/// A variant's name and what it holds.
struct Variant(&'static str, Argument);

impl de::EnumAccess<'static> for Variant {
    type Error = Mismatch;
    type Variant = Argument;

    fn variant_seed<S: DeserializeSeed<'static>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Argument), Mismatch> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl de::VariantAccess<'static> for Argument {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'static>>(
        self,
        seed: S,
    ) -> Result<S::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'static>>(self, _: usize, visitor: V) -> Read<V> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'static>>(self, fields: Names, visitor: V) -> Read<V> {
        self.deserialize_struct("", fields, visitor)
    }
}
