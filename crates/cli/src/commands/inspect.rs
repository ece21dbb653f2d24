//! `inspect`: the facts and figures of a map, a position or a replay.

use std::path::{Path, PathBuf};

use buscaminas_core::job::Progress;
use buscaminas_core::map::Map;
use buscaminas_core::replay::{Performance, Replay, Stats};
use buscaminas_core::rules::{Census, Coord, Size};
use buscaminas_core::session::Clicks;
use buscaminas_core::solver::{Grade, Verdict};
use buscaminas_core::store::{Contents, Opened, Status, Store, StoreError};
use buscaminas_core::text::{Text, printable};
use buscaminas_core::tr;
use serde::Serialize;

use super::performance::PerformanceKeys;
use super::{MineCells, maps};
use crate::failure::Result;
use crate::output::{Output, Sheet, Table, palette};

#[rustfmt::skip]
const CSV_KEYS: &[&str] = &[
    "file", "format", "title", "player", "rows", "cols", "mines", "bbbv", "openings", "islands",
    "greedy_zini", "solvable", "time_ms", "won", "solved_bbbv", "left", "right", "double",
    "hit_mine", "bbbv_per_second", "efficiency", "no_flag", "path", "correctness", "throughput",
    "estimated_ms", "rqp", "stnb", "played_at",
];

/// A longer share code is of no use on a screen.
const MAX_CODE_SHOWN: usize = 200;

#[derive(Debug, clap::Args)]
pub(crate) struct Inspect {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// All that is known of one file.
struct Facts<'a> {
    opened: &'a Opened,
    size: Size,
    mines: usize,
    board: Option<BoardFacts>,
    game: Option<(&'a Replay, Stats)>,
}

struct BoardFacts {
    map: Map,
    census: Census,
    greedy_zini: usize,
    verdict: Option<Verdict>,
}

/// A heading, and its value if the file has one.
type Line = (String, Option<String>);

#[derive(Serialize)]
struct Inspected<'a> {
    file: String,
    format: &'static str,
    rows: usize,
    cols: usize,
    mines: usize,
    mine_cells: Option<MineCells<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_cells: Option<usize>,
    #[serde(flatten)]
    board: Option<BoardKeys<'a>>,
    #[serde(flatten)]
    game: Option<GameKeys<'a>>,
}

#[derive(Serialize)]
struct BoardKeys<'a> {
    bbbv: usize,
    openings: usize,
    islands: usize,
    greedy_zini: usize,
    title: &'a str,
    author: &'a str,
    description: &'a str,
    code: String,
    given: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[usize; 2]>,
    #[serde(flatten)]
    verdict: Option<VerdictKeys>,
}

#[derive(Serialize)]
struct VerdictKeys {
    solvable: Option<bool>,
    logic: Option<Grade>,
}

#[derive(Serialize)]
struct GameKeys<'a> {
    time_ms: u64,
    won: bool,
    hit_mine: bool,
    #[serde(flatten)]
    performance: PerformanceKeys,
    player: &'a str,
    played_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stored_time_ms: Option<u64>,
}

impl Inspect {
    pub(super) fn run(&self, store: &Store, out: &mut Output) -> Result {
        let sheet = self.csv.then(|| Sheet::begin(CSV_KEYS, out)).transpose()?;
        super::batch::for_each_file(&self.files, out, |path, out| {
            let opened = super::open(path, store, out)?;
            let facts = Facts::of(&opened)?;
            // Files are on the player's honour, but a map's name is all it takes to see its mines.
            if let Some(board) = facts.board.as_ref().filter(|_| !path.exists()) {
                super::reveal(store, out, |games| games.reveal_map(&board.map));
            }
            match &sheet {
                Some(sheet) => sheet.add(&Inspected { mine_cells: None, ..facts.keys(path) }, out),
                None if out.look.json => out.json(&facts.keys(path)),
                None => facts.describe(path, out),
            }
        })
    }
}

impl<'a> Facts<'a> {
    fn of(opened: &'a Opened) -> Result<Self, StoreError> {
        if let Contents::Position(position) = &opened.contents {
            let (size, mines) = (position.size(), position.mines());
            return Ok(Self { opened, size, mines, board: None, game: None });
        }
        let map = opened.map()?;
        let game = opened.replay().ok().and_then(|replay| Some((replay, replay.stats()?)));
        let (census, greedy_zini) = match game {
            Some((_, stats)) => (stats.census, stats.greedy_zini),
            None => (map.census(), map.greedy_zini()),
        };
        let (size, mines) = (map.layout().size(), map.layout().mines());
        let board =
            BoardFacts { verdict: map.verdict(&Progress::default()), map, census, greedy_zini };
        Ok(Self { opened, size, mines, board: Some(board), game })
    }

    fn open_cells(&self) -> Option<usize> {
        let Contents::Position(position) = &self.opened.contents else { return None };
        Some(position.numbers().as_slice().iter().flatten().count())
    }

    fn keys(&self, path: &Path) -> Inspected<'_> {
        Inspected {
            file: path.to_string_lossy().into(),
            format: self.opened.format.id(),
            rows: self.size.rows(),
            cols: self.size.cols(),
            mines: self.mines,
            mine_cells: self.board.as_ref().map(|board| MineCells(board.map.layout())),
            open_cells: self.open_cells(),
            board: self.board.as_ref().map(BoardFacts::keys),
            game: self.game.map(|(replay, stats)| GameKeys {
                time_ms: super::millis(stats.time),
                won: stats.won(),
                hit_mine: stats.hit_mine(),
                performance: replay.performance().map(Into::into).unwrap_or_default(),
                player: replay.player(),
                played_at: self.opened.played_at.map(super::unix_seconds),
                stored_time_ms: self.opened.stated_time.map(super::millis),
            }),
        }
    }

    fn describe(&self, path: &Path, out: &mut Output) -> Result {
        let text = out.text;
        let board = tr!(text, "board-spec", size = text.say(&self.size), count = self.mines);
        let mut lines = vec![
            (tr!(text, "heading-format"), Some(text.say(&self.opened.format))),
            (tr!(text, "heading-board"), Some(board)),
            (tr!(text, "heading-open-cells"), self.open_cells().map(|count| count.to_string())),
        ];
        lines.extend(self.board.iter().flat_map(|board| board.lines(text)));
        lines.extend(self.game.iter().flat_map(|(replay, stats)| game_lines(replay, stats, text)));
        lines.push((tr!(text, "heading-played"), self.opened.played_at.map(|at| text.moment(at))));
        let mut table = Table::labelled("  ", palette::ACCENT);
        for (heading, value) in lines {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                table.add([heading, value]);
            }
        }
        out.file_heading(path)?;
        table.print_paragraph(out)
    }
}

impl BoardFacts {
    fn keys(&self) -> BoardKeys<'_> {
        BoardKeys {
            bbbv: self.census.bbbv,
            openings: self.census.openings,
            islands: self.census.islands,
            greedy_zini: self.greedy_zini,
            title: self.map.name(),
            author: self.map.author(),
            code: self.map.share_code(),
            description: self.map.description(),
            given: self.map.given().iter().copied().map(Coord::one_based).collect(),
            start: self.map.start().map(Coord::one_based),
            verdict: self.verdict.as_ref().map(|verdict| VerdictKeys {
                solvable: maps::is_solvable(verdict),
                logic: verdict.grade(),
            }),
        }
    }

    fn lines(&self, text: Text) -> [Line; 9] {
        let given = Some(self.map.given().len()).filter(|&count| count > 0);
        let (map, Census { bbbv, openings, islands, .. }) = (&self.map, self.census);
        let shape = tr!(text, "inspect-shape", openings = openings, islands = islands);
        let code = Some(map.share_code()).filter(|code| code.len() <= MAX_CODE_SHOWN);
        [
            (tr!(text, "heading-title"), Some(text.map_name(map))),
            (tr!(text, "heading-author"), Some(map.author().into())),
            (tr!(text, "heading-description"), Some(map.description().into())),
            ("3BV".into(), Some(format!("{bbbv} ({shape})"))),
            ("ZiNi".into(), Some(self.greedy_zini.to_string())),
            (tr!(text, "heading-start"), map.start().as_ref().map(Coord::to_string)),
            (tr!(text, "heading-given"), given.map(|count| count.to_string())),
            (
                tr!(text, "heading-logic"),
                self.verdict.as_ref().map(|verdict| text.verdict_label(verdict)),
            ),
            (tr!(text, "heading-code"), code),
        ]
    }
}

fn game_lines(replay: &Replay, stats: &Stats, text: Text) -> [Line; 13] {
    let Clicks { left, right, double } = stats.clicks;
    let clicks = tr!(text, "inspect-clicks", left = left, right = right, double = double);
    let game = replay.performance();
    let estimate = game.and_then(|game| game.estimated_time()).filter(|_| !stats.won());
    let rate = |of: fn(&Performance) -> Option<f64>| game.as_ref().and_then(of);
    let decimal = |of, places| rate(of).map(|value| text.decimal(value, places));
    [
        (tr!(text, "heading-player"), Some(printable(replay.player()))),
        (tr!(text, "heading-result"), Some(text.say(&Status::from(stats.ending)))),
        (tr!(text, "figure-time"), Some(text.time(stats.time))),
        (tr!(text, "heading-solved"), Some(stats.solved_bbbv.to_string())),
        ("3BV/s".into(), stats.bbbv_per_second().map(|speed| text.decimal(speed, 2))),
        (tr!(text, "figure-efficiency"), stats.efficiency().map(|share| text.percent(share, 0))),
        (tr!(text, "figure-estimated"), estimate.map(|time| text.time(time))),
        (tr!(text, "figure-clicks"), Some(clicks)),
        (
            tr!(text, "figure-correctness"),
            rate(Performance::correctness).map(|it| text.percent(it, 0)),
        ),
        (tr!(text, "figure-throughput"), decimal(Performance::throughput, 2)),
        (tr!(text, "figure-path"), decimal(Performance::path, 0)),
        ("RQP".into(), decimal(Performance::rqp, 2)),
        ("STNB".into(), decimal(Performance::stnb, 2)),
    ]
}
