//! Text as cells, words and line ends. Markdown, HTML, LaTeX and drawn lines only part them.

/// A blank that is written as a dot. As a cell, 0 is any other blank.
pub(super) const DOT: u8 = 0xfe;
/// A dot or question mark right after a digit: a blank, or the end of a sentence.
pub(super) const STOP: u8 = 0xff;

/// Longer text between angle brackets is no tag.
const MAX_TAG: usize = 200;
/// LaTeX commands whose next argument is no part of the text. The longest that fits counts.
const COMMANDS: [&str; 9] = [
    "begin",
    "end",
    "cline",
    "color",
    "textcolor",
    "cellcolor",
    "hspace",
    "begin{array}",
    "begin{tabular}",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// Cells with nothing between them, which were added to the list.
    Cells,
    Word,
    /// Or an equals sign or an arrow.
    Colon,
    /// A bracket or semicolon, which may end a row within a line.
    GroupEnd,
    LineEnd,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    size: usize,
    /// Where the last token starts and ends.
    pub(super) start: usize,
    pub(super) end: usize,
}

impl<'a> Tokens<'a> {
    /// Of a text about a board of this `size`.
    pub(super) fn new(text: &'a str, size: usize) -> Self {
        Self {
            text,
            size,
            start: 0,
            end: 0,
        }
    }

    #[inline]
    pub(super) fn next(&mut self, cells: &mut Vec<u8>) -> Option<Token> {
        loop {
            self.start = self.end;
            let byte = *self.text.as_bytes().get(self.start)?;
            self.end += 1;
            let token = match byte {
                b' ' => None,
                b'\n' | b'\r' => Some(Token::LineEnd),
                b':' | b'=' | b'>' => Some(Token::Colon),
                b']' | b';' | b'/' => Some(Token::GroupEnd),
                b'\\' => self.command(),
                b'<' => self.tag(),
                0x80.. => self.other_script(cells),
                _ if self.size <= 9 && starts_prose(byte) => Some(self.prose()),
                _ if is_in_word(byte) => Some(self.word(cells)),
                _ => None,
            };
            if token.is_some() {
                return token;
            }
        }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.end..]
    }

    /// Words in a row are one token, since most of a text is prose.
    #[inline]
    fn prose(&mut self) -> Token {
        loop {
            self.end += self.rest().iter().take_while(|&&it| is_in_word(it)).count();
            match self.rest() {
                [b' ', next, ..] if starts_prose(*next) => self.end += 2,
                _ => return Token::Word,
            }
        }
    }

    #[inline]
    fn word(&mut self, cells: &mut Vec<u8>) -> Token {
        self.end += self.rest().iter().take_while(|&&it| is_in_word(it)).count();
        let word = &self.text.as_bytes()[self.start..self.end];
        let body = match word {
            [body @ .., last, b'.' | b'?'] if last.is_ascii_alphanumeric() => &word[..=body.len()],
            _ => word,
        };
        let is_large = self.size > 9;
        match *body {
            [b'x' | b'X'] => cells.push(0),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] if is_large => {
                cells.push((tens - b'0') * 10 + ones - b'0')
            }
            _ => {
                // Letters are digits in capitals, or else in a word that has a digit too.
                let has_digit = || body.iter().any(u8::is_ascii_digit);
                let lower = if is_large && has_digit() { b'a' } else { b'A' };
                let known = cells.len();
                for &byte in body {
                    cells.push(match byte {
                        b'0'..=b'9' => byte - b'0',
                        b'.' => DOT,
                        b'_' | b'?' => 0,
                        _ => match byte.wrapping_sub(if byte < b'a' { b'A' } else { lower }) {
                            letter if usize::from(letter) + 10 <= self.size => letter + 10,
                            _ => {
                                cells.truncate(known);
                                return Token::Word;
                            }
                        },
                    });
                }
            }
        }
        if body.len() < word.len() {
            cells.push(STOP);
        }
        Token::Cells
    }

    /// What follows a backslash: a LaTeX command, the end of a LaTeX row, or an escaped line end.
    fn command(&mut self) -> Option<Token> {
        let rest = self.rest();
        let name = rest
            .iter()
            .take_while(|it| it.is_ascii_alphabetic())
            .count();
        if let [b'\\', ..] = rest {
            self.end += 1;
            return Some(Token::LineEnd);
        }
        if let [b'n', ..] = rest
            && !rest.get(1).is_some_and(u8::is_ascii_lowercase)
        {
            self.end += 1;
            return Some(Token::LineEnd);
        }
        let command = COMMANDS
            .iter()
            .rfind(|it| rest.starts_with(it.as_bytes()) && it.len() >= name);
        self.end += command.map_or(name, |it| it.len());
        if command.is_some() && self.rest().starts_with(b"{") {
            self.end += self
                .rest()
                .iter()
                .take(MAX_TAG)
                .position(|&it| it == b'}')?
                + 1;
        }
        None
    }

    /// What follows `<`.
    fn tag(&mut self) -> Option<Token> {
        let rest = self.rest();
        rest.first()
            .filter(|it| it.is_ascii_alphabetic() || b"/|".contains(it))?;
        let length = rest
            .iter()
            .take(MAX_TAG)
            .position(|it| b"<>\n".contains(it))?;
        (rest[length] == b'>').then(|| self.end += length + 1)?;
        let ends_line = [&b"/tr"[..], b"/row", b"br", b"/p", b"/li"]
            .iter()
            .any(|it| rest.starts_with(it));
        ends_line.then_some(Token::LineEnd)
    }

    fn other_script(&mut self, cells: &mut Vec<u8>) -> Option<Token> {
        let character = self.text[self.start..].chars().next()?;
        self.end = self.start + character.len_utf8();
        match character {
            '０'..='９' => cells.push((character as u32 - '０' as u32) as u8),
            '·' | '□' => cells.push(0),
            '：' | '→' => return Some(Token::Colon),
            '；' | '】' => return Some(Token::GroupEnd),
            '✓' | '✔' | '✅' | '✗' | '❌' | '一'..='鿿' => return Some(Token::Word),
            _ => return character.is_alphabetic().then_some(Token::Word),
        }
        Some(Token::Cells)
    }
}

/// On a board with no letters. `x` may be a blank.
#[inline]
fn starts_prose(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && byte | 0x20 != b'x'
}

#[inline]
fn is_in_word(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'?');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}
