//! The coach as JS sees it. Results cross as plain objects, whose types `tsify` declares.

use crate::advice::Measure;
use crate::assessment::Assessment;
use crate::lesson::{Choice, Lesson};
use crate::report::GameReport;
use crate::review::Review;
use crate::transcript::Transcript;
use crate::way::{EachWay, Way};
use crate::{
    Advice, Level, Network, SmallNetwork, Solver, TEACHER_WEIGHTS, Teacher, is_beyond_teacher,
};
use game_2048::{Board, Rank};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Unpacks the expert's file a part at a time, so that a page can do it between frames.
#[wasm_bindgen]
pub struct Expert {
    small: SmallNetwork,
    network: Network,
    file: Vec<u8>,
    unpacked: usize,
}

#[wasm_bindgen]
impl Expert {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>) -> Self {
        let mut rest = &file[..];
        let small = SmallNetwork::read(&mut rest).expect("the tests read this file");
        Self { small, network: Network::default(), unpacked: file.len() - rest.len(), file }
    }

    /// `false` once every part is unpacked.
    pub fn advance(&mut self) -> bool {
        let mut rest = &self.file[self.unpacked..];
        let is_part = self.network.load_part(&mut rest).is_some();
        self.unpacked = self.file.len() - rest.len();
        is_part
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
    /// A move that is as good as the best.
    equal: Option<Way>,
    assessment: Assessment,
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

    pub fn hire(&mut self, mut expert: Expert) {
        while expert.advance() {}
        self.0.small = Some(Box::leak(Box::new(expert.small)));
        self.0.expert = Some(Box::leak(Box::new(expert.network)));
    }

    /// Whether the expert is missing, and would judge this board at this level.
    #[wasm_bindgen(js_name = wantsExpert)]
    pub fn wants_expert(&self, cells: &[f64], level: &str) -> bool {
        let (Ok(board), Ok(level)) = (read_board(cells), read_level(level)) else { return false };
        let is_for_expert = match level {
            Level::Teach => is_beyond_teacher(&board),
            _ => Network::view(&board).is_some() || is_beyond_teacher(&board),
        };
        self.0.expert.is_none() && is_for_expert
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
            let lesson = Lesson::new(&board, advice);
            let (choices, equal) = (lesson.choices(None), lesson.equal());
            Hint {
                suggestion: advice.into(),
                measure: advice.measure(),
                choices,
                equal,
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

    #[wasm_bindgen(js_name = wantsExpert)]
    pub fn wants_expert(&self, engine: &Engine) -> bool {
        engine.0.expert.is_none() && self.0.game().is_beyond_teacher()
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
