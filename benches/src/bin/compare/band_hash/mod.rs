//! The band hash beside only reading the frame, and on the CPU beside XXH3.

pub mod cpu;
pub mod gpu;

use anyhow::Result;
use benches::Screen;
use clap::{Args, ValueEnum};

/// Whole-width bands of 32 rows, and tiles of 64x32.
const TILES: [(&str, [usize; 2]); 2] = [("bands", [usize::MAX, 32]), ("64x32", [64, 32])];

const SCREENS: [Screen; 5] = [
    Screen::FULL_HD,
    Screen::UHD_4K,
    Screen::packed("8K", 7680, 4320),
    Screen { pitch: 5504, ..Screen::packed("1366x768, pitch 5504", 1366, 768) },
    Screen { origin: 4, ..Screen::packed("1080p, 4 bytes off", 1920, 1080) },
];

#[derive(Args)]
pub struct Options {
    /// The tables to print [default: all]
    tables: Vec<Table>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Cpu,
    Gpu,
}

pub fn run(options: &Options) -> Result<()> {
    for table in if options.tables.is_empty() { Table::value_variants() } else { &options.tables } {
        match table {
            Table::Cpu => cpu::run(),
            Table::Gpu => {
                benches::stream_or_skip("the band hash on a GPU").map_or(Ok(()), |it| gpu::run(&it))
            }
        }?;
    }
    Ok(())
}
