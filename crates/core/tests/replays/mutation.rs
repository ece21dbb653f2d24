//! Seeded damage to files of every replay format.

use buscaminas_core::rules::Dice;

use crate::files::{GAME, eventful};
use crate::{below, replay, sound};

fn mutate(dice: &mut Dice, file: &mut Vec<u8>) {
    let at = below(dice, file.len());
    let piece = file[at..].iter().copied().take(1 + below(dice, 16)).collect::<Vec<_>>();
    match dice.below(8) {
        0 if piece.len() < file.len() => drop(file.drain(at..at + piece.len())),
        1 => drop(file.splice(at..at, piece)),
        2 => file[at] = dice.below(256) as u8,
        3 => file[at] = [0, 127, 128, 255][below(dice, 4)],
        _ => file[at] ^= 1 << dice.below(4),
    }
}

#[test]
fn a_mutated_replay_is_played_and_measured_or_refused_in_one_line() {
    let mut files = GAME.in_every_format().to_vec();
    files.push(("mvf", GAME.unsigned_mvf(13)));
    files.extend([eventful(), replay(&GAME.avf())].map(|game| ("ron", game.to_ron().into())));
    for (extension, original) in files {
        let dice = &mut Dice::new(3);
        let opened = (0..300).filter(|_| {
            let mut file = original.clone();
            (0..=dice.below(2)).for_each(|_| mutate(dice, &mut file));
            sound::check(&file, &format!("a.{extension}")).is_some()
        });
        assert!((10..290).contains(&opened.count()), "{extension} is barely tested");
    }
}
