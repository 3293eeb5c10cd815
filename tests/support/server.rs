//! The real binary, serving on free ports of the loopback interface.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

pub struct Server {
    pub address: String,
    pub health_address: String,
    pub metrics_address: String,
    process: Child,
    /// Until a thread takes it to read the rest: standard error, and its first line.
    unread_log: Option<(BufReader<ChildStderr>, String)>,
    log: Option<(Arc<Mutex<String>>, JoinHandle<()>)>,
}

impl Server {
    /// Returns once the server listens. It has two workers unless `flags` says otherwise.
    pub fn start(flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudokud"));
        command.arg("serve").args(flags);
        Self::spawn(command)
    }

    /// Runs a command that becomes `sudokud serve`.
    pub fn spawn(command: Command) -> Self {
        let mut server = Self::spawn_with_log_unread(command);
        let (stderr, log) = server.unread_log.take().unwrap();
        let log = Arc::new(Mutex::new(log));
        server.log = Some((
            Arc::clone(&log),
            thread::spawn(move || {
                stderr
                    .lines()
                    .for_each(|line| *log.lock().unwrap() += &(line.unwrap() + "\n"));
            }),
        ));
        server
    }

    pub fn spawn_with_log_unread(mut command: Command) -> Self {
        let ports = [
            "SUDOKUD_LISTEN",
            "SUDOKUD_HEALTH_LISTEN",
            "SUDOKUD_METRICS_LISTEN",
        ];
        let mut process = (command.envs(ports.map(|name| (name, "127.0.0.1:0"))))
            .envs([("SUDOKUD_LOG_FORMAT", "json"), ("SUDOKUD_WORKERS", "2")])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stderr, mut log) = (
            BufReader::new(process.stderr.take().unwrap()),
            String::new(),
        );
        stderr.read_line(&mut log).unwrap();
        let serving: serde_json::Value = serde_json::from_str(&log).expect(&log);
        let field = |name: &str| serving[name].as_str().unwrap().to_owned();
        Self {
            address: field("address"),
            health_address: field("health_address"),
            metrics_address: field("metrics_address"),
            process,
            unread_log: Some((stderr, log)),
            log: None,
        }
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// Sends a signal such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.pid());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        // Other threads run on until one has taken the signal.
        let state = || std::fs::read_to_string(format!("/proc/{}/stat", self.pid()));
        while name == "STOP" && state().is_ok_and(|it| !it.contains(") T ")) {
            std::thread::yield_now();
        }
    }

    pub fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }

    /// How it exited, if it has.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().unwrap()
    }

    /// Stops it, and returns all that it had logged until then.
    pub fn into_log(mut self) -> String {
        self.signal("INT");
        let (log, reader) = self.log.take().unwrap();
        reader.join().unwrap();
        let log = log.lock().unwrap();
        let lines = log.split_inclusive('\n');
        lines
            .take_while(|line| !line.contains("shutting down"))
            .collect()
    }

    pub fn has_logged(&self, text: &str) -> bool {
        self.log.as_ref().unwrap().0.lock().unwrap().contains(text)
    }

    pub fn metrics(&self) -> String {
        let (mut socket, mut response) = (
            TcpStream::connect(&self.metrics_address).unwrap(),
            String::new(),
        );
        socket
            .write_all(b"GET /metrics HTTP/1.1\r\nHost: test\r\n\r\n")
            .unwrap();
        socket.read_to_string(&mut response).unwrap();
        response.split_once("\r\n\r\n").unwrap().1.to_owned()
    }

    /// The sum of the series called `name` whose line holds all of `labels`.
    pub fn metric(&self, name: &str, labels: &[&str]) -> f64 {
        (self.metrics().lines())
            .filter(|line| line.split(['{', ' ']).next() == Some(name))
            .filter(|line| labels.iter().all(|label| line.contains(label)))
            .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap())
            .sum()
    }

    /// The most memory that the process has had resident. Linux only.
    pub fn peak_mib(&self) -> f64 {
        self.status_mib("VmHWM:")
    }

    pub fn resident_mib(&self) -> f64 {
        self.status_mib("VmRSS:")
    }

    fn status_mib(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<f64>()
            .unwrap()
            / 1024.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
