//! A simulated person, and the games that they play.

use crate::school::School;
use fastrand::Rng;
use game_2048::{Board, Direction};
use game_2048_coach::bitboard::{Afterstate, Bitboard, Slides, count_empty, ranks, spawn_spots};
use game_2048_coach::home::Home;

#[derive(Clone, Copy)]
pub struct Pupil<'a> {
    pub slides: &'a Slides,
    pub school: School,
    /// How often they take their second choice.
    pub slips: f32,
}

pub struct PlayedGame {
    /// The board before each move, and the last board.
    pub boards: Vec<Board>,
    pub moves: Vec<Direction>,
    pub score: u32,
}

pub fn opening(rng: &mut Rng) -> Bitboard {
    random_spawn(random_spawn(0, rng), rng)
}

impl<'a> Pupil<'a> {
    pub fn new(slides: &'a Slides, school: School) -> Self {
        Self { slides, school, slips: 0.03 }
    }

    /// Their move on a board that is seen from their home. `None` if there is none.
    pub fn choose(&self, board: Bitboard, rng: &mut Rng) -> Option<(Direction, Afterstate)> {
        self.choose_among(board, |_| true, rng)
    }

    fn choose_among(
        &self,
        board: Bitboard,
        is_allowed: impl Fn(Direction) -> bool,
        rng: &mut Rng,
    ) -> Option<(Direction, Afterstate)> {
        let (mut first, mut second) = (None, None);
        for (direction, after) in Direction::ALL.into_iter().zip(self.slides.all(board)) {
            if after.board == board || !is_allowed(direction) {
                continue;
            }
            let liking = self.school.liking(self.slides, direction, after, rng);
            let beats = |other: Option<(f64, _)>| other.is_none_or(|(other, _)| liking > other);
            if beats(first) {
                second = first.replace((liking, (direction, after)));
            } else if beats(second) {
                second = Some((liking, (direction, after)));
            }
        }
        second.filter(|_| rng.f32() < self.slips).or(first).map(|(_, choice)| choice)
    }

    /// The points that they score alone, from a slide to the end of the game.
    pub fn play_out(&self, after: Afterstate, rng: &mut Rng) -> u32 {
        let next = |after: &Afterstate| Some(self.choose(random_spawn(after.board, rng), rng)?.1);
        std::iter::successors(Some(after), next).map(|after| after.gain).sum()
    }

    /// A whole game. Wherever `advise` names any legal moves, they choose among those.
    pub fn play<Moves: IntoIterator<Item = Direction>>(
        &self,
        home: Home,
        rng: &mut Rng,
        mut advise: impl FnMut(&Board, &mut Rng) -> Moves,
    ) -> PlayedGame {
        let mut game = PlayedGame { boards: Vec::new(), moves: Vec::new(), score: 0 };
        let (mut view, mut board) = (opening(rng), Board::empty(4).expect("4 is a size"));
        loop {
            for (at, rank) in ranks(view).into_iter().enumerate() {
                board.set(home.cell(4, at / 4, at % 4), rank);
            }
            game.boards.push(board);
            let Some((own, _)) = self.choose(view, rng) else { return game };
            let advised: Vec<_> =
                advise(&board, rng).into_iter().map(|way| home.seen(way)).collect();
            let seen = match advised.contains(&own) {
                true => own,
                false => self
                    .choose_among(view, |way| advised.contains(&way), rng)
                    .map_or(own, |(way, _)| way),
            };
            game.moves.extend(Direction::ALL.into_iter().find(|&real| home.seen(real) == seen));
            let after = self.slides.all(view)[seen as usize];
            game.score += after.gain;
            view = random_spawn(after.board, rng);
        }
    }
}

/// Any legal move, each as likely as the next.
pub fn random_move(board: &Board, rng: &mut Rng) -> Option<Direction> {
    let legal: Vec<_> =
        Direction::ALL.into_iter().filter(|&way| board.slid(way).is_some()).collect();
    rng.choice(legal)
}

/// Adds a tile as the game does.
pub fn random_spawn(board: Bitboard, rng: &mut Rng) -> Bitboard {
    let two = spawn_spots(board).nth(rng.u32(..count_empty(board)) as usize).unwrap_or(0);
    board | two << u32::from(rng.u32(..10) == 0)
}
