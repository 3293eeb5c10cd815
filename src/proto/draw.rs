//! `Draw`.

use super::board::required_puzzle;
use super::enums::SchemaEnum;
use super::error::{BadReply, InvalidRequest};
use super::hint::{optional_attempt, write_entries, write_step};
use super::remote::{Remote, Replies};
use super::v1;
use crate::analysis::{Link, LinkKind, Step, Technique};
use crate::job::DrawJob;
use crate::picture::View;
use crate::puzzle::{InvalidPuzzle, Position};

impl v1::DrawRequest {
    pub(crate) fn read(self) -> Result<View, InvalidRequest> {
        let Self {
            puzzle,
            attempt,
            step,
        } = self;
        let view = View::from(optional_attempt(
            required_puzzle("puzzle", puzzle.as_ref())?,
            attempt,
        )?);
        let Some(step) = step else {
            return Ok(view);
        };
        let view = read_drawing(step).and_then(|it| view.with_step(it));
        view.map_err(|it| InvalidRequest::BadBoard {
            field: it.field().into(),
            cause: it.cause().into(),
        })
    }
}

/// What is drawn of a step. Its technique and its words are not.
fn read_drawing(step: v1::Step) -> Result<Step, InvalidPuzzle> {
    let cell =
        |it: v1::Cell| Position::of_numbers(it.row, it.column).ok_or("its cell is off the board");
    let mark = |it: v1::Placement| {
        Ok((
            cell(it.cell.ok_or("it has no cell")?)?,
            it.digit.try_into().or(Err("its digit is too high"))?,
        ))
    };
    let link = |it: v1::Link| {
        Ok(Link {
            from: mark(it.source.unwrap_or_default())?,
            to: mark(it.target.unwrap_or_default())?,
            kind: LinkKind::from_number(it.kind).ok_or("it has no known kind")?,
            branch: 0,
        })
    };
    Ok(Step {
        technique: Technique::Unknown,
        placements: each("placements", step.placements, mark)?,
        eliminations: each("eliminations", step.eliminations, mark)?,
        pattern: each("pattern", step.pattern, mark)?,
        area: each("area", step.area, cell)?,
        links: each("links", step.links, link)?,
        constraints: step.constraints.into_iter().map(|it| it as usize).collect(),
        reason: None,
        title: String::new(),
        definition: String::new(),
        nudge: String::new(),
        explanation: String::new(),
    })
}

fn each<M, T>(
    field: &str,
    items: Vec<M>,
    read: impl Fn(M) -> Result<T, &'static str>,
) -> Result<Vec<T>, InvalidPuzzle> {
    let read = |(index, it)| {
        read(it).map_err(|cause| InvalidPuzzle::new(format!("step.{field}[{index}]"), cause))
    };
    items.into_iter().enumerate().map(read).collect()
}

impl Remote for v1::DrawRequest {
    type Operation = DrawJob;

    const MAX_ITEMS: usize = 1;

    fn new(views: &[View], (): &()) -> Self {
        Self {
            puzzle: Some((&views[0].attempt().puzzle).into()),
            attempt: Some(write_entries(views[0].attempt())),
            step: views[0].step().cloned().map(write_step),
        }
    }

    fn read_replies(response: v1::DrawResponse, _: u64, _: &[View], (): &()) -> Replies<Self> {
        match response.svg.starts_with("<svg ") {
            true => Ok(vec![response.svg]),
            false => Err(BadReply("a picture that is not SVG")),
        }
    }
}
