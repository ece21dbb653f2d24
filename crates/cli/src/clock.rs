//! The one place that tells the core the time.

use std::time::{Instant, SystemTime};

use buscaminas_core::app::Now;

pub(crate) fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}
