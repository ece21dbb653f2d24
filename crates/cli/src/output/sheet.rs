//! CSV, for spreadsheets.

use std::io;

use buscaminas_core::text::printable;
use serde::Serialize;
use serde_json::Value;

use super::Output;
use crate::failure::Result;

/// CSV whose columns are keys of the objects that `--json` prints.
#[derive(Debug)]
pub(crate) struct Sheet {
    keys: &'static [&'static str],
}

impl Sheet {
    /// Prints the header.
    pub(crate) fn begin(keys: &'static [&'static str], out: &mut Output) -> Result<Self> {
        print_record(keys.iter().map(|key| key.to_string()), out)?;
        Ok(Self { keys })
    }

    pub(crate) fn add(&self, object: &impl Serialize, out: &mut Output) -> Result {
        let object = serde_json::to_value(object).map_err(io::Error::from)?;
        print_record(self.keys.iter().map(|&key| field(&object[key])), out)
    }
}

fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run a name such as `=1+1`; an apostrophe keeps it text.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(text))
        }
        Value::String(text) => printable(text),
        other => other.to_string(),
    }
}

fn print_record(fields: impl Iterator<Item = String>, out: &mut Output) -> Result {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields).map_err(io::Error::from)?;
    let record = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    out.verbatim(&String::from_utf8_lossy(&record))
}
