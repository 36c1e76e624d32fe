//! A game: a start, a list of moves, and a cursor into that list.

use crate::board::{Board, Direction, MAX_RANK, Path, Rank, face_value};
use crate::error::{Cause, Result};
use crate::options::{MAX_SEED_BYTES, Options, is_goal, usual_goal};
use crate::rules::{Ending, NewTiles, Rules};
use crate::spawn::{Listed, Spawn, Spawner};

/// The most moves that a game remembers. Past it, the oldest are folded into its start.
pub const MAX_HISTORY: usize = 500_000;
/// The most moves with listed tiles. Their record must fit in the longest text that opens.
pub(crate) const MAX_LISTED: usize = 250_000;
const MOVES_FORGOTTEN_AT_ONCE: usize = 200 * CHECKPOINT_EVERY;
/// A seek replays fewer moves than this.
const CHECKPOINT_EVERY: usize = 250;
const OPENING_TILES: u64 = 2;
/// The largest integer that a JS number holds exactly.
pub const MAX_EXACT: u64 = (1 << 53) - 1;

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

    pub fn is_opening_of(&self, seed: &str) -> bool {
        Self::opening(self.board.cleared(), seed) == *self
    }

    /// `None` if the move changes nothing; else the tile that it added, if the rules add one.
    fn advance(
        &mut self,
        direction: Direction,
        rules: &Rules,
        listed: Option<&Listed>,
        trace: impl FnMut(Path),
    ) -> Option<Option<Spawn>> {
        let points = self.board.slide(direction, trace)?;
        let spawn = match (listed, rules.new_tiles) {
            (Some(&Listed { tile, .. }), _) => {
                self.board.set(tile.index, tile.rank);
                Some(tile)
            }
            (None, NewTiles::Seeded(spawner)) => {
                Some(spawner.spawn(&mut self.board, OPENING_TILES + self.moves))
            }
            (None, NewTiles::None) => None,
        };
        self.score = MAX_EXACT.min(self.score + points);
        self.moves += 1;
        Some(spawn)
    }

    fn step(
        &mut self,
        direction: Direction,
        rules: &Rules,
        listed: Option<&Listed>,
    ) -> Option<Step> {
        let mut paths = Vec::with_capacity(self.board.ranks().len());
        let spawn = self.advance(direction, rules, listed, |path| paths.push(path))?;
        Some(Step { paths, spawn })
    }
}

/// The result that a challenge link asks the player to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Its score.
    pub score: u64,
    /// Whether it was made with help.
    pub assisted: bool,
}

/// What a move did, for a view to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// One for each tile that was on the board.
    pub paths: Vec<Path>,
    /// The tile that appeared. In a puzzle none does.
    pub spawn: Option<Spawn>,
}

/// A game of 2048 with its history.
#[cfg_attr(feature = "web", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: String,
    rules: Rules,
    goal: Rank,
    assisted: bool,
    rival: Option<Rival>,
    history: Vec<Direction>,
    /// For the first moves of `history`, in a game from another program. The seed deals the rest.
    listed: Vec<Listed>,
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

    /// For a game with no move yet.
    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub(crate) fn starting_at(start: Snapshot, options: &Options) -> Result<Self> {
        let goal = options.goal.unwrap_or(usual_goal(start.board.size()));
        if !is_goal(goal) {
            return Err(Cause::BadGoal.error().with(goal));
        }
        if options.seed.len() > MAX_SEED_BYTES {
            return Err(Cause::BadSeed.error());
        }
        if start.board.top_rank() == 0 {
            return Err(Cause::EmptyBoard.error());
        }
        Ok(Self {
            seed: options.seed.clone(),
            rules: Rules::standard(&options.seed),
            goal: goal.trailing_zeros() as Rank,
            assisted: false,
            rival: None,
            history: Vec::new(),
            listed: Vec::new(),
            checkpoints: vec![start],
            now: start,
        })
    }

    /// Whether another program dealt every tile after the opening.
    #[must_use]
    pub fn is_all_listed(&self) -> bool {
        !self.listed.is_empty() && self.listed.len() == self.history.len()
    }

    /// Gives such a game another seed, since its own has dealt nothing yet. Any other stays as it is.
    #[must_use]
    pub fn reseeded(self, seed: &str) -> Self {
        if !self.is_all_listed() {
            return self;
        }
        Self { seed: seed.into(), rules: Rules::standard(seed), ..self }
    }

    /// The same game, before any move or help.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let mut game = Self { now: *self.start(), assisted: false, ..self.clone() };
        game.forget_after(0);
        game
    }

    /// Plays a move, and drops any moves that were undone. `None` if it changes nothing.
    pub fn slide(&mut self, direction: Direction) -> Option<Step> {
        if self.has_met_its_ending() {
            return None;
        }
        let step = self.now.step(direction, &self.rules, None)?;
        self.remember(direction);
        Some(step)
    }

    /// Like `slide`, for a move that nobody watches. `false` if it changes nothing.
    pub(crate) fn play(&mut self, direction: Direction) -> bool {
        let has_moved = !self.has_met_its_ending()
            && self.now.advance(direction, &self.rules, None, |_| {}).is_some();
        if has_moved {
            self.remember(direction);
        }
        has_moved
    }

    /// Plays a move and its tile, after only such moves. `false` if either has no place.
    pub(crate) fn play_listed(&mut self, direction: Direction, listed: Listed) -> bool {
        let is_free = |(after, _): (Board, _)| after.ranks().get(listed.tile.index) == Some(&0);
        let fits = self.board().slid(direction).is_some_and(is_free);
        if fits {
            self.now.advance(direction, &self.rules, Some(&listed), |_| {});
            self.remember(direction);
            self.listed.push(listed);
        }
        fits
    }

    /// Adds the move that was just made to the history.
    fn remember(&mut self, direction: Direction) {
        self.forget_after(self.cursor() - 1);
        self.history.push(direction);
        if self.history.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.now);
        }
        if self.history.len() > MAX_HISTORY {
            self.history.drain(..MOVES_FORGOTTEN_AT_ONCE);
            self.listed.drain(..MOVES_FORGOTTEN_AT_ONCE.min(self.listed.len()));
            self.checkpoints.drain(..MOVES_FORGOTTEN_AT_ONCE / CHECKPOINT_EVERY);
        }
    }

    /// Drops the moves that were undone.
    pub fn forget_undone(&mut self) {
        self.forget_after(self.cursor());
    }

    fn forget_after(&mut self, cursor: usize) {
        self.history.truncate(cursor);
        self.listed.truncate(cursor);
        self.checkpoints.truncate(cursor / CHECKPOINT_EVERY + 1);
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether it is solved or failed, with no new tiles, where another game has a score.
    #[must_use]
    pub fn is_puzzle(&self) -> bool {
        self.rules.is_puzzle()
    }

    /// Whether a new tile follows each move, and no move is the last by rule.
    #[must_use]
    pub fn is_open_ended(&self) -> bool {
        self.rules.is_open_ended()
    }

    /// The tiles that another program dealt, one for each of the first moves.
    #[must_use]
    pub fn listed(&self) -> &[Listed] {
        &self.listed
    }

    /// Whether its score compares with others. Anyone can write a list of kind tiles.
    #[must_use]
    pub fn can_rank(&self) -> bool {
        self.is_open_ended() && self.listed.is_empty()
    }

    /// The moves that a puzzle still allows. `None` in any other game.
    #[must_use]
    pub fn moves_left(&self) -> Option<u64> {
        self.rules.last_move().map(|last_move| last_move - self.moves())
    }

    fn has_met_its_ending(&self) -> bool {
        match self.rules.ending {
            Ending::Open => false,
            Ending::GoalOrMove(last_move) => self.is_won() || self.moves() == last_move,
        }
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
        let direction = *self.history.get(self.cursor())?;
        self.now.step(direction, &self.rules, self.listed.get(self.cursor()))
    }

    /// Shows the game after `cursor` moves of its history, as a replay does.
    pub fn seek(&mut self, cursor: usize) {
        self.now = self.at(cursor);
    }

    /// The board after `cursor` moves of the history, or after all of them if there are fewer.
    #[must_use]
    pub fn board_at(&self, cursor: usize) -> Board {
        self.at(cursor).board
    }

    fn at(&self, cursor: usize) -> Snapshot {
        let cursor = cursor.min(self.history.len());
        let mut moment = self.checkpoints[cursor / CHECKPOINT_EVERY];
        for at in cursor - cursor % CHECKPOINT_EVERY..cursor {
            moment.advance(self.history[at], &self.rules, self.listed.get(at), |_| {});
        }
        moment
    }

    /// Where in the history this game stood as `other` now does, if it ever did.
    #[must_use]
    pub fn cursor_of(&self, other: &Self) -> Option<usize> {
        let cursor = usize::try_from(other.moves().checked_sub(self.start().moves)?).ok()?;
        (self.seed == other.seed && self.at(cursor) == other.now).then_some(cursor)
    }

    /// Records for good that the player had help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether this game is `earlier`, or `earlier` played on.
    #[must_use]
    pub fn continues(&self, earlier: &Self) -> bool {
        self.starts_like(earlier)
            && self.history.starts_with(&earlier.history)
            && self.listed.starts_with(&earlier.listed)
    }

    /// Whether both have the same first board, seed, goal and rules.
    #[must_use]
    pub fn starts_like(&self, other: &Self) -> bool {
        (&self.seed, self.goal, self.rules) == (&other.seed, other.goal, other.rules)
            && self.start() == other.start()
    }

    /// Whether it starts with the two tiles that its seed deals.
    #[must_use]
    pub fn has_dealt_start(&self) -> bool {
        self.start().is_opening_of(&self.seed)
    }

    /// The result to beat, in a game from a challenge link.
    #[must_use]
    pub fn rival(&self) -> Option<Rival> {
        self.rival
    }

    /// Sets the result to beat, which is kept in the record.
    pub fn set_rival(&mut self, rival: Option<Rival>) {
        self.rival = rival;
    }

    pub(crate) fn start(&self) -> &Snapshot {
        &self.checkpoints[0]
    }

    pub(crate) fn now(&self) -> &Snapshot {
        &self.now
    }

    /// The remembered moves, undone ones included.
    #[must_use]
    pub fn history(&self) -> &[Direction] {
        &self.history
    }

    /// How many moves of the history are played.
    #[must_use]
    pub fn cursor(&self) -> usize {
        (self.now.moves - self.start().moves) as usize
    }

    /// The board now.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The sum of all merged tiles so far.
    #[must_use]
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many moves led to this board, forgotten ones included.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.now.moves
    }

    /// The seed, as given.
    #[must_use]
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The winning tile's face value.
    #[must_use]
    pub fn goal(&self) -> u64 {
        face_value(self.goal)
    }

    /// Whether the goal tile has been made. Play may go on.
    #[must_use]
    pub fn is_won(&self) -> bool {
        self.board().top_rank() >= self.goal
    }

    /// Whether no move is left. A puzzle has none once it is solved, or its moves are spent.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.has_met_its_ending() || self.board().is_stuck()
    }

    /// Whether undo, a hint or autoplay was used.
    #[must_use]
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether there is a move to take back.
    #[must_use]
    pub fn can_undo(&self) -> bool {
        self.cursor() > 0
    }

    /// Whether there is a move to play again.
    #[must_use]
    pub fn can_redo(&self) -> bool {
        self.cursor() < self.history.len()
    }
}
