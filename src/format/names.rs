//! What a page and its boards are called in slots and links. Stored games depend on every byte.

use crate::text::{find, join, split};

/// The fragment of a share link, up to the `=` before its record.
pub const LINK_MARK: &str = "#game-2048";

/// Query parameters that say how a reader arrived or how the page looks, not which page it is.
/// `*` stands for any text. `docs/reference.md` has the same list.
const INCIDENTAL: &str = "utm_* mc_* mtm_* pk_* _ga* _gl* _hs* hsa_* gad_* share_* vero_* oly_* \
    *clid *clkid *clsrc gbraid wbraid igsh igshid mkt_tok srsltid ref ref_src source spm si from \
    isappinstalled replytocom unapproved moderation-hash theme lang controls keyboard coach";

fn is_incidental(parameter: &str) -> bool {
    let name = split(parameter, b'=').next().unwrap_or("").to_ascii_lowercase();
    let name = name.as_bytes();
    split(INCIDENTAL, b' ').any(|pattern| match pattern.as_bytes() {
        [start @ .., b'*'] => name.starts_with(start),
        [b'*', end @ ..] => name.ends_with(end),
        whole => name == whole,
    })
}

fn without_incidentals(query: &str) -> String {
    let mut kept = String::new();
    for parameter in split(query, b'&').filter(|parameter| !is_incidental(parameter)) {
        kept.push_str(if kept.is_empty() { "" } else { "&" });
        kept.push_str(parameter);
    }
    kept
}

/// A page's name in its slots. `sorted_query` is as `URLSearchParams` sorts and writes it.
pub fn page_name(path: &str, sorted_query: &str) -> String {
    let path = path.strip_suffix("index.html").unwrap_or(path);
    join(&[path, "?", &without_incidentals(sorted_query)])
}

/// The address that a page's share links point to. `url` has no fragment.
pub fn clean_url(url: &str) -> String {
    let parts = find(url.as_bytes(), b"?").and_then(|at| url.split_at_checked(at + 1));
    match parts.map(|(front, query)| (front, without_incidentals(query))) {
        Some((front, query)) if !query.is_empty() => join(&[front, &query]),
        _ => split(url, b'?').next().unwrap_or(url).into(),
    }
}

/// Where the page has no address to point to, as in a `srcdoc` frame, the bare record will do.
pub fn link(url: &str, record: &str) -> String {
    match split(url, b':').next() {
        Some("http" | "https" | "file") => join(&[url, LINK_MARK, "=", record]),
        _ => record.into(),
    }
}

pub fn is_link(fragment: &str) -> bool {
    matches!(fragment.strip_prefix(LINK_MARK).map(str::as_bytes), Some([b'=' | b'%', ..]))
}
