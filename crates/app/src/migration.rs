//! Moves what versions 1 and 2 stored to the keys that it has now. Nothing else knows the old ones.

use crate::address::{Address, parameters, route_name, without_index};
use crate::saves::keys::{OLD_STREAKS, SLOT, place_key, slot_key, way_back_key};
use crate::saves::{Now, Save, Storage, streak};

/// The query parameters that they left out of a slot's name. `*` stands for any text.
#[rustfmt::skip]
const INCIDENTAL: &[&str] = &[
    "utm_*", "mc_*", "mtm_*", "pk_*", "_ga*", "_gl*", "_hs*", "hsa_*", "gad_*", "vero_*", "oly_*", "mkt_tok",
    "*clid", "*clkid", "*clsrc", "gbraid", "wbraid", "igsh", "igshid", "srsltid",
    "ref", "ref_src", "source", "spm", "si", "from", "share_*", "isappinstalled",
    "replytocom", "unapproved", "moderation-hash",
    "theme", "lang", "controls", "keyboard", "coach",
];

/// They named a page by nearly its whole query, and by no route or canonical link.
pub fn old_page_name(address: &Address) -> String {
    let is_incidental = |name: &str| {
        INCIDENTAL.iter().any(|&pattern| match pattern.split_once('*') {
            Some((start, end)) => name.starts_with(start) && name.ends_with(end),
            None => name == pattern,
        })
    };
    let kept = parameters(&address.place.query, |name| !is_incidental(&name.to_ascii_lowercase()));
    format!("{}?{}", without_index(&address.place.path), kept.join("&"))
}

/// Returns whether the board must stay in its old slot, since the new one has another page's game.
pub fn move_slot(store: &Storage, old_name: &str, name: &str, address: &Address) -> bool {
    // They shortened no name.
    let (old_key, key) = (format!("{SLOT}{old_name}"), slot_key(name));
    if old_key == key {
        return false;
    }
    let Some(old) = store.get(&old_key) else { return false };
    // All routes had the name that their home page still has. The first to be opened takes its game.
    let is_routed = !route_name(&address.fragment).is_empty();
    if store.get(&key).is_some() || (is_routed && !Save::read(old).summary.version.is_old()) {
        return !is_routed;
    }
    store.rename(&old_key, &key);
    store.rename(&way_back_key(&old_key), &way_back_key(&key));
    for is_behind in [false, true] {
        store.rename(&place_key(&old_key, is_behind), &place_key(&key, is_behind));
    }
    false
}

pub fn move_streak(store: &Storage, now: Now) {
    for key in OLD_STREAKS.into_iter().filter(|key| store.get(key).is_some()) {
        streak::merge_old_run(store, store.number(key), now);
        store.remove_once_replaced(key);
    }
}
