//! The pointer's path as the database holds it.

use std::time::Duration;

use crate::pointer::{Spot, Trace};
use crate::replay::saved::{input_code, input_of_code};

/// Nine bytes a point, big-endian: milliseconds (u32), x and y (i16), and the input's code.
pub(super) fn pack(trail: &[Trace]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Trace { time, input, spot } in trail {
        bytes.extend(u32::try_from(time.as_millis()).unwrap_or(u32::MAX).to_be_bytes());
        bytes.extend(spot.x.to_be_bytes());
        bytes.extend(spot.y.to_be_bytes());
        bytes.push(input_code(*input));
    }
    bytes
}

pub(super) fn unpack(bytes: &[u8]) -> impl Iterator<Item = Trace> {
    bytes.as_chunks().0.iter().map(|&[t0, t1, t2, t3, x0, x1, y0, y1, code]| Trace {
        time: Duration::from_millis(u32::from_be_bytes([t0, t1, t2, t3]).into()),
        input: input_of_code(code),
        spot: Spot { x: i16::from_be_bytes([x0, x1]), y: i16::from_be_bytes([y0, y1]) },
    })
}
