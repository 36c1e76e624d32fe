//! The trainers, as a program.

use game_2048_coach::{Network, TEACHER_WEIGHTS, Teacher};
use std::path::Path;
use std::process::Command;

const LARGEST_FILE: usize = 30_000;

/// Runs a tiny training in `folder`, and gives what it printed, or its complaint.
fn train(folder: &Path, options: &str) -> Result<String, String> {
    let sizes = format!("--rounds 3 --round-moves 20000 --bytes {LARGEST_FILE} --out weights.bin");
    let mut command = Command::new(env!("CARGO_BIN_EXE_train"));
    command
        .current_dir(folder)
        .arg("expert")
        .args(sizes.split(' '))
        .args(options.split_whitespace());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
#[ignore = "slow"]
fn a_resumed_run_writes_the_same_weights_as_an_unbroken_one() {
    let [unbroken, resumed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let weights = |folder: &Path| std::fs::read(folder.join("weights.bin")).ok();
    train(unbroken.path(), "").unwrap();
    let expected = weights(unbroken.path()).unwrap();
    assert!((LARGEST_FILE * 9 / 10..=LARGEST_FILE).contains(&expected.len()));
    assert!(Network::from_weights(&expected).is_some());

    train(resumed.path(), "--pause-after 1").unwrap();
    assert_eq!(weights(resumed.path()), None);
    assert!(train(resumed.path(), "--seed 2").unwrap_err().contains("a run with --seed 1"));
    assert!(train(resumed.path(), "").unwrap().starts_with("round 2/3"));
    assert!(weights(resumed.path()) == Some(expected));
}

#[test]
fn training_repeats_exactly_and_writes_a_teacher() {
    let out = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("teacher.bin");
    let [first, again, other] = ["1", "1", "2"].map(|seed| {
        let mut trainer = Command::new(env!("CARGO_BIN_EXE_train"));
        trainer.args(["teacher", "--moves", "20000", "--seed", seed, "--out"]).arg(&out);
        assert!(trainer.output().unwrap().status.success());
        std::fs::read(&out).unwrap()
    });
    assert!(first == again && first != other && Teacher::from_weights(&first).is_some());
    assert!(Teacher::from_weights(&TEACHER_WEIGHTS[..TEACHER_WEIGHTS.len() - 1]).is_none());
}
