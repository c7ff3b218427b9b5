//! Signals, limits on resources, and terminals.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};

use crate::harness::{Folder, assert_mentions, program, succeed};

const MIB: u64 = 1 << 20;

/// A folder in which `in.bin` is zeros that take no room.
fn with_sparse_input(bytes: u64) -> Folder {
    let folder = Folder::new();
    File::create(folder.path("in.bin")).unwrap().set_len(bytes).unwrap();
    folder
}

/// The program, started by a shell after `setup`.
fn after(setup: &str, folder: &Folder, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!(r#"{setup} && exec "$0" "$@""#)).arg(program());
    folder.inside(shell, line)
}

/// Starts a slow job that would replace `out.bin`, and returns once its temporary file is there.
fn start_slow_job(on_hang_up: libc::sighandler_t) -> (Folder, Child) {
    let folder = with_sparse_input(256 * MIB);
    folder.write("out.bin", b"precious");
    let line = "reference in.bin -o out.bin --force --channels 1024 --device cpu --threads 1 --kernel rank";
    let mut command = folder.command(line);
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGHUP, on_hang_up);
            Ok(())
        })
    };
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while folder.names().len() == 2 {
        assert_eq!(child.try_wait().unwrap(), None, "the job ended too soon");
        thread::yield_now();
    }
    (folder, child)
}

#[test]
fn a_signal_to_stop_leaves_the_old_output_and_nothing_else() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let (folder, child) = start_slow_job(libc::SIG_DFL);
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        assert_mentions(&String::from_utf8_lossy(&output.stderr), &["nothing was written"]);
        assert_eq!(folder.names(), ["in.bin", "out.bin"]);
        assert_eq!(folder.read::<u8>("out.bin"), b"precious");
    }
}

#[test]
fn a_hang_up_stays_ignored_as_under_nohup() {
    let (folder, child) = start_slow_job(libc::SIG_IGN);
    // Were both caught, the program would die of the later one.
    for signal in [Signal::TERM, Signal::HUP] {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    assert_eq!(child.wait_with_output().unwrap().status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(folder.names(), ["in.bin", "out.bin"]);
}

#[test]
fn a_replaced_output_stays_private() {
    let folder = Folder::with_input(&[1i16, 2, 7]);
    folder.write("out.bin", b"private");
    fs::set_permissions(folder.path("out.bin"), Permissions::from_mode(0o600)).unwrap();
    assert_eq!(folder.referenced::<i16>("--channels 3"), [-1, 0, 5]);
    assert_eq!(folder.path("out.bin").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn even_a_kill_leaves_the_old_output() {
    let (folder, mut child) = start_slow_job(libc::SIG_DFL);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.read::<u8>("out.bin"), b"precious");

    folder.write("in.bin", &[1i16, 2, 7]);
    assert_eq!(folder.referenced::<i16>("--channels 3"), [-1, 0, 5], "the partial file is in the way");
}

#[test]
fn an_input_that_is_cut_meanwhile_leaves_the_old_output_and_nothing_else() {
    let (folder, child) = start_slow_job(libc::SIG_DFL);
    File::create(folder.path("in.bin")).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_mentions(&String::from_utf8_lossy(&output.stderr), &["in.bin changed size"]);
    assert_eq!(folder.names(), ["in.bin", "out.bin"]);
    assert_eq!(folder.read::<u8>("out.bin"), b"precious");
}

#[test]
fn a_limit_on_file_sizes_leaves_the_old_output_and_nothing_else() {
    let folder = with_sparse_input(MIB);
    folder.write("out.bin", b"precious");
    let mut command = after("ulimit -f 64", &folder, "reference in.bin -o out.bin --force --channels 4");
    folder.assert_fails(&mut command, &["cannot write", "out.bin"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux counts mapped memory against this limit")]
fn a_file_may_be_larger_than_memory() {
    let folder = with_sparse_input(192 * MIB);
    for job in ["reference --threads 4", "preprocess --threads 2 --rate 30000 --probe np1"] {
        let line = format!("{job} in.bin -o out.bin --force --channels 384 --device cpu");
        succeed(&mut after("ulimit -d 65536", &folder, &line));
        assert_eq!(folder.path("out.bin").metadata().unwrap().len(), 192 * MIB);
    }
}

#[test]
fn a_terminal_gets_a_progress_bar() {
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    let terminal = File::options().write(true).open(name).unwrap();

    let folder = with_sparse_input(4 * MIB);
    let mut command = folder.command("reference in.bin -o out.bin --channels 4");
    let mut child = command.env("TERM", "xterm").stdout(Stdio::null()).stderr(terminal).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // Linux reports a terminal that has been closed as an error.
    File::from(screen).read_to_end(&mut shown).ok();
    assert!(child.wait().unwrap().success());
    assert_mentions(&String::from_utf8_lossy(&shown), &["%", " left"]);
}
