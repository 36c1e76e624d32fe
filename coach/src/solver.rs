//! Picks the judge and the budget for a board.

use crate::endgame::{Endgames, Odds};
use crate::expert::Network;
use crate::heuristic::{Heuristic, TIDY_VALUE};
use crate::home::{Home, unseats};
use crate::search::{Memo, Search};
use crate::teacher::Teacher;
use game_2048::{Board, Direction};
use std::str::FromStr;

const TEACHER_BUDGET: u32 = 1500;
/// What a level's effort is multiplied by on a board that is all but lost.
const CRISIS_FACTOR: f32 = 50.0;
/// A search that loses under this share of the games that exact play loses has seen a way out of the
/// block, some moves ahead. The odds of holding on would then mislead.
const WAY_OUT: f32 = 0.4;
/// For a person, a move that unseats the top tile must be better by this share to be advised.
const UNSEATING_TOLL: f32 = 0.02;

/// What a judge's values mean.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Scale {
    /// About what the best of boards is worth.
    full: f32,
    /// Losses are shares of at least this: a lost game has little left to lose.
    least_stake: f32,
}

const TEACHER_SCALE: Scale = Scale { full: 25_000.0, least_stake: 15_000.0 };
const EXPERT_SCALE: Scale = Scale { full: 1.0, least_stake: 0.1 };
const HEURISTIC_SCALE: Scale = Scale { full: TIDY_VALUE, least_stake: 40_000.0 };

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
            // A review asks at `Teach` about every move of a game.
            Self::Quick | Self::Teach => 250,
            Self::Normal => 1500,
            Self::Deep => 10_000,
        }
    }

    /// `danger` is the expert's first guess at the chance of losing soon.
    fn expert_budget(self, danger: f32) -> u32 {
        (self.effort() as f32 * CRISIS_FACTOR * danger.sqrt()) as u32
    }

    fn heuristic_budget(self, board: &Board) -> u32 {
        let kinds = board.ranks().iter().fold(0u64, |kinds, &rank| kinds | 1 << rank);
        // Tiles from 32 up stay for long, and each different one takes a cell.
        self.effort() << (kinds >> 5).count_ones().saturating_sub(3).min(4)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// In the order of `Direction::ALL`; `None` for a move that changes nothing.
    values: [Option<f32>; 4],
    scale: Scale,
    odds: Option<Odds>,
}

impl Advice {
    /// What exact play gives, if the board is an endgame.
    pub fn odds(&self) -> Option<Odds> {
        self.odds
    }

    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The first of the highest.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter(|&direction| self.value(direction).is_some());
        legal.reduce(|best, next| if self.value(next) > self.value(best) { next } else { best })
    }

    /// What the board is worth: 0 once the game is over.
    pub(crate) fn worth(&self) -> f32 {
        self.best().and_then(|best| self.value(best)).unwrap_or(0.0)
    }

    /// The board's worth from 0 to 1.
    pub(crate) fn outlook(&self) -> f32 {
        (self.worth() / self.scale.full).min(1.0)
    }

    /// How far `has` falls short of `had`, from 0 to 1.
    pub(crate) fn share_lost(&self, had: f32, has: f32) -> f32 {
        ((had - has) / had.max(self.scale.least_stake)).max(0.0)
    }

    /// The values come from the heuristic, which orders moves but does not measure them.
    pub(crate) fn is_rough(&self) -> bool {
        self.scale == HEURISTIC_SCALE
    }

    /// Exact play ranks the moves that hold the block, and the search says what the best of them is
    /// worth. So the block is given up only if the search prefers that to every move that holds it.
    fn with_exact_odds(mut self, odds: Odds) -> Self {
        let holding = || self.values.into_iter().zip(odds.chances).filter_map(|(v, c)| v.zip(c));
        let worth = holding().map(|(value, _)| value).fold(0.0, f32::max);
        let most = holding().map(|(_, chance)| chance).fold(0.0, f32::max);
        if 1.0 - worth < WAY_OUT * (1.0 - most) {
            return self;
        }
        for (value, chance) in self.values.iter_mut().zip(odds.chances) {
            *value = chance.map(|chance| worth * (chance / most)).or(*value);
        }
        Self { odds: Some(odds), ..self }
    }

    fn preferring_the_corner(mut self, board: &Board) -> Self {
        for (direction, value) in Direction::ALL.into_iter().zip(&mut self.values) {
            if board.slid(direction).is_some_and(|(after, _)| unseats(board, &after)) {
                *value = value.map(|value| value * (1.0 - UNSEATING_TOLL));
            }
        }
        self
    }
}

pub struct Solver<'a> {
    network: &'a Network,
    teacher: &'a Teacher,
    memo: Memo,
    endgames: Endgames,
}

impl<'a> Solver<'a> {
    pub fn new(network: &'a Network, teacher: &'a Teacher) -> Self {
        Self { network, teacher, memo: Memo::default(), endgames: Endgames::default() }
    }

    pub fn suggest(&mut self, board: &Board, level: Level) -> Advice {
        let is_for_a_person = level == Level::Teach;
        let taught = if is_for_a_person { self.ask_teacher(board) } else { None };
        let advice = taught
            .or_else(|| self.ask_expert(board, level))
            .unwrap_or_else(|| self.ask_heuristic(board, level));
        if is_for_a_person { advice.preferring_the_corner(board) } else { advice }
    }

    fn ask_heuristic(&mut self, board: &Board, level: Level) -> Advice {
        let budget = level.heuristic_budget(board);
        let values = Search::new(&Heuristic::around(board), &mut self.memo).values(board, budget);
        Advice { values, scale: HEURISTIC_SCALE, odds: None }
    }

    fn ask_expert(&mut self, board: &Board, level: Level) -> Option<Advice> {
        let (view, mut search) = (Network::view(board)?, Search::new(self.network, &mut self.memo));
        let budget = level.expert_budget(-search.best(&view, 0));
        // The chance of getting through.
        let values = search.values(&view, budget).map(|value| Some(1.0 + value?));
        let advice = Advice { values, scale: EXPERT_SCALE, odds: None };
        let odds = self.endgames.odds(board, &self.network.slides);
        Some(odds.map_or(advice, |odds| advice.with_exact_odds(odds)))
    }

    fn ask_teacher(&mut self, board: &Board) -> Option<Advice> {
        let home = Home::of(board);
        let view = Teacher::view(board, home)?;
        let seen = Search::new(self.teacher, &mut self.memo).values(&view, TEACHER_BUDGET);
        let values = Direction::ALL.map(|direction| seen[home.seen(direction) as usize]);
        Some(Advice { values, scale: TEACHER_SCALE, odds: None })
    }
}
