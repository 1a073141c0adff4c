//! `steps N COUNT` prints how many textbook N-Queens steps a second the native iterator makes.

use std::{env, error::Error, hint::black_box, time::Instant};

use gridtrace::queens::{Board, Strategy};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers =
        env::args().skip(1).map(|word| word.parse()).collect::<Result<Vec<usize>, _>>()?;
    let [size, count] = numbers[..] else { return Err("usage: steps N COUNT".into()) };
    let steps = Board::new(size)?.steps(Strategy::Textbook)?.take(count);
    let start = Instant::now();
    let made = steps.inspect(|step| _ = black_box(step)).count();
    println!("{}", made as f64 / start.elapsed().as_secs_f64());
    Ok(())
}
