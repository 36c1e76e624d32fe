//! Grades a game move by move. A move is compared with the best from the same board, before the
//! spawn, so luck is never blamed on the player; luck is measured apart.

use crate::chance::spawns;
use crate::episodes::{self, Episode};
use crate::habit;
use crate::lesson::{Grade, Lesson};
use crate::report::{BadLuck, GameReport, TurningPoint, Verdict};
use crate::solver::{Advice, Level, Solver};
use crate::way::Way;
use game_2048::{Board, Direction, MAX_RANK};

/// Of a longer game, only this many last moves are reviewed.
pub const MOST_MOVES: usize = 5000;
/// A spawn that costs this much, against the average of all that could have come, is bad luck.
const BAD_LUCK: f32 = 0.15;

/// A review that is done a few moves at a time.
pub struct Review {
    /// The board before each move, and the last board.
    boards: Vec<Board>,
    moves: Vec<Direction>,
    /// Moves that were given, but are too early to be reviewed.
    skipped: usize,
    /// Moves from before the first board that was given.
    earlier_moves: u64,
    /// One for each board so far.
    advice: Vec<Advice>,
    /// One of each for each move so far.
    verdicts: Vec<Verdict>,
    misfortunes: Vec<f32>,
    /// What random moves would have lost on the same boards.
    random_loss: f32,
}

impl Review {
    /// `boards` has the board before each move, and the last board. `None` if that is not so, or if
    /// a move changes nothing.
    pub fn new(boards: &[Board], moves: &[Direction]) -> Option<Self> {
        let skipped = moves.len().saturating_sub(MOST_MOVES);
        let (boards, moves) = (boards.get(skipped..)?, &moves[skipped..]);
        let is_game = boards.len() == moves.len() + 1
            && boards.iter().all(|board| board.top_rank() <= MAX_RANK)
            && boards.iter().zip(moves).all(|(board, &played)| board.slid(played).is_some());
        is_game.then(|| Self {
            boards: boards.to_vec(),
            moves: moves.to_vec(),
            skipped,
            earlier_moves: 0,
            advice: Vec::new(),
            verdicts: Vec::new(),
            misfortunes: Vec::new(),
            random_loss: 0.0,
        })
    }

    /// From the game's `Transcript`: each board's ranks, then its move unless it is the last.
    pub fn from_turns(size: usize, earlier_moves: u64, turns: &[u8]) -> Option<Self> {
        let mut board = Board::empty(size).ok()?;
        let (cells, mut boards, mut moves) = (size * size, Vec::new(), Vec::new());
        let skipped = (turns.len() / (cells + 1)).saturating_sub(MOST_MOVES);
        for turn in turns.chunks(cells + 1).skip(skipped) {
            turn.get(..cells)?.iter().enumerate().for_each(|(index, &rank)| board.set(index, rank));
            boards.push(board);
            if let Some(&code) = turn.get(cells) {
                moves.push(*Direction::ALL.get(usize::from(code))?);
            }
        }
        Some(Self { skipped, earlier_moves, ..Self::new(&boards, &moves)? })
    }

    /// Judges the next board, and the move that led to it. `false` once there is none.
    pub fn advance(&mut self, solver: &mut Solver, level: Level) -> bool {
        let at = self.advice.len();
        let Some(board) = self.boards.get(at) else { return false };
        self.advice.push(solver.suggest(board, level));
        if let Some(at) = at.checked_sub(1) {
            self.grade(at);
            self.misfortunes.push(self.misfortune(at, solver, level).unwrap_or(0.0));
        }
        true
    }

    pub fn progress(&self) -> f32 {
        self.advice.len() as f32 / self.boards.len() as f32
    }

    fn number(&self, at: usize) -> u64 {
        self.earlier_moves + (self.skipped + at + 1) as u64
    }

    fn lesson(&self, at: usize) -> Lesson {
        Lesson::new(&self.boards[at], self.advice[at])
    }

    fn grade(&mut self, at: usize) {
        let (lesson, played) = (self.lesson(at), self.moves[at]);
        let losses = Direction::ALL.map(|direction| lesson.loss(direction));
        let legal = || losses.iter().flatten();
        self.random_loss += legal().sum::<f32>() / legal().count() as f32;
        let choice = lesson.choice(played, None).expect("`new` saw that the move is legal");
        self.verdicts.push(Verdict {
            number: self.number(at),
            played: Way(played),
            best: Way(self.advice[at].best().unwrap_or(played)),
            grade: choice.grade,
            loss: losses[played as usize].unwrap_or(0.0),
            reason: choice.reason,
            versus: choice.versus,
        });
    }

    /// The cell of the tile that followed a move. A puzzle has none.
    fn spawn(&self, at: usize) -> Option<usize> {
        let (after, _) = self.boards[at].slid(self.moves[at])?;
        let mut cells = after.ranks().iter().zip(self.boards[at + 1].ranks());
        cells.position(|(&slid, &next)| slid == 0 && next != 0)
    }

    /// The share of the board's worth that the spawn took away, if that was bad luck.
    fn misfortune(&self, at: usize, solver: &mut Solver, level: Level) -> Option<f32> {
        let (next, (after, _)) = (self.advice[at + 1], self.boards[at].slid(self.moves[at])?);
        let lost = |expected| Some(next.share_lost(expected, next.worth()));
        // The move's own value is near the average, and spares most boards the search for it.
        lost(self.advice[at].value(self.moves[at])?).filter(|&lost| lost >= BAD_LUCK / 2.0)?;
        self.spawn(at)?;
        let worths =
            spawns(&after).map(|(b, odds)| odds as f32 * solver.suggest(&b, level).worth());
        lost(worths.sum()).filter(|&lost| lost >= BAD_LUCK)
    }

    /// Covers the moves that have been judged so far.
    pub fn report(&self) -> GameReport {
        let losses: Vec<_> = self.verdicts.iter().map(|verdict| verdict.loss).collect();
        let wasted = losses.iter().sum::<f32>() / self.random_loss.max(f32::MIN_POSITIVE);
        let slips = self.verdicts.iter().filter(|verdict| verdict.grade > Grade::Good);
        let episodes = episodes::worst(&losses, &self.misfortunes);
        GameReport {
            accuracy: (100.0 * (1.0 - wasted).max(0.0)).round() as u8,
            rough: self.advice.iter().any(Advice::is_rough),
            first_cursor: self.skipped,
            moves: self.verdicts.clone(),
            outlook: self.advice.iter().map(Advice::outlook).collect(),
            turning_points: episodes.iter().map(|episode| self.turning_point(episode)).collect(),
            habit: habit::costliest(slips.map(|verdict| (&verdict.reason, verdict.loss))),
        }
    }

    fn turning_point(&self, episode: &Episode) -> TurningPoint {
        let at = episode.first;
        let (lesson, Verdict { played, best, .. }) = (self.lesson(at), &self.verdicts[at]);
        let luck = self.spawn(at).filter(|_| episode.is_luck).map(|index| BadLuck {
            cells: self.boards[at + 1].values().collect(),
            index,
            ends_game: self.boards[at + 1].is_stuck(),
            can_retry: lesson.has_way_out(played.0),
        });
        TurningPoint {
            number: self.number(at),
            cursor: self.skipped + at,
            last_number: self.number(episode.last),
            cells: self.boards[at].values().collect(),
            played: *played,
            best: *best,
            choices: lesson.choices(Some(played.0)),
            luck,
        }
    }
}
