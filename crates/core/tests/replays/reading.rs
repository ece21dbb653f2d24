//! Each format, and the classic mouse that they all record.

use std::time::{Duration, UNIX_EPOCH};

use buscaminas_core::job::Progress;
use buscaminas_core::pointer::Spot;
use buscaminas_core::replay::{self, Judgement, Outcome, Playback, Replay, Review};
use buscaminas_core::rules::Coord;
use buscaminas_core::store::Notice;

use crate::files::{GAME, Game, PLAYED_AT, sketch};
use crate::{assert_refused, figures, open, replay};

const FIGURES: &str = "won 1500ms 3/3 4+1+1";

fn events(events: &'static str) -> Game {
    Game { events, ..GAME }
}

fn replaced(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = file.windows(old.len()).position(|window| window == old).unwrap();
    [&file[..at], new, &file[at + old.len()..]].concat()
}

fn patched(mut file: Vec<u8>, at: usize, byte: u8) -> Vec<u8> {
    file[at] = byte;
    file
}

#[test]
fn every_format_gives_the_same_game() {
    for (id, file) in GAME.in_every_format() {
        let opened = open(&file).unwrap();
        assert_eq!((opened.format.id(), opened.stated_time), (id, None));
        let replay = opened.replay().unwrap();
        assert_eq!((figures(replay).as_str(), replay.player()), (FIGURES, "Ana"), "{id}");
        assert_eq!(replay.trail()[3].spot, Spot { x: 10, y: 9 }, "{id}");

        let map = opened.map().unwrap();
        assert_eq!((map.layout(), map.start()), (&sketch(GAME.board), Some(Coord::new(0, 0))));
    }
}

#[test]
fn an_early_mvf_is_known_without_a_signature_whichever_tail_it_has() {
    for (tail, player) in [(125, "Ana"), (113, "Ana"), (13, "")] {
        let replay = replay(&GAME.unsigned_mvf(tail));
        assert_eq!((figures(&replay).as_str(), replay.player()), (FIGURES, player), "{tail}");
    }
    assert_refused(&GAME.unsigned_mvf(125)[..22], "a.mvf", "ends too soon");
}

#[test]
fn a_replay_tells_when_it_was_played() {
    let dated = [b"Timestamp: 2007-02-03T12:00:00\n", &GAME.rawvf()[..]].concat();
    for (id, file) in GAME.in_every_format() {
        let played_at = open(if id == "rawvf" { &dated } else { &file }).unwrap().played_at;
        let seconds = played_at.unwrap().duration_since(UNIX_EPOCH).unwrap().as_secs();
        // Some formats give the time by the player's clock, and this machine may be in any zone.
        let slack = if matches!(id, "evf" | "rmv") { 0 } else { 14 * 3600 };
        assert!(seconds.abs_diff(PLAYED_AT.into()) <= slack, "{id}");
    }
    assert_eq!(open(&GAME.rawvf()).unwrap().played_at, None);
}

#[test]
fn rates_come_from_the_solved_bbbv() {
    let stats = replay(&GAME.avf()).stats().unwrap();
    assert_eq!((stats.bbbv_per_second(), stats.efficiency()), (Some(2.0), Some(0.5)));
    let instant = replay(&events("0 lc 8 8, 0 lr 8 8").avf()).stats().unwrap();
    assert_eq!((instant.bbbv_per_second(), instant.efficiency()), (None, Some(1.0)));
}

#[test]
fn a_name_in_a_legacy_encoding_is_read() {
    for (player, name) in
        [(&b"Mu\xf1oz"[..], "Muñoz"), (b"\xc9\xa8\xc0\xd7", "扫雷"), (b"\x1b[2J", "[2J")]
    {
        for (id, file) in (Game { player, ..GAME }).in_every_format() {
            assert_eq!(replay(&file).player(), name, "{id}");
        }
    }
}

#[test]
fn clicks_are_counted_as_the_competitive_programs_count_them() {
    for (played, expected) in [
        // A left click on a number does not chord, and a middle click or both buttons do.
        (
            "0 lc 72 24, 0 lr 72 24, 1 rc 56 8, 1 rr 56 8, 2 rc 72 40, 2 rr 72 40, 3 lc 72 24, 3 lr 72 24",
            "open 3ms 1/3 2+2+0",
        ),
        (
            "0 lc 72 24, 0 lr 72 24, 1 rc 56 8, 1 rr 56 8, 2 rc 72 40, 2 rr 72 40, 3 mc 72 24, 3 mr 72 24",
            "open 3ms 2/3 1+2+1",
        ),
        // A right press on an open cell is a click, unless it turns out to be half of a chord.
        ("0 lc 8 8, 0 lr 8 8, 5 rc 8 8, 6 rr 8 8", "open 6ms 1/3 1+1+0"),
        ("0 lc 8 8, 0 lr 8 8, 5 rc 8 8, 6 lc 8 8, 7 lr 8 8, 8 rr 8 8", "open 8ms 1/3 1+0+1"),
        // A chord off the board does not count.
        ("0 lc 8 8, 0 lr 8 8, 5 mc -3 8, 6 mr -3 8, 9 sc 8 8, 9 lr 8 8", "open 9ms 1/3 1+0+1"),
        // Before the first opening, clicks count only while a flag stands.
        (
            "-90 rc 56 8, -80 rr 56 8, -70 rc 56 8, -60 rr 56 8, -9 lc 8 8, 40 lr 8 8",
            "open 0ms 1/3 1+0+0",
        ),
        (
            "-90 rc 56 8, -80 rr 56 8, -70 lc 56 8, -60 lr 56 8, -9 lc 8 8, 40 lr 8 8",
            "open 0ms 1/3 2+1+0",
        ),
        // Time may step back, and nothing counts after the end.
        (
            "0 lc 8 8, 0 lr 8 8, 50 lc 56 8, 47 lr 56 8, 90 lc 72 8, 99 lr 72 8",
            "lost 47ms 1/3 2+0+0",
        ),
    ] {
        assert_eq!(figures(&replay(&events(played).rawvf())), expected, "{played}");
    }
}

#[test]
fn question_marks_are_on_where_the_file_says_so() {
    let thrice = events(
        "0 lc 8 8, 0 lr 8 8, 10 rc 72 8, 10 rr 72 8, 20 rc 72 8, 20 rr 72 8, 30 rc 72 8, \
         30 rr 72 8, 40 lc 72 8, 40 lr 72 8",
    );
    let solved = |file: &[u8]| replay(file).stats().unwrap().solved_bbbv;
    for (id, file) in (Game { question_marks: true, ..thrice }).in_every_format() {
        assert_eq!(solved(&file), if id == "evf" { 1 } else { 2 }, "{id}");
    }
    let off = thrice.rawvf();
    assert_eq!(solved(&off), 1);
    assert_eq!(solved(&replaced(&off, b"Marks: Off", b"questionmarks: ON")), 2);
    assert_eq!(solved(&replaced(&off, b"0.010 rc", b"0.005 mt (0 0)\n0.010 rc")), 2);
}

#[test]
fn cells_can_have_any_size_in_pixels() {
    let game = Game { cell: 24, ..events("0 lc 71 71, 0 lr 71 71, 9 lc 119 23, 9 lr 119 23") };
    for file in [game.rmv(2), game.evf(3), game.evf(4), game.rawvf()] {
        assert_eq!(figures(&replay(&file)), "open 9ms 2/3 2+0+0");
    }
}

#[test]
fn flags_placed_before_the_start_stand_and_count() {
    let game = events("0 pf 72 24, 0 lc 8 8, 0 lr 8 8, 5 mc 56 40, 6 mr 56 40");
    for file in [game.rmv(1), game.rmv(2), game.evf(3), game.evf(4)] {
        assert_eq!(figures(&replay(&file)), "lost 6ms 1/3 1+1+1");
    }
}

#[test]
fn evf_can_say_just_that_a_button_changed() {
    let game = events(
        "0 l~ 8 8, 70 l~ 8 8, 80 r~ 56 8, 81 cc 8 8, 82 r~ 8 8, 83 l~ 8 8, 84 m~ 8 8, 60000 m~ 8 8",
    );
    for file in [game.evf(3), game.evf(4)] {
        assert_eq!(figures(&replay(&file)), "open 59930ms 1/3 1+1+2");
    }
}

#[test]
fn evf_may_be_unsigned_or_converted() {
    let signed = GAME.evf(3);
    let unsigned = [&signed[..signed.len() - 33], &[255]].concat();
    let converted = replaced(&patched(GAME.evf(4), 1, 0x08), b"Test\0", b"Test\0Tool\0gbk\0");
    for replay in [replay(&unsigned), replay(&converted)] {
        assert_eq!((figures(&replay).as_str(), replay.player()), (FIGURES, "Ana"));
    }
}

#[test]
fn avf_has_second_codes_for_its_releases_and_one_for_shift() {
    let file = events("0 lc 8 8, 0 lr 8 8, 10 sc 8 8, 20 lr 8 8, 30 rc 8 8, 40 rr 8 8, 50 mc 8 8, 60 mr 8 8, 70 rc 8 8").avf();
    let codes = [(5, 2, 21), (17, 4, 145), (65, 6, 193)];
    let other = codes.into_iter().fold(file, |file, (old, hundredths, new)| {
        replaced(&file, &[old, 0, 1, 8, hundredths], &[new, 0, 1, 8, hundredths])
    });
    assert_eq!(figures(&replay(&other)), "open 70ms 1/3 1+2+2");
}

#[test]
fn an_avf_level_names_the_size_and_the_mines() {
    for (level, rows, cols, mines) in [(3, 8, 8, 10), (4, 16, 16, 40), (5, 16, 30, 99)] {
        let listed = (0..mines).flat_map(|mine| [rows - mine / cols, 1 + mine % cols]);
        let head: Vec<u8> = [level].into_iter().chain(listed).collect();
        let file = replaced(&GAME.avf(), b"\x06\x04\x02\0\x02\x01\x04\x03\x05", &head);
        let map = open(&file).unwrap().map().unwrap();
        let size = map.layout().size();
        assert_eq!(
            [size.rows(), size.cols(), map.layout().mines()],
            [rows, cols, mines].map(usize::from)
        );
    }
}

#[test]
fn rawvf_reads_as_its_many_writers_and_editors_leave_it() {
    let loose = "mines:2\r\n\r\nSkin: 3\rHEIGHT : 3\nwidth:\t5 \nPlayer:\nTime:\nboard:\n000*0\r00000\n\n0000*\n\
        -0.363 mv (2 -1) ()\n0.000 start\n0.00 lc 1 1 (8 8) (l)\n0.00 lr 1 1 (8 8)\nnumber0 1 1\n\
        0.29 lc 9 9 (72 24)\n0.29  lr  ( 72 24 )\n1.1 lc (72 8)\n1.13 lr (72 8)\n1.13 won";
    let unannounced = loose.replace("board:\n", "").replace("-0.363", "Events:\n-0.363");
    assert_eq!(figures(&replay(unannounced.as_bytes())), "won 1130ms 3/3 3+0+0");
    let marked = format!("\u{feff}{loose}");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [loose.into(), utf16(loose), utf16(&marked), marked.into_bytes()] {
        assert_eq!(figures(&replay(&file)), "won 1130ms 3/3 3+0+0");
    }
}

#[test]
fn a_header_is_reported_and_never_believed() {
    let slow = open(&replaced(&GAME.avf(), b"T2,50", b"T9.00")).unwrap();
    let [stated, played] = [8000, 1500].map(Duration::from_millis);
    assert_eq!(slow.notices, [Notice::Replay(replay::Notice::WrongTime { stated, played })]);
    assert_eq!((slow.stated_time, figures(slow.replay().unwrap())), (Some(stated), FIGURES.into()));

    let boast = open(&patched(events("0 lc 8 8, 0 lr 8 8").evf(4), 1, 0x80)).unwrap();
    assert_eq!(boast.notices, [Notice::Replay(replay::Notice::NotWon)]);
    assert!(!boast.replay().unwrap().stats().unwrap().won());
}

#[test]
fn the_first_click_was_promised_safe_unless_it_exploded() {
    let review = |game: Game| Review::of(&replay(&game.rmv(2)), &Progress::default());
    assert_eq!(review(GAME).moves[0].judgement, Judgement::Safe);
    let unlucky = review(events("0 lc 56 8, 0 lr 56 8"));
    assert!(matches!(unlucky.moves[0].judgement, Judgement::ForcedGuess { .. }));
    assert_eq!(unlucky.outcome, Outcome::BadLuck);
}

#[test]
fn a_foreign_game_is_watched_with_its_pointer_and_its_own_click_counts() {
    let replay = replay(&GAME.rawvf());
    assert_eq!(Replay::from_ron(&replay.to_ron()).as_ref(), Ok(&replay));
    let mut playback = Playback::new(replay);
    playback.seek(Duration::from_millis(650));
    assert_eq!(playback.view().rows(), ["001+.", "0012.", "0001."]);
    assert_eq!(playback.recent_trail(Duration::ZERO)[0].spot, Spot { x: 40, y: 8 });
    assert_eq!(playback.summary().unwrap().clicks.left, 4);
}

#[test]
fn a_game_that_never_began_still_has_its_board() {
    let opened = open(&events("0 mv 8 8").evf(4)).unwrap();
    assert_eq!(opened.map().unwrap().layout(), &sketch(GAME.board));
    assert_eq!(figures(opened.replay().unwrap()), "open 0ms 0/3 0+0+0");
}

#[test]
fn a_binary_file_cut_anywhere_says_so() {
    for (id, file) in GAME.in_every_format().into_iter().filter(|&(id, _)| id != "rawvf") {
        // The text that ends an AVF file has no length to check.
        let end = file.len() - if id == "avf" { "cs=\rSkin: 3.1\rAna\rArbiter".len() } else { 0 };
        for length in 1..end {
            assert_refused(&file[..length], &format!("a.{id}"), "ends too soon");
        }
    }
}

#[test]
fn a_damaged_file_names_its_damage() {
    let text = GAME.rawvf();
    for (file, words) in [
        (patched(GAME.avf(), 10, 9), "AVF replay is damaged: its mines do not match"),
        (replaced(&GAME.avf(), b"\x09\0\x01", b"\x08\0\x01"), "an event of an unknown kind"),
        (patched(GAME.mvf(b'7'), 27, b'9'), "MVF replay is damaged: its header"),
        (patched(GAME.evf(4), 6, 3), "EVF replay is damaged: its mines do not match"),
        (replaced(&GAME.rmv(1), b"\x03\0\x04\x02", b"\x03\0\x03\0"), "its mines do not match"),
        (patched(GAME.rmv(2), 24, 255), "RMV replay ends too soon"),
        (replaced(&text, b"Mines: 2", b"Mines: 3"), "its mines do not match"),
        (replaced(&text, b"Mines: 2", b"Mines: two"), "its header is incomplete"),
        (replaced(&text, b"Width: 5", b"Width: 4000000000"), "columns, not 4000000000"),
        (replaced(&text, b"000*0", b"00*0"), "line 9 cannot be read"),
        (replaced(&text, b"(12 5)", b"(12)"), "line 15 cannot be read"),
        (replaced(&text, b"(12 5)", b"(12 5) 1.0 lr (12 5)"), "line 15 cannot be read"),
        ([&text[..], b"\n9.0 lx 1 1 (8 8)\n"].concat(), "holds no known event"),
        (replaced(&text, b"Events:", b"00000\nEvents:"), "cannot be read"),
        (text[..text.len() - 3].into(), "RAWVF replay ends too soon"),
        (text[..40].into(), "RAWVF replay ends too soon"),
        (Game { board: "**", ..GAME }.rawvf(), "no safe cell"),
    ] {
        assert_refused(&file, "bare", words);
    }
}

#[test]
fn what_we_do_not_read_is_refused_by_name() {
    assert_refused(&patched(GAME.evf(3), 0, 2), "bare", "version 2 of EVF");
    assert_refused(&patched(GAME.evf(4), 0, 5), "a.avf", "version 5 of EVF");
    assert_refused(&patched(GAME.evf(4), 0, 77), "a.EVF", "version 77 of EVF");
    assert_refused(&patched(GAME.rmv(2), 5, 3), "bare", "version 3 of RMV");
    assert_refused(b"\x1e\x10\0\x63\x01\x02\0", "old.MVR", "only Minesweeper X");
    for file in [Game { mode: 12, ..GAME }.evf(4), Game { mode: 12, ..GAME }.rmv(1)] {
        assert_refused(&file, "bare", "variant with other rules (mode 12)");
    }
    let later = replay(&GAME.avf()).to_ron().replace("version: 1", "version: 99");
    assert_refused(later.as_bytes(), "bare", "A newer Buscaminas");
}
