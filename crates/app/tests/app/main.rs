//! The app's tests, as one program.

mod attributes;
mod coach_questions;
mod common;
mod daily;
mod export_and_import;
mod figures;
mod fuzz;
mod identity;
mod links;
mod migration;
mod other_programs;
mod past_games;
mod playing;
mod puzzles;
mod random_commands;
mod replays;
mod serious_play;
mod skins;
mod slots_and_tabs;
mod starting;
mod today;
mod visits;
