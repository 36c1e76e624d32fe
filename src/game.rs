//! A game: a start, a list of moves, and a cursor into that list.

use crate::board::{Board, Direction, MAX_RANK, Path, Rank, face_value};
use crate::error::{Cause, Result};
use crate::spawn::{Spawn, Spawner};
use crate::text::decimal;

/// The most moves that a game remembers. Past it, the oldest are folded into its start.
pub const MAX_HISTORY: usize = 500_000;
const MOVES_FORGOTTEN_AT_ONCE: usize = 200 * CHECKPOINT_EVERY;
/// A seek replays fewer moves than this.
const CHECKPOINT_EVERY: usize = 250;
const OPENING_TILES: u64 = 2;
const MAX_SEED_BYTES: usize = 4096;
/// The largest integer that a JS number holds exactly.
pub(crate) const MAX_EXACT: u64 = (1 << 53) - 1;

/// What a game needs besides its board.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Decides the new tiles. Any text of at most 4,096 bytes.
    pub seed: String,
    /// The winning tile: by default 2048, or 256 on 3×3.
    pub goal: Option<u64>,
}

impl Options {
    /// This seed, and the usual goal.
    #[must_use]
    pub fn seeded(seed: &str) -> Self {
        Self { seed: seed.into(), goal: None }
    }
}

/// A moment of a game. With the seed, it decides everything that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

impl Snapshot {
    /// An empty `board` with the seed's first tiles.
    pub fn opening(mut board: Board, seed: &str) -> Self {
        let spawner = Spawner::new(seed);
        for number in 0..OPENING_TILES {
            spawner.spawn(&mut board, number);
        }
        Self { board, score: 0, moves: 0 }
    }

    fn advance(
        &mut self,
        direction: Direction,
        spawner: Option<Spawner>,
        paths: Option<&mut Vec<Path>>,
    ) -> Option<Spawn> {
        let gain = self.board.slide(direction, paths)?;
        let spawn = match spawner {
            Some(spawner) => spawner.spawn(&mut self.board, OPENING_TILES + self.moves),
            None => Spawn { index: 0, rank: 0 },
        };
        self.score = MAX_EXACT.min(self.score + gain);
        self.moves += 1;
        Some(spawn)
    }
}

/// The result that a challenge link asks the player to beat. With no challenge, its score is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rival {
    pub score: u64,
    pub assisted: bool,
}

/// What a move did, for a view to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// One for each tile that was on the board.
    pub paths: Vec<Path>,
    /// The tile that appeared. In a puzzle none does, and its rank is 0.
    pub spawn: Spawn,
}

/// A game of 2048 with its history.
#[cfg_attr(feature = "web", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Box<Parts>);

/// Behind a pointer, since games are handed on by value all the time.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    seed: String,
    spawner: Spawner,
    goal: Rank,
    assisted: bool,
    rival: Rival,
    /// In a puzzle, the number of the last move that it allows; else 0.
    last_move: u64,
    history: Vec<Direction>,
    /// The start, then the game after every `CHECKPOINT_EVERY` moves of `history`.
    checkpoints: Vec<Snapshot>,
    now: Snapshot,
}

impl Game {
    /// A game with two opening tiles. `size` must be one of [`SIZES`](crate::SIZES).
    pub fn new(size: usize, options: &Options) -> Result<Self> {
        Self::starting_at(Snapshot::opening(Board::empty(size)?, &options.seed), options)
    }

    /// A game that starts from `board`, which needs a tile, with no score.
    pub fn from_board(board: Board, options: &Options) -> Result<Self> {
        // `Board::set` takes any rank, so the tiles are checked again.
        let values = board.ranks().iter().map(|&rank| face_value(rank.min(MAX_RANK + 1)));
        let board = Board::from_values(&values.collect::<Vec<_>>())?;
        Self::starting_at(Snapshot { board, score: 0, moves: 0 }, options)
    }

    /// This board as a game with no new tiles, which ends with `goal` or its `last_move`.
    pub(crate) fn puzzle(&self, goal: u64, last_move: u64) -> Self {
        let start = Snapshot { board: *self.board(), score: 0, moves: 0 };
        let mut game = Self::unchecked(start, "", goal);
        game.set_last_move(last_move);
        game
    }

    pub(crate) fn set_last_move(&mut self, last_move: u64) {
        self.0.last_move = last_move;
    }

    pub(crate) fn starting_at(start: Snapshot, options: &Options) -> Result<Self> {
        let goal = options.goal.unwrap_or(if start.board.size() == 3 { 256 } else { 2048 });
        if !goal.is_power_of_two() || goal < 8 || goal > face_value(MAX_RANK) {
            return Err(Cause::BadGoal.error().with(&decimal(goal)));
        }
        if options.seed.len() > MAX_SEED_BYTES {
            return Err(Cause::BadSeed.error());
        }
        if start.board.top_rank() == 0 {
            return Err(Cause::EmptyBoard.error());
        }
        Ok(Self::unchecked(start, &options.seed, goal))
    }

    fn unchecked(start: Snapshot, seed: &str, goal: u64) -> Self {
        Self(Box::new(Parts {
            seed: seed.into(),
            spawner: Spawner::new(seed),
            goal: goal.trailing_zeros() as Rank,
            assisted: false,
            rival: Rival::default(),
            last_move: 0,
            history: Vec::new(),
            checkpoints: vec![start],
            now: start,
        }))
    }

    /// The same game, before any move or help.
    pub(crate) fn restarted(&self) -> Self {
        let mut game = self.clone();
        (game.0.now, game.0.assisted) = (*self.start(), false);
        game.forget_after(0);
        game
    }

    /// Plays a move, and drops any moves that were undone. `None` if it changes nothing.
    pub fn slide(&mut self, direction: Direction) -> Option<Step> {
        let mut paths = Vec::with_capacity(self.board().ranks().len());
        let spawn = self.play(direction, Some(&mut paths))?;
        Some(Step { paths, spawn })
    }

    pub(crate) fn play(
        &mut self,
        direction: Direction,
        paths: Option<&mut Vec<Path>>,
    ) -> Option<Spawn> {
        if self.is_puzzle_over() {
            return None;
        }
        let (cursor, new_tiles) = (self.cursor(), self.new_tiles());
        let spawn = self.0.now.advance(direction, new_tiles, paths)?;
        self.forget_after(cursor);
        self.0.history.push(direction);
        if self.0.history.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.0.checkpoints.push(self.0.now);
        }
        if self.0.history.len() > MAX_HISTORY {
            drop_front(&mut self.0.history, MOVES_FORGOTTEN_AT_ONCE);
            drop_front(&mut self.0.checkpoints, MOVES_FORGOTTEN_AT_ONCE / CHECKPOINT_EVERY);
        }
        Some(spawn)
    }

    fn forget_after(&mut self, cursor: usize) {
        self.0.history.truncate(cursor);
        self.0.checkpoints.truncate(cursor / CHECKPOINT_EVERY + 1);
    }

    fn new_tiles(&self) -> Option<Spawner> {
        (!self.is_puzzle()).then_some(self.0.spawner)
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.0.last_move > 0
    }

    /// Only a puzzle has a limit.
    pub(crate) fn moves_left(&self) -> Option<u64> {
        self.is_puzzle().then(|| self.0.last_move - self.moves())
    }

    fn is_puzzle_over(&self) -> bool {
        self.moves_left().is_some_and(|left| left == 0 || self.is_won())
    }

    /// Takes a move back and marks the game as assisted. `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.seek(self.cursor() - 1);
            self.mark_assisted();
        }
        possible
    }

    /// Plays the move that was last taken back. `None` if there is none.
    pub fn redo(&mut self) -> Option<Step> {
        let direction = *self.0.history.get(self.cursor())?;
        let (mut paths, new_tiles) = (Vec::new(), self.new_tiles());
        let spawn = self.0.now.advance(direction, new_tiles, Some(&mut paths))?;
        Some(Step { paths, spawn })
    }

    /// Shows the game after `cursor` moves of its history, as a replay does.
    pub fn seek(&mut self, cursor: usize) {
        self.0.now = self.at(cursor);
    }

    pub(crate) fn at(&self, cursor: usize) -> Snapshot {
        let cursor = cursor.min(self.0.history.len());
        let mut moment = self.0.checkpoints[cursor / CHECKPOINT_EVERY];
        for &direction in &self.0.history[cursor - cursor % CHECKPOINT_EVERY..cursor] {
            moment.advance(direction, self.new_tiles(), None);
        }
        moment
    }

    /// Where in the history this game stood as `other` now does, if it ever did.
    pub(crate) fn cursor_of(&self, other: &Self) -> Option<usize> {
        let cursor = usize::try_from(other.moves().checked_sub(self.start().moves)?).ok()?;
        (self.0.spawner == other.0.spawner && self.at(cursor) == other.0.now).then_some(cursor)
    }

    /// Whether the goal tile was already there this many moves ago.
    pub(crate) fn was_won(&self, moves_ago: usize) -> bool {
        let cursor = self.cursor().checked_sub(moves_ago);
        cursor.is_some_and(|cursor| self.at(cursor).board.top_rank() >= self.0.goal)
    }

    /// Records for good that the player had help.
    pub fn mark_assisted(&mut self) {
        self.0.assisted = true;
    }

    /// Whether this game is `earlier`, or `earlier` played on.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.starts_like(earlier) && self.0.history.starts_with(&earlier.0.history)
    }

    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        (self.0.spawner, self.0.goal, self.0.last_move)
            == (other.0.spawner, other.0.goal, other.0.last_move)
            && self.start() == other.start()
    }

    pub(crate) fn rival(&self) -> Rival {
        self.0.rival
    }

    pub(crate) fn set_rival(&mut self, rival: Rival) {
        self.0.rival = rival;
    }

    pub(crate) fn start(&self) -> &Snapshot {
        &self.0.checkpoints[0]
    }

    pub(crate) fn now(&self) -> &Snapshot {
        &self.0.now
    }

    /// The remembered moves, undone ones included.
    #[must_use]
    pub fn history(&self) -> &[Direction] {
        &self.0.history
    }

    /// How many moves of the history are played.
    #[must_use]
    pub fn cursor(&self) -> usize {
        (self.0.now.moves - self.start().moves) as usize
    }

    /// The board now.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.0.now.board
    }

    /// The sum of all merged tiles so far.
    #[must_use]
    pub fn score(&self) -> u64 {
        self.0.now.score
    }

    /// How many moves led to this board, forgotten ones included.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.0.now.moves
    }

    /// The seed, as given.
    #[must_use]
    pub fn seed(&self) -> &str {
        &self.0.seed
    }

    /// The winning tile's face value.
    #[must_use]
    pub fn goal(&self) -> u64 {
        face_value(self.0.goal)
    }

    /// Whether the goal tile has been made. Play may go on.
    #[must_use]
    pub fn is_won(&self) -> bool {
        self.board().top_rank() >= self.0.goal
    }

    /// Whether no move is left. A puzzle has none once it is solved, or its moves are spent.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.is_puzzle_over() || self.board().is_stuck()
    }

    /// Whether undo, a hint or autoplay was used.
    #[must_use]
    pub fn is_assisted(&self) -> bool {
        self.0.assisted
    }

    /// Whether there is a move to take back.
    #[must_use]
    pub fn can_undo(&self) -> bool {
        self.cursor() > 0
    }

    /// Whether there is a move to play again.
    #[must_use]
    pub fn can_redo(&self) -> bool {
        self.cursor() < self.0.history.len()
    }
}

fn drop_front<T: Copy>(items: &mut Vec<T>, count: usize) {
    items.copy_within(count.., 0);
    items.truncate(items.len() - count);
}
