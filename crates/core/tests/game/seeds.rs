//! Ordinary seeds hold in every release and on every platform. These boards must never change.

use buscaminas_core::rules::{FirstProbe, Layout, Size, Spec};

use crate::support::{cell, layout};

fn deal(
    policy: FirstProbe,
    [rows, cols, mines]: [usize; 3],
    [row, col]: [usize; 2],
    seed: u64,
) -> Layout {
    policy.deal(Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap(), cell(row, col), seed)
}

#[test]
fn an_opening() {
    let expected = "......... ......... .*....*.* ......... ......... \
                    *........ ......... *.....*** .*..*....";
    assert_eq!(deal(FirstProbe::Opening, [9, 9, 10], [5, 5], 1), layout(expected));
}

#[test]
fn a_safe_first_probe_with_the_largest_seed() {
    assert_eq!(
        deal(FirstProbe::Safe, [4, 7, 9], [1, 1], u64::MAX),
        layout(".*.*..* *...*.. ***.... ......*")
    );
}

#[test]
fn a_risky_first_probe() {
    assert_eq!(
        deal(FirstProbe::Risky, [4, 7, 9], [1, 1], 0),
        layout("...*.*. .....** *..***. .....*.")
    );
}

#[test]
fn an_opening_that_has_no_room() {
    assert_eq!(deal(FirstProbe::Opening, [3, 3, 7], [2, 2], 42), layout("*** *.* .**"));
}

#[test]
fn a_large_board() {
    let mines = deal(FirstProbe::Opening, [300, 300, 20_000], [1, 1], 7).mine_grid();
    let signs = mines.map(|&mine| if mine { b'*' } else { b'.' });
    assert_eq!(crc32fast::hash(signs.as_slice()), 0xa44d42d3);
}
