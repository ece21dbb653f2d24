//! Share codes.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::Map;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    crockford.encoding().expect("these are 32 distinct symbols")
});

pub(super) fn write(map: &Map) -> String {
    let size = map.layout().size();
    let mut gaps = Vec::new();
    let mut next = 0;
    for index in map.layout().mine_cells().map(|at| size.index(at)) {
        gaps.push(index - next);
        next = index + 1;
    }
    let length = |low: &u32| gaps.iter().map(|gap| (gap >> low) + 1 + *low as usize).sum::<usize>();
    let low = (0..16).min_by_key(length).unwrap_or(0);
    let mut bits = Vec::new();
    let mut push = |value: usize, width: u32| {
        bits.extend((0..width).rev().map(|bit| value.checked_shr(bit).unwrap_or(0) & 1 == 1));
    };
    push(size.rows() - 1, 10);
    push(size.cols() - 1, 10);
    push(map.start().map_or(0, |at| size.index(at) + 1), size.cells().ilog2() + 1);
    push(low as usize, 4);
    for gap in gaps {
        push(1, (gap >> low) as u32 + 1);
        push(gap, low);
    }
    let pack = |bits: &[bool]| bits.iter().zip(0..).map(|(&on, at)| u8::from(on) << (7 - at)).sum();
    let mut bytes: Vec<u8> = bits.chunks(8).map(pack).collect();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("BM1-{}", BASE32.encode(&bytes))
}
