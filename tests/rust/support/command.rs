//! Runs the real `shudu` program.

use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

pub const SHUDU: &str = env!("CARGO_BIN_EXE_shudu");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Starts `shudu` with all three streams piped. Spaces separate the arguments.
pub fn start(arguments: &str) -> Child {
    let mut command = Command::new(SHUDU);
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn shudu(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A wrong call ends without reading, so the write may fail.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Writes a file in the folder where `shudu` runs.
pub fn file(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path
}

/// What `shudu` shows on a terminal, or `None` without util-linux's `script` to provide one.
pub fn on_terminal(arguments: &str) -> Option<String> {
    let version = Command::new("script").arg("--version").output();
    if !version.is_ok_and(|version| version.stdout.starts_with(b"script from util-linux")) {
        std::io::stderr().write_all(b"skipped a terminal test: no util-linux `script`\n").unwrap();
        return None;
    }
    let output = Command::new("script")
        .args(["-qc", &format!("'{SHUDU}' {arguments}"), "/dev/null"])
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .envs([("NO_COLOR", ""), ("TERM", "xterm")])
        .output();
    Some(String::from_utf8(output.unwrap().stdout).unwrap().replace("\r\n", "\n"))
}
