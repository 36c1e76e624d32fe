//! Says what there is to show.

use super::attributes::{Attributes, Skin};
use super::clock;
use super::parts::Controller;
use super::stage::Stage;
use super::take_up;
use super::update::{Best, Captions, Challenge, Daily, Diagram, Progress, Puzzle, View};
use crate::game::{Game, Rival};
use crate::saves::{Now, Origin, SeriesPlace, daily};
use crate::state::{Change, State};

pub fn of(controller: &Controller, change: Change, now: Now) -> View {
    let Controller { author, seat, stage, pace, standing, analysis, .. } = controller;
    let (game, library, attributes) = (stage.shown(), stage.library(), author.attributes());
    let best_with = |assisted| library.best(game.board().size(), assisted);
    let unassisted = best_with(false);
    let best = if game.is_assisted() { best_with(true) } else { unassisted };
    let (mut state, is_locked) = (State::new(game, change), controller.is_locked());
    state.can_undo &= !is_locked || stage.is_replaying();
    View {
        state,
        best,
        shown_best: Best { score: best.max(unassisted), assisted: best > unassisted },
        replay: stage.replays().shown().map(|replay| Progress {
            cursor: replay.cursor(),
            length: replay.history().len(),
            can_close: stage.has_own_game() || !stage.replays().shows_authors(),
            can_play_on: take_up::can_play_on(replay),
            is_reviewed: stage.replays().is_revisiting(),
        }),
        ranked: stage.origin().is_ranked(),
        result: standing.result(stage),
        actions: controller.actions(now),
        milestone: !stage.is_replaying() && stage.session().shows_milestone(),
        way_back: stage.way_back(),
        unsaved: seat.is_losing(stage.session()),
        motion: pace.motion(),
        ticket: pace.ticket(),
        win_prompt: stage.shows_win_prompt(),
        challenge: game.rival().map(|Rival { score, assisted }| Challenge {
            score,
            beaten: game.score() > score,
            assisted,
        }),
        daily: daily::day_of(game.seed()).map(|day| Daily {
            date: daily::date(day),
            is_today: day == now.day(),
            is_past: day < now.day(),
            is_own: stage.origin() == Origin::Fresh || game.rules().is_puzzle(),
        }),
        streak: library.streak(now),
        needs_filing: library.may_have_filing(),
        authored: attributes.game.is_fixed,
        has_coach: controller.has_coach(),
        has_tools: controller.has_tools(),
        is_locked,
        clock: (attributes.wants_clock && !attributes.is_diagram && !game.rules().is_puzzle())
            .then(|| clock::reading(stage)),
        keeps_hint: analysis.keeps_hint,
        tally: analysis.tally(),
        skin: (attributes.skin != Skin::default()).then(|| attributes.skin.clone()),
        diagram: attributes.is_diagram.then(|| Diagram {
            arrow: attributes.arrow,
            marks: attributes.marks.cells(game.board().size()).unwrap_or_default(),
        }),
        puzzle: puzzle(stage),
        captions: stage.replays().shows_authors().then(|| captions(attributes, game)).flatten(),
    }
}

fn puzzle(stage: &Stage) -> Option<Puzzle> {
    let game = stage.shown();
    let left = game.moves_left().filter(|_| !stage.replays().shows_authors())?;
    Some(Puzzle {
        moves: left + game.cursor() as u64,
        left,
        attempts: stage.library().attempts(game),
        level: SeriesPlace::of(game).map(|place| place.level),
        solution: stage.is_replaying().then(|| game.history().to_vec()),
    })
}

fn captions(attributes: &Attributes, replay: &Game) -> Option<Captions> {
    let cursor = replay.cursor();
    let written: Vec<_> =
        attributes.captions.iter().map(|at| at.within(0..=replay.history().len()).ok()).collect();
    let moves = || written.iter().flatten().copied();
    let latest = moves().filter(|&at| at <= cursor).max();
    let captions = Captions {
        moves: moves().collect(),
        shown: latest.and_then(|_| written.iter().position(|&at| at == latest)),
        previous: moves().filter(|&at| at < cursor).max(),
        next: moves().filter(|&at| at > cursor).min(),
    };
    (!attributes.is_diagram && !captions.moves.is_empty()).then_some(captions)
}
