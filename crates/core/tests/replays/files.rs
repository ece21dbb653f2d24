//! Small replay files of every format, put together byte by byte. They also seed the fuzzer.

use std::fmt::Write;
use std::time::Duration;

use buscaminas_core::replay::Replay;
use buscaminas_core::rules::{Coord, Grid, Layout, Size, Spec};
use buscaminas_core::session::{Aid, Board, Command, Options, Session, Setup};

/// The names of the events, in the order of their EVF codes. `l~` means that the button changed.
const EVENTS: [&str; 12] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l~", "r~", "m~"];

/// When every game here was played: noon on 3 February 2007, which is this Unix time in UTC.
pub(crate) const PLAYED_AT: u32 = 1_170_504_000;
/// The digits by which the key 1 shuffles the bits of an MVF event.
const MVF_DIGITS: &[u8] = b"365902786118257697531406919990607627738164666538";

/// A game as another program records it.
#[derive(Clone, Copy)]
pub(crate) struct Game {
    /// Rows of `*` and `.`, between spaces.
    pub(crate) board: &'static str,
    /// Milliseconds, name, x and y, between commas.
    pub(crate) events: &'static str,
    pub(crate) player: &'static [u8],
    pub(crate) question_marks: bool,
    pub(crate) mode: u8,
    /// Pixels along a cell.
    pub(crate) cell: u8,
}

/// A win in 1.5 seconds: an opening, a click off the board, a 1.5 click and a last probe.
pub(crate) const GAME: Game = Game {
    board: "...*. ..... ....*",
    events: "0 lc 8 8, 0 lr 8 8, 100 mv 12 5, 110 mv 10 9, 300 lc 200 8, 310 lr 200 8, \
             500 rc 56 8, 600 mv 40 8, 700 lc 40 8, 800 rr 40 8, 810 lr 40 8, \
             1000 lc 72 24, 1100 lr 72 24, 1400 lc 72 8, 1500 lr 72 8",
    player: b"Ana",
    question_marks: false,
    mode: 0,
    cell: 16,
};

/// The layout drawn by rows of `*` and `.`.
pub(crate) fn sketch(rows: &str) -> Layout {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    Layout::new(&Grid::from_fn(size, |at| rows[at.row()][at.col()] == b'*'))
}

fn be16(number: usize) -> [u8; 2] {
    (number as u16).to_be_bytes()
}

fn code(name: &str) -> u8 {
    EVENTS.iter().position(|&known| known == name).unwrap() as u8 + 1
}

impl Game {
    /// The game in each format, with that format's usual extension.
    pub(crate) fn in_every_format(self) -> [(&'static str, Vec<u8>); 8] {
        [
            ("avf", self.avf()),
            ("rmv", self.rmv(1)),
            ("rmv", self.rmv(2)),
            ("evf", self.evf(3)),
            ("evf", self.evf(4)),
            ("rawvf", self.rawvf()),
            ("mvf", self.mvf(b'5')),
            ("mvf", self.mvf(b'7')),
        ]
    }

    fn events(self) -> impl Iterator<Item = (i32, &'static str, i16, i16)> {
        self.events.split(',').map(|event| {
            let [millis, name, x, y] = *event.split_whitespace().collect::<Vec<_>>() else {
                panic!("{event}");
            };
            (millis.parse().unwrap(), name, x.parse().unwrap(), y.parse().unwrap())
        })
    }

    /// Columns and rows, less `less`, and the number of mines.
    fn size_and_mines(self, less: usize) -> Vec<u8> {
        let (layout, size) = (sketch(self.board), sketch(self.board).size());
        [[size.cols(), size.rows()].map(|side| (side - less) as u8), be16(layout.mines())].concat()
    }

    pub(crate) fn avf(self) -> Vec<u8> {
        let mut file = [&b"\x34\xde\xad\xbe\xef\x06"[..], &self.size_and_mines(1)].concat();
        file.extend(sketch(self.board).mine_cells().flat_map(|at| at.one_based().map(|n| n as u8)));
        file.extend([b'[', b'9', if self.question_marks { 17 } else { 127 }, 0]);
        file.extend(b"[3|W5H3M2|3.2.2007.12:00:00:0000|3.12:00:01:5000|B4T2,50]\x07\x01\x09");
        for (millis, name, x, y) in self.events() {
            let code = match name {
                "mv" => 1,
                "sc" => 11,
                _ => 1 + (1 << (code(name) - 1)),
            };
            let ([x_high, x_low], [y_high, y_low]) = (x.to_be_bytes(), y.to_be_bytes());
            let [high, low] = be16(millis as usize / 1000 + 1);
            file.extend([
                code,
                x_high,
                low,
                x_low,
                (millis % 1000 / 10) as u8,
                y_high,
                high,
                y_low,
            ]);
        }
        [&file, &[0; 8][..], b"cs=\rSkin: 3.1\r", self.player, b"\rArbiter"].concat()
    }

    pub(crate) fn rmv(self, version: u8) -> Vec<u8> {
        let player = [&[0, 2, self.player.len() as u8], self.player, b"\x04nick"].concat();
        let mut board = [PLAYED_AT.to_be_bytes().into(), self.size_and_mines(0)].concat();
        board.extend(
            sketch(self.board).mine_cells().flat_map(|at| [at.col() as u8, at.row() as u8]),
        );
        let flags = self.events().filter(|event| event.1 == "pf");
        let flags: Vec<_> =
            flags.map(|(.., x, y)| [x as u8 / self.cell, y as u8 / self.cell]).collect();
        let preflags = [&be16(flags.len()), flags.as_flattened()].concat();
        let mut properties = vec![self.question_marks.into(), 0, self.mode, 3];
        let (program, checksum) = (b"Test".to_vec(), vec![7; 4]);
        let sections = if version == 1 {
            [b"result".into(), program, player, board, preflags, properties]
        } else {
            properties.extend([4, 0, self.cell]);
            [program, player, board, preflags, properties, b"\0\x01\x01k\x01v".into()]
        };
        let events = self.rmv_events(version);
        let mut file =
            [&b"*rmv\0"[..], &[version], &vec![0; 2 + 2 * usize::from(version)]].concat();
        file.extend(sections.iter().flat_map(|section| be16(section.len())));
        file.extend((events.len() as u32).to_be_bytes());
        [file, be16(checksum.len()).into(), sections.concat(), events, checksum].concat()
    }

    fn rmv_events(self, version: u8) -> Vec<u8> {
        let (mut bytes, [left, top]) =
            if version == 1 { (vec![0, 9, 9, 9, 9], [12, 56]) } else { (Vec::new(), [0, 0]) };
        let mut last = (0, 0, 0);
        // The first press is never recorded.
        for (millis, name, x, y) in self.events().filter(|event| event.1 != "pf").skip(1) {
            let (later, dx, dy) = (millis - last.0, x - last.1, y - last.2);
            let is_near = later < 256 && [dx, dy].iter().all(|step| (-8..8).contains(step));
            if version == 2 && name == "mv" && is_near {
                bytes.extend([28, later as u8, (dx << 4 | dy & 15) as u8]);
            } else {
                bytes.extend([&[code(name)], &millis.to_be_bytes()[1..], &[0]].concat());
                bytes.extend([x + left, y + top].map(i16::to_be_bytes).as_flattened());
                bytes.extend([18, 0, 0]);
            }
            last = (millis, x, y);
        }
        [bytes, vec![17, 0, 0, 0]].concat()
    }

    pub(crate) fn evf(self, version: u8) -> Vec<u8> {
        let size = self.size_and_mines(0);
        let mut file = vec![version, 0, 0, size[1], size[0], size[2], size[3], self.cell];
        file.extend([0, self.mode, 0, 4]);
        let (time, bitmap) = (1500_u32.to_be_bytes(), sketch(self.board).to_bitmap());
        if version == 3 {
            let rest = format!("\0\0\0{PLAYED_AT}000000\0\0\0\0");
            file.extend([&time[1..], b"Test\0", self.player, rest.as_bytes(), &bitmap].concat());
            for (millis, name, x, y) in self.events() {
                file.extend([&[code(name)], &millis.to_be_bytes()[1..]].concat());
                file.extend([x, y].map(i16::to_be_bytes).as_flattened());
            }
            return [file, vec![0; 33]].concat();
        }
        let dates = (u64::from(PLAYED_AT) * 1_000_000).to_be_bytes().repeat(2);
        file.extend([&time[..], b"XX", &dates, b"Test\0", self.player, b"\0\0\0\0\x02id"].concat());
        file.extend([&bitmap[..], b"\0\x01pace\0"].concat());
        // A change of display, two metrics and a change of state, which a reader skips.
        file.extend(b"\x64\0\x01\x01\xc8\0\0\0floating\xc9\0\0\0fast\0\x51\0");
        let mut last = (0, 0, 0);
        for (millis, name, x, y) in self.events() {
            let later = (millis - last.0) as usize;
            if later > 255 {
                file.extend([&[255][..], &be16(later - later % 256)].concat());
            }
            file.extend([code(name), later as u8]);
            file.extend([x - last.1, y - last.2].map(i16::to_be_bytes).as_flattened());
            last = (millis, x, y);
        }
        [file, b"\0\0\x03sum".into()].concat()
    }

    /// The time, place and buttons after each event. The left is 4, the middle 2 and the right 1.
    fn states(self) -> impl Iterator<Item = [u64; 4]> {
        self.events().scan(0, |held, (millis, name, x, y)| {
            let button = ["r", "m", "l"].iter().position(|&it| name.starts_with(it)).unwrap();
            *held ^= u64::from(name != "mv") << button;
            Some([millis as u64, x as u64, y as u64, *held])
        })
    }

    /// Release 0.97 is `b'5'`, and that of 2007 is `b'7'`.
    pub(crate) fn mvf(self, release: u8) -> Vec<u8> {
        let (credits, time, width): (_, &[u8], _) = match release {
            b'5' => (74, &[0, 1, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 5),
            _ => (71, &[0, 5, 220], 6),
        };
        let mut file = [b"\x11Minesweeper Clone\t2004-200", &[release][..]].concat();
        file.resize(credits, b' ');
        file.extend(
            [&[2, 3, 7, 215, 12, 0, 0, 4, 1], time, &[self.question_marks.into()]].concat(),
        );
        file.extend(self.size_and_mines(0));
        let layout = sketch(self.board);
        file.extend(layout.mine_cells().flat_map(|at| [at.col() as u8 + 1, at.row() as u8 + 1]));
        let count = be16(self.events().count());
        file.extend([&[self.player.len() as u8], self.player, &[0, 1, 0], &count].concat());
        let mut places: Vec<_> = (0..8 * width).collect();
        places.sort_by_key(|&place| MVF_DIGITS[place]);
        for [millis, x, y, held] in self.states() {
            let bits = match release {
                b'5' => {
                    held | y << 3 | x << 12 | (millis % 1000 / 10) << 21 | (millis / 1000) << 28
                }
                _ => held | (y + 32) << 3 | (x + 32) << 14 | millis << 25,
            };
            let shuffled: u64 = (0..).zip(&places).map(|(bit, to)| (bits >> bit & 1) << to).sum();
            file.extend(&shuffled.to_le_bytes()[..width]);
        }
        file
    }

    /// MVF of release 0.96 or earlier, whose time lies `tail` bytes from the end.
    pub(crate) fn unsigned_mvf(self, tail: usize) -> Vec<u8> {
        let mut file = self.size_and_mines(0);
        file.extend(
            sketch(self.board).mine_cells().flat_map(|at| [at.col() as u8, at.row() as u8]),
        );
        file.extend([self.question_marks.into(), 0]);
        for [millis, x, y, held] in self.states() {
            let buttons = (held as u8).reverse_bits() >> 5;
            let [time, place] = [[millis / 1000, millis % 1000 / 10], [x, y]];
            file.extend([time[0] as u8, time[1] as u8, buttons]);
            file.extend([place.map(|it| be16(it as usize)).as_flattened(), &[0]].concat());
        }
        // The last release is left to the reader.
        file.truncate(file.len() - 8);
        let end = file.len() + tail;
        file.extend([&[0, 1, 50], self.player].concat());
        file.resize(end, b' ');
        file
    }

    pub(crate) fn rawvf(self) -> Vec<u8> {
        let (size, marks) =
            (self.size_and_mines(0), if self.question_marks { "On" } else { "Off" });
        let mut text = format!(
            "\nWidth: {}\nHeight: {}\nMines: {}\nMarks: {marks}\nSquareSize: {}\nBoard:\n{}\nEvents:\n",
            size[0],
            size[1],
            size[3],
            self.cell,
            self.board.replace(' ', "\n").replace('.', "0"),
        );
        for (millis, name, x, y) in self.events() {
            writeln!(text, "{:.3} {name} ({x} {y})", f64::from(millis) / 1000.0).unwrap();
        }
        [b"RawVF_Version: Rev6\nPlayer: ", self.player, text.as_bytes()].concat()
    }
}

/// A game of our own, with a command each second.
pub(crate) fn played(board: Board, options: Options, commands: &[Command]) -> Replay {
    let mut session = Session::new(Setup::new(board, options, 7));
    for (&command, second) in commands.iter().zip(0..) {
        let _ = session.apply(command, Duration::from_secs(second));
    }
    Replay::of(&session)
}

/// A game of our own with every kind of command in it.
pub(crate) fn eventful() -> Replay {
    let spec = Spec::new(Size::new(4, 5).unwrap(), 5).unwrap();
    let (corner, far) = (Coord::new(0, 0), Coord::new(3, 4));
    let commands = [
        Command::QuestionMarks(true),
        Command::Mark(far),
        Command::Probe(corner),
        Command::Chord(corner),
        Command::Peek(far),
        Command::Undo,
        Command::TakeAid(Aid::Hint),
        Command::GiveUp,
    ];
    played(Board::Random(spec), Options::default(), &commands)
}
