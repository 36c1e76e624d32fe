//! What a page is called in slots and links. Stored games depend on every byte.
//!
//! An address may hold anything: a reader's email, a newsletter's id, a preview key. So a page is
//! named only by what is known to name it, and nothing else goes into a link or a slot.

use game_2048::format::LINK_KEY;

/// Query parameters by which common blog engines choose the post. `docs/reference.md` lists them too.
const NAMING: &[&str] = &["p", "page_id", "page", "post"];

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

pub fn parameters(query: &str, keeps: impl Fn(&str) -> bool) -> Vec<&str> {
    let is_kept = |parameter: &&str| keeps(parameter.split('=').next().unwrap_or_default());
    query.split_terminator('&').filter(is_kept).collect()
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
    fn query(&self, is_own: fn(&str) -> bool) -> String {
        let is_own = |name: &str| self.is_standalone && is_own(name);
        let kept = match &self.canonical {
            Some(canonical) => [
                parameters(&canonical.query, |name| !is_own(name)),
                parameters(&self.place.query, is_own),
            ]
            .concat(),
            None => parameters(&self.place.query, |name| NAMING.contains(&name) || is_own(name)),
        };
        kept.join("&")
    }

    fn named_place(&self) -> &Place {
        self.canonical.as_ref().unwrap_or(&self.place)
    }

    /// The page's name in its slots.
    pub fn name(&self, is_own: fn(&str) -> bool) -> String {
        let path = without_index(&self.named_place().path);
        // Some hosts serve the game's folder without its slash.
        let is_bare = self.is_standalone && !path.ends_with('/') && !path.ends_with(".html");
        let slash = if is_bare { "/" } else { "" };
        format!("{path}{slash}?{}{}", self.query(is_own), route_name(&self.fragment))
    }

    /// What the page's share links point to.
    pub fn url(&self, is_own: fn(&str) -> bool) -> String {
        let (base, query) = (&self.named_place().base, self.query(is_own));
        format!("{base}{}{query}{}", if query.is_empty() { "" } else { "?" }, route(&self.fragment))
    }
}

/// Where the page has no address to point to, as in a `srcdoc` frame, the bare record will do.
pub fn link(url: &str, record: &str) -> String {
    let (page, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    match (page.split_once(':'), route(fragment)) {
        (Some(("http" | "https" | "file", _)), "") => format!("{page}#{LINK_KEY}={record}"),
        (Some(("http" | "https" | "file", _)), route) => {
            format!("{page}{route}?{LINK_KEY}={record}")
        }
        _ => record.into(),
    }
}

/// Whether a page's fragment holds a share link, alone or as the query of a route.
pub fn is_link(fragment: &str) -> bool {
    let rest = fragment.get(route(fragment).len() + 1..).unwrap_or_default();
    rest.strip_prefix(LINK_KEY).is_some_and(|rest| rest.starts_with(['=', '%']))
}
