//! A folder outside the checkout, with a git repository of the working tree in it.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::process::run;
use crate::{root, working_tree};

pub const REPOSITORY: &str = "repository";
const COMMIT: &str =
    "-c user.name=xtask -c user.email= -c commit.gpgsign=false commit --no-verify --message=Copy";

pub struct Outside(TempDir);

impl Outside {
    pub fn new() -> Result<Self> {
        let outside = Self(TempDir::new()?);
        working_tree::copy_to(&outside.path(REPOSITORY))?;
        for arguments in ["init", "add --all", COMMIT] {
            run(outside.command("git", arguments).current_dir(outside.path(REPOSITORY)))?;
        }
        Ok(outside)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn url(&self) -> String {
        format!("file://{}", self.path(REPOSITORY).display())
    }

    pub fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env("GPU_KERNELS_CACHE", self.path("cache"));
        // One folder for every build, so that other people's crates are compiled once.
        command.env("CARGO_TARGET_DIR", root().join("target/installs"));
        // Unoptimised builds are the quickest, and are what a user's `cargo run` makes.
        command.envs(
            ["CARGO_PROFILE_DEV_OPT_LEVEL", "CARGO_PROFILE_DEV_DEBUG", "CARGO_INCREMENTAL"]
                .map(|it| (it, "0")),
        );
        // A git hook sets these, and they would lead git back to the checkout.
        command.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        command
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        self.command(env!("CARGO"), arguments)
    }
}
