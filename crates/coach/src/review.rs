//! Grades a game move by move. A move is compared with the best from the same board, before the
//! spawn, so luck is never blamed on the player; luck is measured apart.

use crate::advice::{Advice, Measure};
use crate::cards::{self, Candidate};
use crate::chance::{percent, spawns};
use crate::chart;
use crate::choices::{Choices, Grade, INACCURACY, MISTAKE};
use crate::diagnosis::{self, Turn, diagnose};
use crate::exercise::Exercise;
use crate::report::{BadLuck, Diagnosis, GameReport, Stretch, TurningPoint, Verdict};
use crate::solver::{Level, Solver, Weights};
use crate::teacher::FIRST_MILESTONE;
use crate::transcript::Transcript;
use crate::way::Way;
use game_2048::{Board, Direction};
use std::ops::Range;

/// What happens more often than this is not bad luck.
const UNLUCKY: u8 = 50;
/// With fewer choices of the player's own, an accuracy would mean nothing.
const LEAST_CHOICES: usize = 10;

/// A review that is done a few moves at a time.
pub struct Review {
    game: Transcript,
    /// One for each board so far.
    advice: Vec<Advice>,
    /// One of each for each move so far.
    verdicts: Vec<Verdict>,
    /// After a good move, if the new tile was bad luck, the percentage of new tiles that are as bad.
    misfortunes: Vec<Option<u8>>,
    /// What random moves would have lost where the player chose.
    random_loss: f32,
}

impl Review {
    pub fn new(game: Transcript) -> Self {
        let (advice, verdicts, misfortunes) = Default::default();
        Self { game, advice, verdicts, misfortunes, random_loss: 0.0 }
    }

    /// The weights that some board of the game is for, if they are missing.
    pub fn lacks(&self, solver: &Solver) -> Option<Weights> {
        self.game.boards.iter().find_map(|board| solver.lacks(board, Level::Teach))
    }

    /// Judges the next board, and the move that led to it. `false` once there is none.
    pub fn advance(&mut self, solver: &mut Solver) -> bool {
        let at = self.advice.len();
        let Some(board) = self.game.boards.get(at) else { return false };
        self.advice.push(solver.teach(board, self.game.goal));
        if let Some(at) = at.checked_sub(1) {
            self.grade(at);
            self.misfortunes.push(self.misfortune(at, solver));
        }
        true
    }

    pub fn progress(&self) -> f32 {
        self.advice.len() as f32 / self.game.boards.len() as f32
    }

    fn choices(&self, at: usize) -> Choices {
        Choices::new(&self.game.boards[at], self.advice[at])
    }

    fn grade(&mut self, at: usize) {
        let (choices, played) = (self.choices(at), self.game.moves[at]);
        let choice = choices.choice(played, None).expect("a transcript's moves are legal");
        let verdict = Verdict {
            number: self.game.number(at),
            played: Way(played),
            best: Way(self.advice[at].best().unwrap_or(played)),
            grade: choice.grade,
            loss: choices.loss(played).unwrap_or(0.0),
            why: choice.why,
            by_autoplay: self.game.by_autoplay[at],
        };
        if verdict.by_autoplay {
            // The expert needs no corner, and a person's standard does not apply to it.
            let grade = verdict.grade.min(Grade::Good);
            return self.verdicts.push(Verdict { grade, loss: 0.0, why: None, ..verdict });
        }
        let losses: Vec<_> = Direction::ALL.iter().filter_map(|&way| choices.loss(way)).collect();
        self.random_loss += losses.iter().sum::<f32>() / losses.len() as f32;
        self.verdicts.push(verdict);
    }

    fn misfortune(&self, at: usize, solver: &mut Solver) -> Option<u8> {
        let (verdict, next) = (&self.verdicts[at], self.advice[at + 1]);
        let ends_game = self.game.boards[at + 1].is_stuck();
        let hurts = |had| ends_game || next.loss(had, next.outlook()) >= MISTAKE;
        let is_blameless = verdict.grade <= Grade::Good && !verdict.by_autoplay;
        let had = self.advice[at].figure(self.game.moves[at]).filter(|_| is_blameless)?;
        // Making the tile starts a new figure, which is no drop.
        let is_comparable = ends_game || next.measure() == self.advice[at].measure();
        self.game.spawn(at).filter(|_| is_comparable && hurts(had))?;
        let after = self.game.after(at);
        let as_bad = spawns(&after).filter(|(board, _)| {
            let outlook = solver.teach(board, self.game.goal).outlook();
            if ends_game {
                board.is_stuck()
            } else {
                next.loss(outlook, next.outlook()) < INACCURACY
            }
        });
        Some(percent(as_bad.map(|(_, chance)| chance).sum())).filter(|&share| share <= UNLUCKY)
    }

    fn candidate(&self, at: usize) -> Option<Candidate> {
        let (verdict, advice, next) = (&self.verdicts[at], self.advice[at], self.advice[at + 1]);
        let is_luck = self.misfortunes[at].is_some();
        (is_luck || verdict.grade > Grade::Good).then(|| {
            let ends_game = self.game.boards[at + 1].is_stuck();
            let own = advice.figure(verdict.played.0).unwrap_or(0.0);
            let is_comparable = ends_game || next.measure() == advice.measure();
            let drop = advice.outlook() - if is_comparable { next.outlook() } else { own };
            let cost = drop.max(advice.outlook() - own);
            let (choices, played) = (self.choices(at), verdict.played.0);
            let is_avoidable_end = ends_game && (!is_luck || choices.has_way_out(played));
            let is_endgame_slip = !is_luck && advice.odds().is_some();
            Candidate { at, drop, cost, is_luck, is_avoidable_end, is_endgame_slip }
        })
    }

    fn accuracy(&self) -> Option<u8> {
        let is_choice = |verdict: &&Verdict| !verdict.by_autoplay && verdict.grade != Grade::Forced;
        let losses: Vec<_> = self.verdicts.iter().filter(is_choice).map(|v| v.loss).collect();
        let wasted = losses.iter().sum::<f32>() / self.random_loss;
        (!self.is_rough() && losses.len() >= LEAST_CHOICES && self.random_loss > 0.0)
            .then(|| (100.0 * (1.0 - wasted).max(0.0)).round() as u8)
    }

    fn is_rough(&self) -> bool {
        self.advice.iter().any(|advice| advice.measure() == Measure::Tidiness)
    }

    /// The teacher's figure is of a far better player than one who has not made 2048.
    fn is_beginners(&self) -> bool {
        let is_taught = |advice: &Advice| matches!(advice.measure(), Measure::Makes { .. });
        self.advice.iter().all(is_taught)
            && self.boards().iter().all(|board| board.top_rank() < FIRST_MILESTONE)
    }

    /// Those that have been judged.
    fn boards(&self) -> &[Board] {
        &self.game.boards[..self.advice.len()]
    }

    fn diagnosis(&self) -> Option<Diagnosis> {
        self.boards().last().filter(|board| board.is_stuck())?;
        let recent = self.verdicts.iter().enumerate().rev().take(diagnosis::WINDOW);
        let turns: Vec<_> = recent
            .filter(|(_, verdict)| !verdict.by_autoplay)
            .map(|(at, verdict)| Turn { at, choices: self.choices(at), verdict })
            .collect();
        let (at, habit) = diagnose(&turns, self.boards())?;
        Some(Diagnosis { habit, point: self.turning_point(at) })
    }

    fn exercises(&self, mut slips: Vec<usize>) -> Vec<(u64, Exercise)> {
        slips.sort_by(|&a, &b| self.verdicts[b].loss.total_cmp(&self.verdicts[a].loss));
        let posed = slips.into_iter().filter(|&at| self.choices(at).is_worth_solving());
        posed.map(|at| (self.game.number(at), self.exercise(at))).collect()
    }

    fn exercise(&self, at: usize) -> Exercise {
        Exercise::new(&self.game.boards[at], &self.choices(at), self.game.moves[at])
    }

    /// Covers the moves that have been judged so far.
    pub fn report(&self) -> GameReport {
        let moves = self.verdicts.len();
        let candidates =
            |moves: Range<usize>| moves.filter_map(|at| self.candidate(at)).collect::<Vec<_>>();
        // What a steady player would have lost on the way to 4096 is no news to one who got there.
        let taught = self
            .advice
            .iter()
            .rposition(|advice| matches!(advice.measure(), Measure::Makes { .. }));
        let late =
            Some(candidates(taught.map_or(0, |at| at + 1)..moves)).filter(|late| !late.is_empty());
        let cards = cards::pick(late.unwrap_or_else(|| candidates(0..moves)), moves);
        let (outlook, stretches, cornerless) = match self.is_beginners() {
            true => {
                let stretch = Stretch { from: 0, measure: chart::ROOM };
                (chart::room(self.boards()), vec![stretch], chart::cornerless(self.boards()))
            }
            false => {
                let outlook = self.advice.iter().map(Advice::outlook).collect();
                (outlook, chart::stretches(&self.advice), Vec::new())
            }
        };
        let slips: Vec<_> =
            (0..moves).filter(|&at| self.verdicts[at].grade >= Grade::Mistake).collect();
        GameReport {
            accuracy: self.accuracy(),
            rough: self.is_rough(),
            moves: self.verdicts.clone(),
            outlook,
            stretches,
            cornerless,
            milestones: chart::milestones(self.boards()),
            turning_points: cards.iter().map(|card| self.turning_point(card.at)).collect(),
            diagnosis: self.diagnosis(),
            exercises: self.exercises(slips.clone()),
            slips,
        }
    }

    fn turning_point(&self, at: usize) -> TurningPoint {
        let (choices, Verdict { played, .. }) = (self.choices(at), &self.verdicts[at]);
        let next = &self.game.boards[at + 1];
        let luck = self.misfortunes[at].zip(self.game.spawn(at)).map(|(percent, index)| BadLuck {
            cells: next.values().collect(),
            index,
            percent,
            ends_game: next.is_stuck(),
            can_retry: choices.has_way_out(played.0),
        });
        TurningPoint {
            number: self.game.number(at),
            cursor: at,
            board: self.exercise(at),
            measure: (!self.is_beginners()).then(|| self.advice[at].measure()),
            luck,
        }
    }
}
