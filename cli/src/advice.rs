//! The option that gets past an error; the libraries do not know the options' names.

use gpu_dsp::ephys_io;
use gpu_dsp::files::{self, PlanError};

pub fn on(error: &anyhow::Error) -> Option<String> {
    match error.downcast_ref() {
        Some(error) => on_job(error),
        None => on_file(error.downcast_ref()?),
    }
}

fn on_job(error: &files::Error) -> Option<String> {
    match error {
        files::Error::GpuUnusable { .. } | files::Error::Compute(gpu_dsp::Error::Gpu(_)) => {
            Some("`--device cpu` gives the same output".into())
        }
        files::Error::Unfinished { cause, .. } => on_job(cause),
        files::Error::Plan { cause, .. } => on_plan(cause),
        files::Error::File(error) => on_file(error),
        _ => None,
    }
}

fn on_file(error: &ephys_io::Error) -> Option<String> {
    let advice = match error {
        ephys_io::Error::OutputExists { .. } => "`--force` replaces it",
        ephys_io::Error::ChannelsUnknown { .. } => {
            "put its .meta beside it, or give `--channels N`, counting sync channels too"
        }
        ephys_io::Error::PartialRow { .. } => "`--channels` and `--dtype` set the row",
        _ => return None,
    };
    Some(advice.into())
}

fn on_plan(error: &PlanError) -> Option<String> {
    Some(match error {
        PlanError::RateUnknown => "give `--rate HZ`".into(),
        PlanError::CornerNeeded { .. } => "give `--highpass HZ`, `--lowpass HZ` or both".into(),
        PlanError::GeometryUnknown { .. } => "`--groups` takes lists of columns instead".into(),
        PlanError::LikelySync { list, .. } => {
            format!("give `--keep {list}` to copy them untouched, or `--keep none` if every column is neural")
        }
        _ => return None,
    })
}
