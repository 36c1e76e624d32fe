//! 2048 in a terminal: `cargo run --example terminal [SEED]`.

use game_2048::{Direction, Game, Options};
use std::error::Error;
use std::io::stdin;
use std::time::UNIX_EPOCH;

fn show(game: &Game) {
    let cells: Vec<u64> = game.board().values().collect();
    for row in cells.chunks(game.board().size()) {
        let tile = |&value: &u64| if value == 0 { ".".into() } else { value.to_string() };
        println!("{}", row.iter().map(|cell| format!("{:>6}", tile(cell))).collect::<String>());
    }
    println!("Score {}{}\n", game.score(), if game.is_won() { ". You have won!" } else { "" });
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).unwrap_or(UNIX_EPOCH.elapsed()?.as_millis().to_string());
    let mut game = Game::new(4, &Options::seeded(&seed))?;
    println!("Type w, a, s or d to slide, u to undo or q to quit, and then Enter.\n");
    show(&game);

    'play: for line in stdin().lines() {
        for key in line?.to_lowercase().chars() {
            match key {
                'w' => _ = game.slide(Direction::Up),
                'a' => _ = game.slide(Direction::Left),
                's' => _ = game.slide(Direction::Down),
                'd' => _ = game.slide(Direction::Right),
                'u' => _ = game.undo(),
                'q' => break 'play,
                _ => {}
            }
        }
        show(&game);
        if game.is_over() {
            println!("Game over.");
            break;
        }
    }
    println!("Menu → Import in the browser opens this game: {}", game.record());
    Ok(())
}
