//! What a page is called in slots and links. Stored games depend on every byte.
//!
//! An address may hold anything: a reader's email, a newsletter's id, a preview key. So a page is
//! named only by what is known to name it, and nothing else goes into a link or a slot.

use game_2048::format::LINK_KEY;
use game_2048::format::digits::parse_digits;

/// Query parameters by which common blog, forum and wiki engines choose the post.
/// `docs/reference.md` lists them too.
#[rustfmt::skip]
const NAMING: &[&str] = &[
    "p", "page_id", "page", "post", "id", "article", "slug", "option", "view",
    "t", "topic", "tid", "showtopic", "thread", "mod",
    "title", "curid", "n", "q",
];

/// A URL, taken apart by the browser.
#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// Up to the end of the path, with no user name or password.
    pub base: String,
    pub path: String,
    /// As `URLSearchParams` sorts and writes it.
    pub query: String,
}

#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Address {
    pub place: Place,
    /// With its `#`.
    pub fragment: String,
    /// The page's `<link rel="canonical">`.
    pub canonical: Option<Place>,
    /// The game's own page, whose parameters are its attributes.
    pub is_standalone: bool,
}

/// Those that `keeps` by their name and value.
pub fn parameters(query: &str, keeps: impl Fn(&str, &str) -> bool) -> Vec<&str> {
    let is_kept = |parameter: &&str| {
        let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        keeps(name, value)
    };
    query.split_terminator('&').filter(is_kept).collect()
}

pub fn names_post(name: &str, value: &str) -> bool {
    let is_path = |text: &str| text.contains("%2F");
    let is_naming = match name {
        // These mean nothing else, so their values may look like anything.
        "p" | "page_id" | "page" | "post" => return !value.contains("%40"),
        // Otherwise it is a token, or a time that defeats a cache.
        "t" => value.len() <= 9 && parse_digits(value).is_some(),
        // Otherwise it is what the reader searched for.
        "q" => is_path(value),
        // As in `index.php?threads/welcome.1/`.
        _ if value.is_empty() => return is_path(name) && !is_private(name),
        _ => NAMING.contains(&name),
    };
    // Outside a wiki's titles, a long word with capitals in it is base64.
    let is_code =
        |word: &str| word.len() >= 12 && word[1..].contains(|c: char| c.is_ascii_uppercase());
    let may_be_camel_case = ["title", "n"].contains(&name);
    is_naming && !is_private(value) && (may_be_camel_case || !words(value).any(is_code))
}

/// The runs of letters and digits in an encoded value. The digits of an escape are no part of them.
fn words(value: &str) -> impl Iterator<Item = &str> {
    let mut parts = value.split('%');
    let unescaped = parts.next().into_iter().chain(parts.filter_map(|part| part.get(2..)));
    unescaped.flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()))
}

/// Whether an encoded value looks like an e-mail address or a token.
fn is_private(value: &str) -> bool {
    let (mut switches, mut has_long_code) = (0, false);
    for word in words(value).map(str::as_bytes) {
        let is_switch = |pair: &&[u8]| pair[0].is_ascii_digit() != pair[1].is_ascii_digit();
        let in_word = word.windows(2).filter(is_switch).count();
        switches += in_word;
        has_long_code |= word.len() >= 32 || (word.len() >= 12 && in_word > 1);
    }
    ["%40", "%2540", "%3D"].iter().any(|sign| value.contains(sign))
        || has_long_code
        || switches >= 5
}

pub fn without_index(path: &str) -> &str {
    path.strip_suffix("index.html").unwrap_or(path)
}

/// A hash router's route in a fragment, such as `#/posts/one`, without its query. Else empty.
fn route(fragment: &str) -> &str {
    let route = fragment.split('?').next().unwrap_or_default();
    // Some sign-in services put their keys there, as in `#/access_token=…`.
    let is_route = (route.starts_with("#/") || route.starts_with("#!/")) && !route.contains('=');
    if is_route { route } else { "" }
}

/// Empty for a router's home page too, which is also reached with no route.
pub fn route_name(fragment: &str) -> &str {
    Some(route(fragment)).filter(|route| !matches!(*route, "#/" | "#!/")).unwrap_or_default()
}

impl Address {
    /// `is_own` tells the parameters that choose the standalone page's game.
    fn query(&self, is_own: fn(&str) -> bool, names_post: fn(&str, &str) -> bool) -> Vec<&str> {
        let is_own = |name: &str| self.is_standalone && is_own(name);
        match &self.canonical {
            Some(canonical) => [
                parameters(&canonical.query, |name, _| !is_own(name)),
                parameters(&self.place.query, |name, _| is_own(name)),
            ]
            .concat(),
            None => {
                parameters(&self.place.query, |name, value| names_post(name, value) || is_own(name))
            }
        }
    }

    fn named_place(&self) -> &Place {
        self.canonical.as_ref().unwrap_or(&self.place)
    }

    /// The page's name in its slots.
    pub fn name(&self, is_own: fn(&str) -> bool, names_post: fn(&str, &str) -> bool) -> String {
        let path = without_index(&self.named_place().path);
        // Some hosts serve the game's folder without its slash.
        let is_bare = self.is_standalone && !path.ends_with('/') && !path.ends_with(".html");
        let slash = if is_bare { "/" } else { "" };
        let query = self.query(is_own, names_post).join("&");
        format!("{path}{slash}?{query}{}", route_name(&self.fragment))
    }

    /// What the page's share links point to.
    pub fn url(&self, is_own: fn(&str) -> bool) -> String {
        // A path in the query must be written as the site wrote it.
        let as_written = |parameter: &str| match parameter.strip_suffix('=') {
            Some(path) if path.contains("%2F") => path.replace("%2F", "/"),
            _ => parameter.into(),
        };
        let kept: Vec<_> = self.query(is_own, names_post).into_iter().map(as_written).collect();
        let (base, query) = (&self.named_place().base, kept.join("&"));
        format!("{base}{}{query}{}", if query.is_empty() { "" } else { "?" }, route(&self.fragment))
    }
}

/// A file's address is of no use to anyone else, and tells them the name of the player's account.
pub fn is_on_the_web(url: &str) -> bool {
    matches!(url.split_once(':'), Some(("http" | "https", _)))
}

/// Where the page has no address to point to, the bare record will do.
pub fn link(url: &str, record: &str) -> String {
    let (page, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    match route(fragment) {
        _ if !is_on_the_web(url) => record.into(),
        "" => format!("{page}#{LINK_KEY}={record}"),
        route => format!("{page}{route}?{LINK_KEY}={record}"),
    }
}

/// Whether a page's fragment holds a share link, alone or as the query of a route.
pub fn is_link(fragment: &str) -> bool {
    let rest = fragment.get(route(fragment).len() + 1..).unwrap_or_default();
    rest.strip_prefix(LINK_KEY).is_some_and(|rest| rest.starts_with(['=', '%']))
}
