//! Everything under Learn: the course, and what there is to practise.
//!
//! A front end draws a [`Menu`] or a [`Page`], and knows nothing of what they are about.
//!
//! ```
//! use std::time::{Instant, SystemTime};
//!
//! use buscaminas_core::app::{App, FrontEnd, Launch, Now};
//! use buscaminas_core::store::Store;
//! use buscaminas_core::text::Naming;
//! use buscaminas_core::ui::learn::{Content, Learn, LearnAction, Topic};
//!
//! # let folder = tempfile::tempdir()?;
//! let now = Now::new(Instant::now(), SystemTime::now());
//! let mut app = App::start(Store::at(folder.path()), Launch::new(FrontEnd::FullScreen), now)?;
//! let mut learn = Learn::new(Topic::Course, &mut app, now);
//! assert!(matches!(learn.content(Naming::Marks, &app), Content::Menu(_)));
//!
//! // The first lesson is selected.
//! learn.perform(LearnAction::Probe, &mut app, now);
//! assert!(matches!(learn.content(Naming::Marks, &app), Content::Page(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod activity;
mod content;
mod course;
mod exercise;
mod home;
mod lesson;
mod practice;
mod rules;
mod screen;
mod topic;

pub use action::LearnAction;
pub use content::{Button, Chart, Content, Diagram, Entry, Menu, Page, Standing, Steps, Table};
use exercise::Exercise;
pub use lesson::LessonId;
pub use practice::{costliest_pattern, pattern_table, progress_figures};
pub use rules::{Rule, rules};
pub use screen::Learn;
pub use topic::Topic;
