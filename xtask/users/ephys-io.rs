use ephys_io::{Hints, Input};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::fs::write("run.meta", "niSampRate=25000\nnSavedChans=2\nsnsMnMaXaDw=0,0,1,1\n")?;
    std::fs::write("run.bin", [1, 1, 2, 2, 3, 3, 4, 4])?;
    let mut second_sample = [0; 4];
    Input::find("run.meta", Hints::default())?.streams[0].open()?.read(1, &mut second_sample)?;
    assert_eq!(second_sample, [3, 3, 4, 4]);
    Ok(())
}
