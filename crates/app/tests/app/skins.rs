//! An author's name, labels and pictures.

use crate::common::*;
use game_2048_app::Address;

fn labels(attributes: &[(&str, &str)]) -> Vec<String> {
    let element = Memory::default().open("/", attributes);
    let faces = element.view().skin.iter().flat_map(|skin| &skin.faces);
    faces.map(|face| face.label.clone()).collect()
}

#[test]
fn labels_are_the_same_however_they_were_typed() {
    for typed in [
        "Egg,Big frog,Heron",
        "\u{feff} Egg ，Big\u{a0}frog,\r\n Heron, ,",
        "Egg,\tBig  frog，Heron，",
    ] {
        assert_eq!(labels(&[("labels", typed)]), ["Egg", "Big frog", "Heron"], "{typed:?}");
    }
    assert_eq!(labels(&[("labels", ",,Frog")]), ["", "", "Frog"]);
    assert_eq!(Memory::default().open("/", &[("labels", " , "), ("name", " ")]).view().skin, None);
}

#[test]
fn a_pictures_alt_is_its_label_unless_it_has_none() {
    let pictures = [
        ("labels", "Egg,Tadpole"),
        ("data-tile", "2="),
        ("data-tile", " 4 =Fry"),
        ("data-tile", "16=Heron"),
    ];
    assert_eq!(labels(&pictures), ["Egg", "Fry", "", "Heron"]);
}

#[test]
fn what_is_over_a_limit_is_named_and_left_out() {
    let (most, longest) = (["x"; 17].join(","), "é".repeat(40));
    assert!(
        Memory::default().open("/", &[("labels", &most), ("name", &longest)]).errors().is_empty()
    );
    for (name, value, code) in [
        ("labels", &format!("{most},x")[..], "too-many-labels"),
        ("labels", &format!("a,{longest}é"), "label-too-long"),
        ("name", &format!("{longest}é"), "label-too-long"),
        ("data-tile", "3=Frog", "bad-picture"),
        ("data-tile", "262144=Frog", "bad-picture"),
    ] {
        let element = Memory::default().open("/", &[(name, value)]);
        assert_eq!(element.errors(), [code]);
        assert_eq!(element.view().skin, None);
    }
}

#[test]
fn a_look_keeps_the_saved_game_and_stays_in_the_standalone_pages_links() {
    let memory = Memory::default();
    let visit = |url, attributes: &[_]| {
        memory.visit_at(&Address { is_standalone: true, ..address(url) }, &[attributes]).remove(0)
    };
    let played = visit("/", &[]).play(5);
    let look = [("name", "Pond"), ("labels", "Egg"), ("color", "teal")];
    let mut element = visit("/?color=teal&email=x&labels=Egg&name=Pond", &look);
    assert_eq!(element.game(), played);
    assert!(element.links()[0].contains("/?color=teal&labels=Egg&name=Pond#"));
    assert!(!memory.open("/post?name=Ann", &look).links()[0].contains("Ann"));
}

#[test]
fn a_backslash_keeps_a_comma_in_its_label() {
    let element = Memory::default().open("/", &[("labels", r"Paris\, France, a\b\ , 貓\，狗")]);
    let faces = &element.view().skin.as_ref().unwrap().faces;
    assert!(faces.iter().map(|face| &face.label).eq(["Paris, France", r"a\b\", "貓，狗"]));
}
