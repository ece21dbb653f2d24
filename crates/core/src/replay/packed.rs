//! A game's moves, pointer path and source in few bytes, as the database keeps an imported game.

use std::io::Read;
use std::time::Duration;

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::Replay;
use super::native::SavedSource;
use super::saved::{SavedCommand, input_code, input_of_code};
use crate::pointer::{Spot, Trace};
use crate::session::Event;

/// This is a stored format: Postcard, which goes by the order of fields and variants, and then
/// zlib. Like values stand together and numbers are [`steps`], as that compresses best.
#[derive(Serialize, Deserialize)]
struct Packed {
    source: Option<SavedSource>,
    command_times: Vec<i64>,
    commands: Vec<SavedCommand>,
    trace_times: Vec<i64>,
    xs: Vec<i64>,
    ys: Vec<i64>,
    inputs: Vec<u8>,
}

impl Replay {
    /// All of the replay but its setup and layout.
    pub(crate) fn pack(&self) -> Option<Vec<u8>> {
        let (log, trail) = (self.log.iter(), self.trail.iter());
        let millis = |time: Duration| time.as_millis() as i64;
        let packed = Packed {
            source: self.source.as_ref().map(SavedSource::new),
            command_times: steps(log.clone().map(|event| millis(event.time))),
            commands: log.map(|event| event.command.into()).collect(),
            trace_times: steps(trail.clone().map(|trace| millis(trace.time))),
            xs: steps(trail.clone().map(|trace| trace.spot.x.into())),
            ys: steps(trail.clone().map(|trace| trace.spot.y.into())),
            inputs: trail.map(|trace| input_code(trace.input)).collect(),
        };
        let plain = postcard::to_extend(&packed, Vec::new()).ok()?;
        read_all(ZlibEncoder::new(&plain[..], Compression::default()))
    }

    /// This setup and layout with what [`Replay::pack`] gave, unless that is damaged.
    pub(crate) fn unpack(self, bytes: &[u8]) -> Option<Self> {
        let packed: Packed = postcard::from_bytes(&read_all(ZlibDecoder::new(bytes))?).ok()?;
        let times = |steps| sums(steps).map(|millis| Duration::from_millis(millis as u64));
        let events = times(packed.command_times).zip(packed.commands);
        let spots = sums(packed.xs).zip(sums(packed.ys));
        let spots = spots.map(|(x, y)| Spot { x: x as i16, y: y as i16 });
        let trace = |((time, spot), code)| Trace { time, spot, input: input_of_code(code) };
        Some(Self {
            log: events.map(|(time, command)| Event { time, command: command.into() }).collect(),
            trail: times(packed.trace_times).zip(spots).zip(packed.inputs).map(trace).collect(),
            source: packed.source.map(SavedSource::restore),
            ..self
        })
    }
}

/// Each value less the one before it.
fn steps(values: impl Iterator<Item = i64>) -> Vec<i64> {
    values.scan(0, |last, value| Some(value.wrapping_sub(std::mem::replace(last, value)))).collect()
}

fn sums(steps: Vec<i64>) -> impl Iterator<Item = i64> {
    steps.into_iter().scan(0_i64, |sum, step| {
        *sum = sum.wrapping_add(step);
        Some(*sum)
    })
}

fn read_all(mut reader: impl Read) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).ok().map(|_| bytes)
}
