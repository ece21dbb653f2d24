//! Reading binary files without ever passing their end.

use super::Format;
use crate::replay::{Damage, ReadError};

/// The unread rest of a file, or of one of its sections. Numbers are big-endian.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    pub(super) rest: &'a [u8],
    format: Format,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(rest: &'a [u8], format: Format) -> Self {
        Self { rest, format }
    }

    pub(super) fn damaged(&self, damage: Damage) -> ReadError {
        ReadError::Damaged(self.format, damage)
    }

    pub(super) fn cut_off(&self) -> ReadError {
        ReadError::CutOff(self.format)
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_off())
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let (&first, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_off())?;
        self.rest = rest;
        Ok(first)
    }

    pub(super) fn u8(&mut self) -> Result<u8, ReadError> {
        self.array().map(u8::from_be_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, ReadError> {
        self.array().map(u16::from_be_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16, ReadError> {
        self.array().map(i16::from_be_bytes)
    }

    pub(super) fn u24(&mut self) -> Result<u32, ReadError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(super) fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes up to `end`, which is passed over.
    pub(super) fn until(&mut self, end: u8) -> Result<&'a [u8], ReadError> {
        let length = self.rest.iter().position(|&byte| byte == end).unwrap_or(self.rest.len());
        Ok(&self.take(length + 1)?[..length])
    }

    /// As many bytes as a 16-bit length before them says.
    pub(super) fn counted(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// As many pairs of bytes as `count` says.
    pub(super) fn pairs(&mut self, count: u16) -> Result<&'a [[u8; 2]], ReadError> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0)
    }
}
