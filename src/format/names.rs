//! What a page and its boards are called in slots and links. Stored games depend on every byte.

/// The fragment of a share link, up to the `=` before its record.
pub const LINK_MARK: &str = "#game-2048";

/// Query parameters that say how a reader arrived or how the page looks, not which page it is.
/// `*` stands for any text. `docs/reference.md` has the same list.
#[rustfmt::skip]
const INCIDENTAL: &[&str] = &[
    "utm_*", "mc_*", "mtm_*", "pk_*", "_ga*", "_gl*", "_hs*", "hsa_*", "gad_*", "vero_*", "oly_*", "mkt_tok",
    "*clid", "*clkid", "*clsrc", "gbraid", "wbraid", "igsh", "igshid", "srsltid",
    "ref", "ref_src", "source", "spm", "si", "from", "share_*", "isappinstalled",
    "replytocom", "unapproved", "moderation-hash",
    "theme", "lang", "controls", "keyboard", "coach",
];

fn is_incidental(parameter: &str) -> bool {
    let name = parameter.split_once('=').map_or(parameter, |(name, _)| name).to_ascii_lowercase();
    INCIDENTAL.iter().any(|&pattern| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    })
}

fn without_incidentals(query: &str) -> String {
    let kept = query.split('&').filter(|parameter| !is_incidental(parameter));
    kept.skip_while(|parameter| parameter.is_empty()).collect::<Vec<_>>().join("&")
}

/// A page's name in its slots. `sorted_query` is as `URLSearchParams` sorts and writes it.
pub fn page_name(path: &str, sorted_query: &str) -> String {
    let path = path.strip_suffix("index.html").unwrap_or(path);
    format!("{path}?{}", without_incidentals(sorted_query))
}

/// The address that a page's share links point to. `url` has no fragment.
pub fn clean_url(url: &str) -> String {
    let (page, query) = url.split_once('?').unwrap_or((url, ""));
    match without_incidentals(query).as_str() {
        "" => page.into(),
        query => format!("{page}?{query}"),
    }
}

/// Where the page has no address to point to, as in a `srcdoc` frame, the bare record will do.
pub fn link(url: &str, record: &str) -> String {
    match url.split_once(':') {
        Some(("http" | "https" | "file", _)) => format!("{url}{LINK_MARK}={record}"),
        _ => record.into(),
    }
}

pub fn is_link(fragment: &str) -> bool {
    fragment.strip_prefix(LINK_MARK).is_some_and(|rest| rest.starts_with(['=', '%']))
}
