//! What goes on without the player, and whether the coach's answers still apply.
//!
//! The coach takes time to load and to think. Each question carries a ticket, which lapses when
//! the board changes or the player steps in.

/// What moves the tiles by itself.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Still,
    /// A replay is playing.
    Playback,
    /// The coach is playing.
    Autoplay,
}

/// What to do with an answer of the coach.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Show it.
    InTime,
    /// The player has moved on, and should be told why there is no answer.
    TooLate,
    /// Something else has taken its place on screen.
    Superseded,
}

#[derive(Clone, Copy, Default)]
pub struct Activity {
    motion: Motion,
    ticket: usize,
    /// The player has asked something under this ticket.
    has_asked: bool,
}

impl Activity {
    pub fn motion(&self) -> Motion {
        self.motion
    }

    pub fn ticket(&self) -> usize {
        self.ticket
    }

    pub fn start(&mut self, motion: Motion) {
        self.move_on();
        self.motion = motion;
    }

    pub fn stop(&mut self) {
        self.motion = Motion::Still;
    }

    /// The player has stepped in.
    pub fn interrupt(&mut self) {
        self.start(Motion::Still);
    }

    /// What the coach has been asked no longer applies.
    pub fn move_on(&mut self) {
        self.ticket = self.ticket.wrapping_add(1);
        self.has_asked = false;
    }

    pub fn note_question(&mut self) {
        self.has_asked = true;
    }

    pub fn timing(&self, ticket: usize, shows_result: bool) -> Timing {
        if ticket == self.ticket {
            Timing::InTime
        } else if self.has_asked || self.motion != Motion::Still || shows_result {
            Timing::Superseded
        } else {
            Timing::TooLate
        }
    }
}
