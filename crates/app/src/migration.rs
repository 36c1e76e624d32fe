//! Moves what earlier releases stored to the keys that it has now.

use crate::address::{Address, parameters, route_name, without_index};
use crate::attributes::AttributeName;
use crate::saves::keys::{OLD_STREAKS, SLOT, last_game_key, parse_counter, place_key, slot_key};
use crate::saves::{Attempts, Now, Save, Storage, puzzles, streak};

/// When this browser first stored anything under today's names.
const SINCE: &str = "since";

/// The query parameters that versions 1 and 2 left out of a slot's name. `*` stands for any text.
#[rustfmt::skip]
const INCIDENTAL: &[&str] = &[
    "utm_*", "mc_*", "mtm_*", "pk_*", "_ga*", "_gl*", "_hs*", "hsa_*", "gad_*", "vero_*", "oly_*", "mkt_tok",
    "*clid", "*clkid", "*clsrc", "gbraid", "wbraid", "igsh", "igshid", "srsltid",
    "ref", "ref_src", "source", "spm", "si", "from", "share_*", "isappinstalled",
    "replytocom", "unapproved", "moderation-hash",
    "theme", "lang", "controls", "keyboard", "coach",
];

/// They named a page by nearly its whole query, and by no route or canonical link.
fn first_page_name(address: &Address) -> String {
    let is_incidental = |name: &str| {
        INCIDENTAL.iter().any(|&pattern| match pattern.split_once('*') {
            Some((start, end)) => name.starts_with(start) && name.ends_with(end),
            None => name == pattern,
        })
    };
    let kept =
        parameters(&address.place.query, |name, _| !is_incidental(&name.to_ascii_lowercase()));
    format!("{}?{}", without_index(&address.place.path), kept.join("&"))
}

/// Version 3 knew four parameters, so posts that another one tells apart had one slot.
fn third_page_name(address: &Address) -> String {
    let names_post = |name: &str, _: &str| ["p", "page_id", "page", "post"].contains(&name);
    address.name(AttributeName::names_page, names_post)
}

pub fn old_page_names(address: &Address) -> [String; 2] {
    [first_page_name(address), third_page_name(address)]
}

/// Gives the old name if the board must stay under it, since the new slot has another page's game.
pub fn move_slot(
    store: &Storage,
    address: &Address,
    [first_name, third_name]: [String; 2],
    name: &str,
    now: Now,
) -> Option<String> {
    let key = slot_key(name);
    let stored = |old_key: &str| {
        Some(old_key).filter(|&old| old != key).and_then(|old| store.get(old)).map(Save::read)
    };
    let is_free = || store.get(&key).is_none();

    // Versions 1 and 2 shortened no name.
    let first_key = format!("{SLOT}{first_name}");
    // All routes had the name that their home page still has. The first to be opened takes its game.
    let is_routed = !route_name(&address.fragment).is_empty();
    match stored(&first_key) {
        Some(_) if !is_routed && !is_free() => return Some(first_name),
        Some(save) if is_free() && (!is_routed || save.summary.version.is_old()) => {
            rename_slot(store, &first_key, &key);
        }
        _ => {}
    }

    // The first of those posts takes the game too. It stays where it is for the bare page, with a
    // stamp that no longer passes for old.
    let third_key = slot_key(&third_name);
    let is_old =
        |save: &Save| store.get(SINCE).is_none() || save.summary.stamp < store.number(SINCE);
    if let Some(mut save) = stored(&third_key).filter(is_old)
        && is_free()
        && let Ok(game) = save.open()
    {
        note_first_write(store, now);
        store.set(&key, &save.text);
        save.summary.stamp = save.summary.stamp.max(store.number(SINCE));
        store.set(&third_key, &Save::new(save.summary, &game).text);
    }
    None
}

fn rename_slot(store: &Storage, old_key: &str, key: &str) {
    store.rename(old_key, key);
    store.rename(&last_game_key(old_key), &last_game_key(key));
    for is_behind in [false, true] {
        store.rename(&place_key(old_key, is_behind), &place_key(key, is_behind));
    }
}

/// It tells `move_slot` which saves are older than today's names.
pub fn note_first_write(store: &Storage, now: Now) {
    if store.get(SINCE).is_none() {
        store.set_number(SINCE, now.time);
    }
}

/// Up to version 3 each puzzle had two keys, which were neither copied nor exported.
pub fn move_puzzles(store: &Storage) {
    for key in store.keys() {
        let Some(("solved" | "tries", name)) = key.split_once(':') else { continue };
        let tries = store.number(&format!("tries:{name}"));
        let is_solved = store.number(&format!("solved:{name}")) > 0;
        let attempts = Attempts { tries: tries / 2, saw_solution: tries % 2 == 1, is_solved };
        puzzles::note(store, parse_counter(name).map(|name| (name, attempts)));
        store.remove_once_replaced(&key);
    }
}

pub fn move_streak(store: &Storage, now: Now) {
    for key in OLD_STREAKS.into_iter().filter(|key| store.get(key).is_some()) {
        streak::merge_old_run(store, store.number(key), now);
        store.remove_once_replaced(key);
    }
}
