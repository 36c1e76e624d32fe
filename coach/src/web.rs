//! The coach as JS sees it. Results cross as plain objects, whose types `tsify` declares.

use crate::lesson::{Choice, Lesson};
use crate::report::GameReport;
use crate::review::Review;
use crate::way::{EachWay, Way};
use crate::{Advice, Level, Network, Solver, TEACHER_WEIGHTS, Teacher, WEIGHTS};
use game_2048::Board;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Unpacks the networks a part at a time, so that a page can do it between frames.
#[wasm_bindgen]
pub struct Loader {
    network: Network,
    rest: &'static [u8],
}

#[wasm_bindgen]
impl Loader {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self { network: Network::default(), rest: WEIGHTS }
    }

    /// `false` once every part of the expert is unpacked.
    pub fn advance(&mut self) -> bool {
        self.network.load_part(&mut self.rest).is_some()
    }

    /// Unpacks the teacher too. Both live as long as the wasm instance.
    pub fn finish(mut self) -> Engine {
        while self.advance() {}
        let teacher = Teacher::from_weights(TEACHER_WEIGHTS).expect("the tests read this file");
        Engine(Solver::new(Box::leak(Box::new(self.network)), Box::leak(Box::new(teacher))))
    }
}

#[derive(Serialize, Tsify)]
pub struct Suggestion {
    best: Option<Way>,
    values: EachWay<f64>,
}

impl From<Advice> for Suggestion {
    fn from(advice: Advice) -> Self {
        let values = EachWay::from_fn(|direction| advice.value(direction).map(f64::from));
        Self { best: advice.best().map(Way), values }
    }
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    /// Exactly what `suggest` gives at the level `teach`.
    suggestion: Suggestion,
    choices: EachWay<Choice>,
}

/// The answer to a wrong argument.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    code: &'static str,
    message: String,
}

fn read_board(cells: &[f64]) -> Result<Board, Refusal> {
    Board::from_numbers(cells)
        .map_err(|error| Refusal { code: error.code(), message: error.message() })
}

fn to_js<T: Serialize + Tsify>(answer: Result<T, Refusal>) -> Result<JsValue, JsError> {
    Ok(match answer {
        Ok(answer) => Ts::from_rust(&answer)?.into(),
        Err(refusal) => Ts::from_rust(&refusal)?.into(),
    })
}

#[wasm_bindgen]
pub struct Engine(Solver<'static>);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Suggestion | Refusal")]
    pub fn suggest(&mut self, cells: &[f64], level: &str) -> Result<JsValue, JsError> {
        let level = level
            .parse::<Level>()
            .map_err(|why| Refusal { code: "bad-level", message: why.into() });
        to_js(
            read_board(cells)
                .and_then(|board| Ok(Suggestion::from(self.0.suggest(&board, level?)))),
        )
    }

    /// The advice for a person, with a label and a reason for each move.
    #[wasm_bindgen(unchecked_return_type = "Hint | Refusal")]
    pub fn hint(&mut self, cells: &[f64]) -> Result<JsValue, JsError> {
        to_js(read_board(cells).map(|board| {
            let advice = self.0.suggest(&board, Level::Teach);
            Hint { suggestion: advice.into(), choices: Lesson::new(&board, advice).choices(None) }
        }))
    }
}

#[wasm_bindgen]
pub struct Reviewer(Review);

#[wasm_bindgen]
impl Reviewer {
    /// From the fields of the game's `Transcript`.
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, earlier_moves: f64, turns: &[u8]) -> Result<Reviewer, JsError> {
        Review::from_turns(size, earlier_moves as u64, turns)
            .map(Self)
            .ok_or_else(|| JsError::new("That is not a game."))
    }

    pub fn advance(&mut self, engine: &mut Engine) -> bool {
        self.0.advance(&mut engine.0, Level::Teach)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    pub fn report(&self) -> Result<Ts<GameReport>, JsError> {
        Ok(Ts::from_rust(&self.0.report())?)
    }
}
