//! The author's own title, and words and pictures for the tiles. They change no rule.

use super::fault::{Fault, Faults};
use super::markup::{Markup, Picture, trim};
use super::name::AttributeName;
use game_2048::format::digits::parse_digits;
use game_2048::{Cause, Result};

/// Up to 131072, the largest tile that 4×4 can hold.
const MOST_FACES: usize = 17;
/// In characters, of a label or the name.
const LONGEST: usize = 40;
/// The attribute of a picture, which is a child of the element.
const PICTURE: &str = "data-tile";

#[apply(to_js)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skin {
    /// Empty for the usual one.
    pub name: String,
    /// For the tiles from 2 up. The last has a label or a picture.
    pub faces: Vec<Face>,
}

#[apply(to_js)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    /// Empty for the tile's number.
    pub label: String,
    /// Its place among the element's pictures.
    pub picture: Option<usize>,
}

/// On one line, with single spaces.
fn words(text: &str) -> Result<String> {
    let words = trim(text).split_whitespace().collect::<Vec<_>>().join(" ");
    match words.chars().count() {
        ..=LONGEST => Ok(words),
        _ => Err(Cause::LabelTooLong.error().with(words).with(LONGEST)),
    }
}

/// At each comma, but for one that has a backslash before it.
fn split(text: &str) -> Vec<String> {
    let mut labels = vec![String::new()];
    for sign in text.chars() {
        let label = labels.last_mut().expect("it starts with one");
        match sign {
            ',' | '，' if label.ends_with('\\') => {
                label.replace_range(label.len() - 1.., &sign.to_string())
            }
            ',' | '，' => labels.push(String::new()),
            _ => label.push(sign),
        }
    }
    labels
}

fn labels(text: &str) -> Result<Vec<Face>> {
    let face = |label: String| Ok(Face { label: words(&label)?, picture: None });
    let mut faces = split(text).into_iter().map(face).collect::<Result<Vec<_>>>()?;
    while faces.pop_if(|face| face.label.is_empty()).is_some() {}
    if faces.len() > MOST_FACES {
        return Err(Cause::TooManyLabels.error().with(faces.len()).with(MOST_FACES));
    }
    Ok(faces)
}

impl Skin {
    pub fn parse(markup: &Markup, faults: &mut Faults) -> Self {
        let text = |name| markup.text(name).unwrap_or_default();
        let (name, list) = (AttributeName::Name, AttributeName::Labels);
        let mut skin = Self {
            name: faults.check(name, words(text(name))).unwrap_or_default(),
            faces: faults.check(list, labels(text(list))).unwrap_or_default(),
        };
        let pictures = markup.pictures.iter().enumerate();
        let errors: Vec<_> = pictures.filter_map(|(at, one)| skin.add(at, one).err()).collect();
        faults
            .0
            .extend(errors.into_iter().take(1).map(|error| Fault { attribute: PICTURE, error }));
        if markup.has_unknown_color {
            let color = AttributeName::Color;
            faults.check::<()>(color, Err(Cause::BadColor.error().with(text(color))));
        }
        skin
    }

    fn add(&mut self, place: usize, Picture { tile, alt }: &Picture) -> Result<()> {
        let at = (0..MOST_FACES).find(|at| parse_digits(trim(tile)) == Some(2 << at));
        let at = at.ok_or_else(|| Cause::BadPicture.error().with(tile).with(1 << MOST_FACES))?;
        if self.faces.len() <= at {
            self.faces.resize(at + 1, Face::default());
        }
        let face = &mut self.faces[at];
        face.picture = Some(place);
        if !trim(alt).is_empty() {
            face.label = words(alt)?;
        }
        Ok(())
    }
}
