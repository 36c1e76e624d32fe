//! Seeded mutation fuzzing of saves and exports.

use crate::common::*;
use fastrand::Rng;
use game_2048_app::Command;

#[test]
fn saves_and_exports_never_panic() {
    let mut player = Memory::default().tab();
    player.send(Command::Daily);
    player.play(20);
    player.links();
    let exports =
        [include_str!("../../../../tests/golden/export.txt").to_string(), player.export()];
    let mut rng = Rng::with_seed(6);
    for round in 0..rounds() {
        let export = &exports[round / 2 % 2];
        let save = export[export.find("s48v").unwrap()..].lines().next().unwrap();
        let (summary, record) = save.split_at(save.find("g48v").unwrap());
        let storage = Memory::default();
        let text = match round % 2 {
            0 => mutate(&mut rng, save),
            _ => seal(&save[..5], &mutate(&mut rng, body_of(summary))) + record,
        };
        storage.set("days", &mutate(&mut rng, "20800-20810 20812-20812 2081200001"));
        storage.set("slot:/?#0|", &text);
        storage.set("streak", &mutate(&mut rng, "2081200001"));
        let mut element = storage.tab();
        let _ = element.try_send(Command::Import { text: mutate(&mut rng, export) });
        element.past_games();
        // A save with right checksums may still hold a move that cannot be made.
        let _ = element.try_send(Command::Daily);
        element.play(1);
        let report = Memory::default().tab().import(&element.export());
        assert!(report.damaged_lines.is_empty(), "{text:?}");
    }
}

#[test]
fn a_damaged_counter_does_not_spoil_the_export() {
    let storage = Memory::default();
    storage.set("best:4", "99999999999999999999");
    assert_eq!(storage.best(4, false), 0);
    assert_eq!(storage.tab().export(), "game-2048-export 3\nend\n");
}
