//! A regular expression over digits, as a machine.
//!
//! This is Glushkov's construction: there is a state for each place in the pattern that reads a
//! digit, so only counted repeats can make a machine large. State 0 is the start.

use super::transitions::Transitions;
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bit};

/// The most states and moves, with each part of the pattern that is read counted as one more.
const MAX_WORK: usize = 20_000;
const MAX_DEPTH: usize = 32;

/// The machine of `pattern` on a board with this `range` of digits, or what is wrong with it.
pub(in crate::puzzle) fn compile(pattern: &str, range: DigitRange) -> Result<Transitions, String> {
    let mut parser = Parser {
        text: pattern.as_bytes(),
        at: 0,
        range,
        digits: vec![0],
        moves: Vec::new(),
        work: 0,
    };
    let whole = parser.choice(0).and_then(|it| match parser.peek() {
        None => parser.then(Part::of_state(0), it),
        Some(_) => Err("this bracket closes no group"),
    });
    let whole = whole.map_err(|cause| {
        format!(
            "{cause}, at character {}",
            (parser.at + 1).min(pattern.len())
        )
    })?;
    Ok(Transitions::new(vec![0], &whole.last, parser.moves))
}

/// A part of a pattern: the states that can read its first digit and its last.
#[derive(Default)]
struct Part {
    first: Vec<u16>,
    last: Vec<u16>,
    needs_digit: bool,
}

impl Part {
    fn of_state(state: u16) -> Self {
        Self {
            first: vec![state],
            last: vec![state],
            needs_digit: true,
        }
    }
}

type Parsed<T> = Result<T, &'static str>;

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
    range: DigitRange,
    /// For each state, the digits that lead to it.
    digits: Vec<u32>,
    moves: Vec<(u16, u32, u16)>,
    work: usize,
}

impl Parser<'_> {
    fn spend(&mut self, work: usize) -> Parsed<()> {
        self.work += work;
        (self.work <= MAX_WORK)
            .then_some(())
            .ok_or("it repeats too much to be checked quickly")
    }

    /// The next character that is no white space.
    fn peek(&mut self) -> Option<u8> {
        let spaces = self.text[self.at..]
            .iter()
            .take_while(|it| it.is_ascii_whitespace())
            .count();
        (self.at, self.work) = (self.at + spaces, self.work + spaces);
        self.text.get(self.at).copied()
    }

    fn take(&mut self, wanted: u8) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.at += usize::from(is_next);
        self.work += usize::from(is_next);
        is_next
    }

    fn choice(&mut self, depth: usize) -> Parsed<Part> {
        let mut whole = Part {
            needs_digit: true,
            ..Part::default()
        };
        loop {
            let mut branch = Part::default();
            while self.peek().is_some_and(|it| !b"|)".contains(&it)) {
                let next = self.repeat(depth)?;
                branch = self.then(branch, next)?;
            }
            whole.first.append(&mut branch.first);
            whole.last.append(&mut branch.last);
            whole.needs_digit &= branch.needs_digit;
            if !self.take(b'|') {
                return Ok(whole);
            }
        }
    }

    fn join(&mut self, from: &[u16], to: &[u16]) -> Parsed<()> {
        self.spend(1 + from.len() * to.len())?;
        for &to in to {
            let digits = self.digits[usize::from(to)];
            self.moves.extend(
                from.iter()
                    .filter(|_| digits != 0)
                    .map(|&from| (from, digits, to)),
            );
        }
        Ok(())
    }

    fn then(&mut self, mut before: Part, mut after: Part) -> Parsed<Part> {
        self.join(&before.last, &after.first)?;
        if !before.needs_digit {
            before.first.append(&mut after.first);
        }
        if !after.needs_digit {
            after.last.append(&mut before.last);
        }
        Ok(Part {
            first: before.first,
            last: after.last,
            needs_digit: before.needs_digit || after.needs_digit,
        })
    }

    /// An atom, which is read again for each further copy that a count needs.
    fn repeat(&mut self, depth: usize) -> Parsed<Part> {
        let start = self.at;
        let mut copy = self.atom(depth)?;
        let (least, most) = self.counts()?;
        let (end, copies) = (self.at, most.unwrap_or(least.max(1)));
        let mut whole = Part::default();
        // From the last copy back, so that an optional one is only ever followed by the next.
        for index in (0..copies).rev() {
            if index + 1 < copies {
                self.at = start;
                copy = self.atom(depth)?;
            } else if most.is_none() {
                self.join(&copy.last, &copy.first)?;
            }
            whole = self.then(std::mem::take(&mut copy), whole)?;
            whole.needs_digit &= index < least;
        }
        self.at = end;
        Ok(whole)
    }

    /// The least and the most copies that a quantifier asks for.
    fn counts(&mut self) -> Parsed<(usize, Option<usize>)> {
        for (mark, counts) in [(b'*', (0, None)), (b'+', (1, None)), (b'?', (0, Some(1)))] {
            if self.take(mark) {
                return Ok(counts);
            }
        }
        if !self.take(b'{') {
            return Ok((1, Some(1)));
        }
        let least = self.number();
        let most = if self.take(b',') {
            self.number()
        } else {
            least
        };
        match least {
            Some(least) if self.take(b'}') && most.is_none_or(|it| it >= least) => {
                Ok((least, most))
            }
            _ => Err("expected a count such as {2}, {2,} or {2,4}"),
        }
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(figure @ b'0'..=b'9') = self.peek() {
            self.take(figure);
            number =
                Some((10 * number.unwrap_or(0) + usize::from(figure - b'0')).min(MAX_WORK + 1));
        }
        number
    }

    fn atom(&mut self, depth: usize) -> Parsed<Part> {
        self.spend(1)?;
        if self.take(b'(') {
            let inner = (depth < MAX_DEPTH).then(|| self.choice(depth + 1));
            let inner = inner.ok_or("the groups are nested too deeply")??;
            return self
                .take(b')')
                .then_some(inner)
                .ok_or("a group is not closed");
        }
        let digits = match () {
            () if self.take(b'.') => all_digits(self.range.count()),
            () if self.take(b'[') => self.class()?,
            () => bit(self.rank()?),
        };
        self.digits.push(digits);
        Ok(Part::of_state(self.digits.len() as u16 - 1))
    }

    /// What follows `[`.
    fn class(&mut self) -> Parsed<u32> {
        let (is_negated, mut digits) = (self.take(b'^'), 0);
        while digits == 0 || !self.take(b']') {
            let low = self.rank()?;
            let high = if self.take(b'-') { self.rank()? } else { low };
            if high < low {
                return Err("a range must rise");
            }
            digits |= all_digits(high.into()) & !all_digits(usize::from(low) - 1);
        }
        Ok(if is_negated {
            all_digits(self.range.count()) & !digits
        } else {
            digits
        })
    }

    /// The rank of the next digit.
    fn rank(&mut self) -> Parsed<u8> {
        let next = self.peek().ok_or("the pattern ends too early")?;
        let digit = self.range.read(next);
        let digit = digit.ok_or(match next {
            b'^' | b'$' => "a pattern always matches the whole line, so leave out ^ and $",
            b'\\' => "there are no escapes: write . for any digit",
            b'?' => "there are no lazy counts or special groups, so leave out this ?",
            _ => "expected a digit of the board",
        })?;
        self.take(next);
        Ok(self.range.rank(digit))
    }
}
