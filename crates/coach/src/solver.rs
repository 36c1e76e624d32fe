//! Picks the judge and the budget for a board.

use crate::advice::{Advice, Measure, dangers};
use crate::bitboard::count_empty;
use crate::endgame::Endgames;
use crate::expert::Network;
use crate::heuristic::Heuristic;
use crate::home::Home;
use crate::search::{Judge, Memo, Search};
use crate::small::{MOST_POINTS, SmallNetwork, grid};
use crate::teacher::{FIRST_MILESTONE, Teacher};
use game_2048::{Board, Direction, Rank};
use serde::Serialize;
use std::str::FromStr;

/// What a level's effort is multiplied by on a board that is all but lost.
const CRISIS_FACTOR: f32 = 50.0;

/// A greater danger gets a hint no more effort. A person's game may be in danger on every move, and
/// its review asks about them all.
const TEACHING_DANGER: f32 = 0.01;

/// What the effort is multiplied by on 3×3, where the end is never far.
const SMALL_FACTOR: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Quick,
    Normal,
    Deep,
    /// The best move for a person who plays on. The others are the strongest play.
    Teach,
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "quick" => Ok(Self::Quick),
            "normal" => Ok(Self::Normal),
            "deep" => Ok(Self::Deep),
            "teach" => Ok(Self::Teach),
            _ => Err("The level must be quick, normal, deep or teach."),
        }
    }
}

/// A budget counts evaluations. Most go to the boards on which games are lost.
impl Level {
    fn effort(self) -> u32 {
        match self {
            Self::Quick | Self::Teach => 250,
            Self::Normal => 1500,
            Self::Deep => 10_000,
        }
    }

    /// `danger` is the expert's first guess at the chance of losing soon.
    fn expert_budget(self, danger: f32) -> u32 {
        let most = if self == Self::Teach { TEACHING_DANGER } else { 1.0 };
        (self.effort() as f32 * CRISIS_FACTOR * danger.min(most).sqrt()) as u32
    }

    fn heuristic_budget(self, board: &Board) -> u32 {
        let kinds = board.ranks().iter().fold(0u64, |kinds, &rank| kinds | 1 << rank);
        // Tiles from 32 up stay for long, and each different one takes a cell.
        self.effort() << (kinds >> 5).count_ones().saturating_sub(3).min(4)
    }
}

pub struct Solver<'a> {
    teacher: &'a Teacher,
    /// Without it, the teacher and the heuristic stand in.
    pub expert: Option<&'a Network>,
    /// Without it, the heuristic stands in.
    pub small: Option<&'a SmallNetwork>,
    memo: Memo,
    endgames: Endgames,
}

/// The networks that a browser fetches apart from the coach, by their scripts' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Weights {
    #[serde(rename = "expert")]
    Expert,
    #[serde(rename = "coach-3x3")]
    Small,
}

impl<'a> Solver<'a> {
    pub fn new(teacher: &'a Teacher, expert: Option<&'a Network>) -> Self {
        Self { teacher, expert, small: None, memo: Memo::default(), endgames: Endgames::default() }
    }

    /// Those that would judge this board at this level, and are missing.
    pub fn lacks(&self, board: &Board, level: Level) -> Option<Weights> {
        if grid::view(board).is_some() {
            return self.small.is_none().then_some(Weights::Small);
        }
        let is_taught = level == Level::Teach && Teacher::view(board, Home::numbered(0)).is_some();
        (self.expert.is_none() && !is_taught && Network::view(board).is_some())
            .then_some(Weights::Expert)
    }

    pub fn suggest(&mut self, board: &Board, level: Level) -> Advice {
        if level == Level::Teach {
            return self.teach(board, FIRST_MILESTONE);
        }
        self.ask_expert(board, level)
            .or_else(|| {
                Some(self.ask_teacher(board, FIRST_MILESTONE)?.never_deadly(dangers(board)))
            })
            .unwrap_or_else(|| self.ask_heuristic(board, level))
    }

    /// The advice for a person whose game has this goal.
    pub fn teach(&mut self, board: &Board, goal: Rank) -> Advice {
        self.ask_teacher(board, goal)
            .or_else(|| self.ask_expert(board, Level::Teach))
            .unwrap_or_else(|| self.ask_heuristic(board, Level::Teach))
            .for_a_person(board)
    }

    fn ask_heuristic(&mut self, board: &Board, level: Level) -> Advice {
        let budget = level.heuristic_budget(board);
        let values = Search::new(&Heuristic::around(board), &mut self.memo).values(board, budget);
        Advice::new(values, Measure::Tidiness)
    }

    fn ask_expert(&mut self, board: &Board, level: Level) -> Option<Advice> {
        if let Some((small, view)) = self.small.zip(grid::view(board)) {
            let judge = small.counting_from(view);
            let values =
                Search::new(&judge, &mut self.memo).values(&view, SMALL_FACTOR * level.effort());
            return Some(Advice::new(values, Measure::Points { most: MOST_POINTS }));
        }
        let (expert, view) = (self.expert?, Network::view(board)?);
        let mut search = Search::new(expert, &mut self.memo);
        let budget = level.expert_budget(-search.best(&view, 0));
        let searched = search.values(&view, budget);
        let tabled = self.endgames.values(board, expert).unwrap_or_default();
        let values = std::array::from_fn(|way| {
            searched[way].map(|value| tabled[way].unwrap_or(1.0 + value))
        });
        let advice = Advice::new(values, Measure::Survives);
        let odds = (level == Level::Teach).then(|| self.endgames.odds(board, expert)).flatten();
        Some(odds.map_or(advice, |odds| advice.with_exact_odds(odds)))
    }

    /// Every move is searched as deep, since each one's chance is shown.
    fn ask_teacher(&mut self, board: &Board, goal: Rank) -> Option<Advice> {
        let home = Home::of(board);
        let (view, aim) =
            (Teacher::view(board, home)?, self.teacher.aiming(board.top_rank(), goal));
        let depth = match count_empty(view) {
            0..=1 => 3,
            2..=3 => 2,
            _ => 1,
        };
        let mut search = Search::new(&aim, &mut self.memo);
        let seen = aim.slides(&view).map(|after| Some(search.expect(&after?, depth)));
        let values = Direction::ALL.map(|direction| seen[home.seen(direction) as usize]);
        Some(Advice::new(values, Measure::Makes { tile: aim.tile }))
    }
}
