//! HTTP/1.1 as text on a socket, as curl sends it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::Value;

pub const JSON: &str = "content-type: application/json";

pub struct Socket(pub BufReader<TcpStream>);

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Socket {
    pub fn open(address: &str) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_nodelay(true).unwrap();
        Self(BufReader::new(socket))
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    pub fn request(&mut self, line: &str, headers: &[&str], body: &[u8]) -> Answer {
        let headers: String = headers.iter().flat_map(|it| [it, "\r\n"]).collect();
        let length = body.len();
        self.write(format!(
            "{line} HTTP/1.1\r\nhost: test\r\n{headers}content-length: {length}\r\n\r\n"
        ));
        self.write(body);
        self.answer()
    }

    pub fn post(&mut self, method: &str, headers: &[&str], body: impl AsRef<[u8]>) -> Answer {
        self.request(
            &format!("POST /sudoku.v1.SudokuService/{method}"),
            headers,
            body.as_ref(),
        )
    }

    pub fn answer(&mut self) -> Answer {
        let status = self.line().split(' ').nth(1).unwrap().parse().unwrap();
        let lines = std::iter::repeat_with(|| self.line()).take_while(|it| it != "\r\n");
        let head = lines.collect::<String>().to_lowercase();
        let mut answer = Answer {
            status,
            head,
            body: Vec::new(),
        };
        if let Some(length) = answer.header("content-length") {
            answer.body = self.bytes(length.parse().unwrap());
        } else if answer.header("transfer-encoding").is_some() {
            while let length @ 1.. = usize::from_str_radix(self.line().trim(), 16).unwrap() {
                answer.body.extend(&self.bytes(length + 2)[..length]);
            }
            self.line();
        }
        answer
    }

    /// Waits for the server to close it, with nothing more said.
    pub fn is_closed(&mut self) -> bool {
        matches!(self.0.read(&mut [0]), Ok(0) | Err(_))
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.0.read_line(&mut line).unwrap() > 0);
        line
    }

    fn bytes(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head
            .lines()
            .find_map(|it| it.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_error(&self, status: u16, words: &str) {
        let message = self.json()["message"].as_str().map(str::to_owned);
        assert_eq!(self.status, status, "{message:?}");
        assert!(message.as_ref().unwrap().contains(words), "{message:?}");
    }
}
