//! What the boards of one tab share: the library, and each other's names.

use super::command::Setup;
use crate::format::names::page_name;
use crate::format::record::board_tag;
use crate::saves::{Library, Storage};
use crate::spawn::seed_from;
use crate::text::{decimal, join};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Page {
    pub library: Rc<Library>,
    random: Box<dyn Fn() -> u64>,
    /// The boards that are in the document.
    boards: RefCell<Vec<Rc<Names>>>,
}

/// What a board is called. `docs/formats.md` gives the forms.
pub struct Names {
    /// Tells it from the other boards of its page, in links.
    pub board: String,
    /// The page and the board.
    address: String,
    pub slot: String,
}

impl Page {
    pub fn new(storage: Storage, random: Box<dyn Fn() -> u64>) -> Rc<Self> {
        Rc::new(Self {
            library: Rc::new(Library::new(storage)),
            random,
            boards: RefCell::default(),
        })
    }

    pub(super) fn fresh_seed(&self) -> String {
        seed_from((self.random)())
    }

    fn is_taken(&self, address: &str) -> bool {
        self.boards.borrow().iter().any(|names| names.address == address)
    }

    /// Names a board by its `id`, or else by the first free place among those like it.
    pub(super) fn enter(&self, Setup { attributes, address }: &Setup) -> Rc<Names> {
        let (page, game) =
            (page_name(&address.path, &address.sorted_query), attributes.signature());
        let mut board = match attributes.get("id") {
            None | Some("") => String::new(),
            Some(id) => join(&["id:", id, "|", &game]),
        };
        let mut place = 0;
        while board.is_empty() {
            let name = join(&[&decimal(place), "|", &game]);
            if !self.is_taken(&join(&[&page, "#", &name])) {
                board = name;
            }
            place += 1;
        }
        let address = join(&[&page, "#", &board]);
        let slot = match attributes.text("save") {
            save if save.is_empty() || attributes.is("save", "off") => address.clone(),
            save => join(&["=", save, "|", &game]),
        };
        let names = Rc::new(Names { board, address, slot });
        self.boards.borrow_mut().push(names.clone());
        names
    }

    /// `false` if a newcomer took the board's place while it was away.
    pub(super) fn reenter(&self, names: &Rc<Names>) -> bool {
        let is_free = !self.is_taken(&names.address);
        if is_free {
            self.boards.borrow_mut().push(names.clone());
        }
        is_free
    }

    pub(super) fn leave(&self, names: &Rc<Names>) {
        let mut boards = self.boards.borrow_mut();
        if let Some(at) = boards.iter().position(|other| Rc::ptr_eq(other, names)) {
            boards.swap_remove(at);
        }
    }

    pub(super) fn has_board_tagged(&self, tag: u64) -> bool {
        self.boards.borrow().iter().any(|names| board_tag(&names.board) == tag)
    }

    pub(super) fn shares_slot(&self, names: &Rc<Names>) -> bool {
        let is_twin = |other: &Rc<Names>| other.slot == names.slot && !Rc::ptr_eq(other, names);
        self.boards.borrow().iter().any(is_twin)
    }
}
