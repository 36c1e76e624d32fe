//! Adds what is new in an export, a batch at a time.

use super::daily::Now;
use super::database::{Answer, Query};
use super::export_reader::{ExportReader, Item};
use super::identity::GameId;
use super::keys::{OLD_STREAKS, parse_counter};
use super::library::Library;
use super::save::Save;
use super::sync::BATCH;
use super::{counters, streak};
use game_2048::Cause;

/// What became of an export's games.
#[apply(to_js)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// They were here already, and have been played on elsewhere.
    pub updated: usize,
    /// They were here already, or have been played on here.
    pub known: usize,
    /// Counted from 1.
    pub damaged_lines: Vec<usize>,
    pub is_cut_off: bool,
    /// The database is full or refused, so some of what was added is only in memory.
    pub lasts_for_visit: bool,
}

pub struct Import {
    reader: ExportReader,
    /// Read, and waiting for the database to say which it has.
    batch: Vec<Save>,
    report: Imported,
}

impl Import {
    /// `None` if the text is no export.
    pub fn new(text: &str) -> Result<Option<Self>, Cause> {
        let reader = ExportReader::new(text)?;
        Ok(reader.map(|reader| Self { reader, batch: Vec::new(), report: Imported::default() }))
    }

    pub fn percent(&self) -> u64 {
        self.reader.percent()
    }

    /// Which games of the batch the database has.
    pub fn query(&self) -> Query {
        Query::games(&self.ids())
    }

    fn ids(&self) -> Vec<GameId> {
        self.batch.iter().map(|save| save.summary.id).collect()
    }

    /// Takes in the batch that was read.
    pub fn add_batch(&mut self, library: &Library, answer: &Answer) {
        let ids = self.ids();
        let mut games = library.unsynced().merged(answer, &|game| ids.contains(&game.id));
        for save in self.batch.drain(..) {
            let versions = games.entry(save.summary.id).or_default();
            let is_here = versions.0.iter().any(|known| known.summary.continues(&save.summary));
            let before = versions.0.len();
            let is_new = versions.add(save.clone());
            *match is_new && !is_here {
                false => &mut self.report.known,
                true if versions.0.len() > before => &mut self.report.added,
                true => &mut self.report.updated,
            } += 1;
            if is_new {
                library.outbox.borrow_mut().add(save);
            }
        }
    }

    /// `false` once there is none.
    pub fn read_batch(&mut self, library: &Library, now: Now) -> bool {
        while self.batch.len() < BATCH
            && let Some(item) = self.reader.next()
        {
            match item {
                Item::Save(save) if save.summary.kind.is_kept() => self.batch.push(save),
                Item::Save(_) => {}
                Item::Counter { key, value, line } => {
                    let old_run = parse_counter(&value).filter(|_| OLD_STREAKS.contains(&&key[..]));
                    if let Some(run) = old_run {
                        streak::merge_old_run(&library.store, run, now);
                    } else if !counters::merge(&library.store, &key, &value) {
                        self.report.damaged_lines.push(line);
                    }
                }
                Item::Damage(line) => self.report.damaged_lines.push(line),
            }
        }
        !self.batch.is_empty()
    }

    /// Once all is read, and the last batch has had its chance to be synced.
    pub fn report(&self, library: &Library) -> Imported {
        let lasts_for_visit = library.outbox.borrow().has_imports();
        Imported { is_cut_off: self.reader.is_cut_off(), lasts_for_visit, ..self.report.clone() }
    }
}
