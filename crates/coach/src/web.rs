//! The coach as JS sees it. Results cross as plain objects, whose types `tsify` declares.

use crate::advice::Measure;
use crate::assessment::Assessment;
use crate::choices::{Choice, Choices};
use crate::course::{self, Lesson};
use crate::gist::Gist;
use crate::report::GameReport;
use crate::review::Review;
use crate::transcript::Transcript;
use crate::way::{EachWay, Way};
use crate::{Advice, Level, Network, SmallNetwork, Solver, TEACHER_WEIGHTS, Teacher, Weights};
use game_2048::{Board, Rank};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Unpacks a file of weights a part at a time, so that a page can do it between frames.
#[wasm_bindgen]
pub struct Unpacker {
    /// Unless it is the small network's, which has one part.
    expert: Option<Network>,
    file: Vec<u8>,
    unpacked: usize,
}

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Weights")] name: &str,
        file: Vec<u8>,
    ) -> Self {
        Self { expert: (name == "expert").then(Network::default), file, unpacked: 0 }
    }

    /// `false` once every part is unpacked.
    pub fn advance(&mut self) -> bool {
        let mut rest = &self.file[self.unpacked..];
        let part = self.expert.as_mut().and_then(|expert| expert.load_part(&mut rest));
        self.unpacked = self.file.len() - rest.len();
        part.is_some()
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
    suggestion: Suggestion,
    measure: Measure,
    choices: EachWay<Choice>,
    /// There is none once the game is over.
    gist: Option<Gist>,
    assessment: Assessment,
}

#[derive(Serialize, Tsify)]
pub struct Course(Vec<Lesson>);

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

fn read_level(name: &str) -> Result<Level, Refusal> {
    name.parse().map_err(|why: &str| Refusal { code: "bad-level", message: why.into() })
}

fn rank_of(tile: f64) -> Rank {
    (tile as u64).max(1).ilog2() as Rank
}

fn to_js<T: Serialize + Tsify>(answer: Result<T, Refusal>) -> Result<JsValue, JsError> {
    Ok(match answer {
        Ok(answer) => Ts::from_rust(&answer)?.into(),
        Err(refusal) => Ts::from_rust(&refusal)?.into(),
    })
}

fn optional(weights: Option<Weights>) -> Result<JsValue, JsError> {
    weights.map_or(Ok(JsValue::UNDEFINED), |weights| to_js(Ok(weights)))
}

/// Its networks live as long as the wasm instance.
#[wasm_bindgen]
pub struct Engine(Solver<'static>);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        let teacher = Teacher::from_weights(TEACHER_WEIGHTS).expect("the tests read this file");
        Self(Solver::new(Box::leak(Box::new(teacher)), None))
    }

    pub fn hire(&mut self, mut weights: Unpacker) {
        while weights.advance() {}
        match weights.expert {
            Some(expert) => self.0.expert = Some(Box::leak(Box::new(expert))),
            None => {
                let small =
                    SmallNetwork::read(&mut &weights.file[..]).expect("the tests read this file");
                self.0.small = Some(Box::leak(Box::new(small)));
            }
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Weights | undefined")]
    pub fn lacks(&self, cells: &[f64], level: &str) -> Result<JsValue, JsError> {
        let question = read_board(cells).ok().zip(read_level(level).ok());
        optional(question.and_then(|(board, level)| self.0.lacks(&board, level)))
    }

    pub fn course(&mut self) -> Result<Ts<Course>, JsError> {
        Ok(Ts::from_rust(&Course(course::lessons(&mut self.0)))?)
    }

    #[wasm_bindgen(unchecked_return_type = "Suggestion | Refusal")]
    pub fn suggest(&mut self, cells: &[f64], level: &str) -> Result<JsValue, JsError> {
        let advice = read_board(cells).and_then(|b| Ok(self.0.suggest(&b, read_level(level)?)));
        to_js(advice.map(Suggestion::from))
    }

    /// The advice for a person, with a label and a reason for each move.
    #[wasm_bindgen(unchecked_return_type = "Hint | Refusal")]
    pub fn hint(&mut self, cells: &[f64], goal: f64) -> Result<JsValue, JsError> {
        to_js(read_board(cells).map(|board| {
            let advice = self.0.teach(&board, rank_of(goal));
            let choices = Choices::new(&board, advice);
            Hint {
                suggestion: advice.into(),
                measure: advice.measure(),
                choices: choices.each(None),
                gist: Gist::of(&choices),
                assessment: Assessment::of(&board, &advice),
            }
        }))
    }
}

#[wasm_bindgen]
pub struct Reviewer(Review);

#[wasm_bindgen]
impl Reviewer {
    /// From the fields of the game's `Transcript`.
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, goal: f64, earlier_moves: f64, turns: &[u8]) -> Result<Self, JsError> {
        let game = Transcript::from_turns(size, rank_of(goal), earlier_moves as u64, turns);
        game.map(Review::new).map(Self).ok_or_else(|| JsError::new("That is not a game."))
    }

    #[wasm_bindgen(unchecked_return_type = "Weights | undefined")]
    pub fn lacks(&self, engine: &Engine) -> Result<JsValue, JsError> {
        optional(self.0.lacks(&engine.0))
    }

    pub fn advance(&mut self, engine: &mut Engine) -> bool {
        self.0.advance(&mut engine.0)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    pub fn report(&self) -> Result<Ts<GameReport>, JsError> {
        Ok(Ts::from_rust(&self.0.report())?)
    }
}
