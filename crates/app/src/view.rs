//! Says what there is to show.

use crate::activity::Activity;
use crate::analysis::Analysis;
use crate::attributes::{Attributes, Skin};
use crate::element::Element;
use crate::games::Games;
use crate::ranking::Ranking;
use crate::saves::{Now, Origin, SeriesPlace, bests, daily, puzzles, streak};
use crate::statistics::Best;
use crate::tools::Tools;
use crate::update::{Captions, Challenge, Daily, Diagram, Puzzle, ReplayPlace, View, Win};
use crate::{actions, clock, opening};
use game_2048::{Change, Rival, State};

/// The parts of a board that decide what it shows.
pub struct Parts<'a> {
    pub element: &'a Element,
    pub games: &'a Games,
    pub activity: &'a Activity,
    pub analysis: &'a Analysis,
    pub ranking: &'a Ranking,
    pub is_ready: bool,
}

pub fn of(parts: Parts, change: Change, now: Now) -> View {
    let Parts { element, games, activity, analysis, ranking, is_ready } = parts;
    let (game, store, attributes) = (games.shown(), &games.library().store, &element.attributes);
    let best_with = |assisted| bests::score(store, game.board().size(), assisted);
    let unassisted = best_with(false);
    let best = if game.is_assisted() { best_with(true) } else { unassisted };
    let (mut state, tools) = (State::new(game, change), Tools::of(attributes, games, analysis));
    state.can_undo &= !tools.is_locked || games.is_replaying();
    let has_milestone = !games.is_replaying() && games.live().has_milestone();
    let win = games.shows_win_prompt().then(|| Win {
        is_first: has_milestone,
        is_fresh: games.live().has_just_won() && !game.is_over(),
    });
    View {
        state,
        is_ready,
        best,
        shown_best: Best { score: best.max(unassisted), assisted: best > unassisted },
        replay: games.replays.shown().map(|replay| ReplayPlace {
            cursor: replay.cursor(),
            length: replay.history().len(),
            can_close: games.replays.shows_authors() && games.has_own_game(),
            can_play_on: opening::can_play_on(replay),
            is_reviewed: games.replays.slips().is_some(),
        }),
        ranked: games.origin().is_ranked(),
        result: ranking.result(games),
        actions: actions::offered(attributes, games, analysis, activity.motion(), now),
        milestone: has_milestone && win.is_none(),
        way_back: games.way_back(),
        unsaved: element.saves() && games.live().is_unsaved(),
        motion: activity.motion(),
        ticket: activity.ticket(),
        win,
        challenge: game.rival().map(|Rival { score, assisted }| Challenge {
            score,
            beaten: game.score() > score,
            assisted,
        }),
        daily: daily::day_of(game.seed()).map(|day| Daily {
            date: daily::date(day),
            is_today: day == now.day(),
            is_past: day < now.day(),
            is_own: games.origin() == Origin::Fresh || game.is_puzzle(),
        }),
        streak: streak::current(store, now),
        needs_sync: games.library().may_need_sync(),
        authored: attributes.game.is_fixed,
        has_coach: tools.has_coach,
        has_lessons: attributes.wants_coach,
        has_tools: tools.has_buttons,
        is_locked: tools.is_locked,
        can_be_strict: games.live().can_be_strict(),
        clock: (attributes.wants_clock && !attributes.is_diagram && !game.is_puzzle())
            .then(|| clock::reading(games)),
        keeps_hint: analysis.keeps_hint,
        tally: analysis.tally(),
        skin: (attributes.skin != Skin::default()).then(|| attributes.skin.clone()),
        diagram: attributes.is_diagram.then(|| Diagram {
            arrow: attributes.arrow,
            marks: attributes.marks.cells(game.board().size()).unwrap_or_default(),
        }),
        puzzle: puzzle(games),
        captions: captions(attributes, games),
    }
}

fn puzzle(games: &Games) -> Option<Puzzle> {
    let game = games.shown();
    let left = game.moves_left().filter(|_| !games.replays.shows_authors())?;
    Some(Puzzle {
        moves: left + game.cursor() as u64,
        left,
        attempts: puzzles::attempts(&games.library().store, game),
        level: SeriesPlace::of(game).map(|place| place.level),
        solution: games.is_replaying().then(|| game.history().to_vec()),
    })
}

fn captions(attributes: &Attributes, games: &Games) -> Option<Captions> {
    let replay = games.replays.shown().filter(|_| !attributes.is_diagram)?;
    let (cursor, length) = (replay.cursor(), replay.history().len());
    let authors = attributes.captions.iter().filter(|_| games.replays.shows_authors());
    let written: Vec<_> = authors.map(|at| at.within(0..=length).ok()).collect();
    let latest = written.iter().flatten().filter(|&&at| at <= cursor).max();
    let moves: Vec<_> = match games.replays.slips() {
        Some(slips) if !slips.is_empty() => slips.into(),
        _ => written.iter().flatten().copied().collect(),
    };
    (!moves.is_empty()).then(|| Captions {
        shown: latest.and_then(|_| written.iter().position(|at| at.as_ref() == latest)),
        previous: moves.iter().copied().filter(|&at| at < cursor).max(),
        next: moves.iter().copied().filter(|&at| at > cursor).min(),
        are_slips: games.replays.slips().is_some_and(|slips| !slips.is_empty()),
        moves,
    })
}
