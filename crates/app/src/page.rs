//! What the boards of one tab share: the library, and each other's names.

use crate::address::{Address, names_post, route_name};
use crate::attributes::{AttributeName, Attributes, Save};
use crate::migration;
use crate::saves::{Library, Now, Storage};
use game_2048::format::record::board_tag;
use game_2048::seed_from;
use game_2048::{Board, Game};
use std::cell::OnceCell;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub struct Page {
    pub library: Rc<Library>,
    has_written: Cell<bool>,
    /// The boards that are in the document.
    boards: RefCell<Vec<Rc<Names>>>,
}

/// What a board is called. `docs/formats.md` gives the forms.
pub struct Names {
    /// Tells it from the other boards of its page, in links.
    pub board: String,
    /// The page and the board.
    address: String,
    /// Of a hash router, or empty.
    pub route: String,
    pub slot: String,
    /// How its author's replay begins.
    replay: OnceCell<(String, Board)>,
}

fn opening_of(game: &Game) -> (String, Board) {
    (game.seed().into(), game.board_at(0))
}

impl Names {
    pub fn note_replay(&self, game: &Game) {
        self.replay.get_or_init(|| opening_of(game));
    }
}

impl Page {
    pub fn new(storage: Storage, random: Rc<dyn Fn() -> u64>) -> Rc<Self> {
        migration::move_puzzles(&storage);
        Rc::new(Self {
            has_written: Cell::default(),
            library: Rc::new(Library::new(storage, random)),
            boards: RefCell::default(),
        })
    }

    /// After each command.
    pub fn note_writes(&self, now: Now) {
        if self.library.store.has_changed() && !self.has_written.replace(true) {
            migration::note_first_write(&self.library.store, now);
        }
    }

    /// For a board that stores nothing.
    pub fn scratch_library(&self) -> Rc<Library> {
        Rc::new(Library::new(Storage::default(), self.library.random.clone()))
    }

    pub fn fresh_seed(&self) -> String {
        seed_from((self.library.random)())
    }

    fn is_taken(&self, address: &str) -> bool {
        self.boards.borrow().iter().any(|names| names.address == address)
    }

    /// Names a board by its `id`, or else by the first free place among those like it.
    pub fn enter(&self, attributes: &Attributes, address: &Address) -> Rc<Names> {
        let (page, game) =
            (address.name(AttributeName::names_page, names_post), &attributes.game.signature);
        let address_of = |board: &str| format!("{page}#{board}");
        let board = match &attributes.id {
            Some(id) => format!("id:{id}|{game}"),
            None => (0..usize::MAX)
                .map(|place| format!("{place}|{game}"))
                .find(|board| !self.is_taken(&address_of(board)))
                .expect("there are more places than boards"),
        };
        let route = route_name(&address.fragment).to_string();
        let slot = match &attributes.save {
            Save::ByPage | Save::Off => address_of(&board),
            Save::Named(name) => format!("={name}|{game}"),
        };
        let names = Rc::new(Names {
            address: address_of(&board),
            board,
            route,
            slot,
            replay: OnceCell::new(),
        });
        self.boards.borrow_mut().push(names.clone());
        names
    }

    /// `false` if a newcomer took the board's place while it was away.
    pub fn reenter(&self, names: &Rc<Names>) -> bool {
        let is_free = !self.is_taken(&names.address);
        if is_free {
            self.boards.borrow_mut().push(names.clone());
        }
        is_free
    }

    pub fn leave(&self, names: &Rc<Names>) {
        self.boards.borrow_mut().retain(|other| !Rc::ptr_eq(other, names));
    }

    pub fn has_board_tagged(&self, tag: u64) -> bool {
        self.boards.borrow().iter().any(|names| board_tag(&names.board) == tag)
    }

    /// The first board whose author's replay is of that game.
    pub fn board_replaying(&self, game: &Game) -> Option<String> {
        let boards = self.boards.borrow();
        let board = boards.iter().find(|names| names.replay.get() == Some(&opening_of(game)))?;
        Some(board.board.clone())
    }

    pub fn shares_slot(&self, names: &Rc<Names>) -> bool {
        let is_twin = |other: &Rc<Names>| other.slot == names.slot && !Rc::ptr_eq(other, names);
        self.boards.borrow().iter().any(is_twin)
    }
}
