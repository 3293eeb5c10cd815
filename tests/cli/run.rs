//! Running the binary, and a few boards of each kind.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpSocket;

use crate::support::Server;
pub use crate::support::boards::{EASY as UNIQUE, EASY_SOLUTION as SOLUTION, HARD};

/// `UNIQUE` without its last two givens. Its solutions are `FIRST_OF_TWO` and `SOLUTION`.
pub const TWO_SOLUTIONS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8....";
pub const FIRST_OF_TWO: &str =
    "534678192672195348198342567859761423426853971713924856961537284287419635345286719";
/// `UNIQUE` with an 8 for its 3 at r1c2, which clashes with r3c3.
pub const CLASHING: &str =
    "58..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// `UNIQUE` with a 1 at r1c3, where a 4 belongs.
pub const UNSOLVABLE: &str =
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub fn lines(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// One record of each kind, a line each. The fourth is a cell short.
pub fn mixed() -> String {
    lines(&[UNIQUE, TWO_SOLUTIONS, CLASHING, &UNIQUE[..80], UNSOLVABLE])
}

/// The command, deaf to any settings in the tests' own environment.
pub fn command(args: &[&str]) -> Command {
    command_of(env!("CARGO_BIN_EXE_sudokud"), args)
}

/// The same, of any build.
pub fn command_of(binary: impl AsRef<OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(binary);
    for (name, _) in std::env::vars_os() {
        if name
            .to_str()
            .is_some_and(|it| it.starts_with("SUDOKUD_") || it.contains("COLOR"))
        {
            command.env_remove(name);
        }
    }
    command.args(args).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command, stdin: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        thread::scope(|scope| {
            // A command that fails early does not read its input.
            scope.spawn(move || pipe.write_all(stdin.as_bytes()).ok());
            Self::wait_for(child)
        })
    }

    fn wait_for(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            code: output.status.code().expect("no signal ends the command"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    pub fn json(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(parse).collect()
    }

    /// Exit code 2, with one line on standard error that has each of `words`.
    #[track_caller]
    pub fn assert_trouble(&self, words: &[&str]) {
        let stderr = &self.stderr;
        assert_eq!((self.code, stderr.lines().count()), (2, 1), "{stderr}");
        assert!(stderr.starts_with("sudokud: "), "{stderr}");
        assert!(words.iter().all(|word| stderr.contains(word)), "{stderr}");
    }
}

pub fn run(args: &[&str], stdin: &str) -> Ran {
    Ran::of(&mut command(args), stdin)
}

/// A working directory with some files in it.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, content) in files {
            fs::write(folder.path().join(name), content).unwrap();
        }
        Self(folder)
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args), "")
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = command(args);
        command.current_dir(&self.0);
        command
    }
}

/// A command that is kept running, with its input open.
pub struct Dialogue {
    child: Child,
    stdin: ChildStdin,
    stdout: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(args: &[&str]) -> Self {
        let mut child = command(args).spawn().unwrap();
        Self {
            stdin: child.stdin.take().unwrap(),
            stdout: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }

    pub fn say(&mut self, line: &str) {
        (self.stdin.write_all(format!("{line}\n").as_bytes())).unwrap();
    }

    /// The next line, or an empty one at the end.
    pub fn hear(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line.trim_end_matches('\n').to_owned()
    }

    pub fn ask(&mut self, line: &str) -> String {
        self.say(line);
        self.hear()
    }

    /// Closes the input, and takes the rest of the output.
    pub fn finish(self) -> Ran {
        drop(self.stdin);
        let stdout = std::io::read_to_string(self.stdout).unwrap();
        Ran {
            stdout,
            ..Ran::wait_for(self.child)
        }
    }

    /// Closes the output, says `last_line`, and waits with the input still open.
    pub fn stop_listening(mut self, last_line: &str) -> Ran {
        drop(self.stdout);
        // The command may have seen the closed pipe already.
        let _ = self.stdin.write_all(format!("{last_line}\n").as_bytes());
        Ran::wait_for(self.child)
    }
}

/// A loopback address that refuses connections, and that no other test can take meanwhile.
pub struct DeadEnd {
    pub address: String,
    _bound: TcpSocket,
}

impl DeadEnd {
    pub fn new() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self {
            address: socket.local_addr().unwrap().to_string(),
            _bound: socket,
        }
    }
}

pub fn boards_solved(server: &Server) -> usize {
    server.metric("sudokud_boards_total", &[]) as usize
}
