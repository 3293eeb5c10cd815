//! The classes of a picture, and how each looks unless a page restyles it.
//!
//! No meaning rests on a colour alone, so that a picture reads in black and white.

/// Which part of a text is at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
}

/// Red, green and blue, as in `0xff0000`.
pub type Colour = u32;

/// How a figure is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// For style sheets.
    pub class: &'static str,
    /// The colour inside, or of a text.
    pub fill: Option<Colour>,
    /// The colour and the width of the line.
    pub stroke: Option<(Colour, i32)>,
    /// The lengths of the dashes and the gaps of the line. Its ends are round.
    pub dashes: &'static [i32],
    /// The size of a text, or 0.
    pub size: i32,
    /// Of a text.
    pub align: Align,
    /// Of a text.
    pub is_bold: bool,
    pub(super) layer: Layer,
}

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Paper,
    Shade,
    WideLine,
    Line,
    Grid,
    Mark,
    Label,
    Highlight,
    Digit,
}

const BLACK: Colour = 0x111111;
const WHITE: Colour = 0xffffff;
const GREY: Colour = 0x777777;
const PALE: Colour = 0xc8c8c8;
const RED: Colour = 0xc62828;
const BLUE: Colour = 0x1d5fbf;

const fn on(layer: Layer, class: &'static str) -> Style {
    Style {
        class,
        fill: None,
        stroke: None,
        dashes: &[],
        size: 0,
        align: Align::Middle,
        is_bold: false,
        layer,
    }
}

impl Style {
    pub(super) const fn filled(self, colour: Colour) -> Self {
        Self {
            fill: Some(colour),
            ..self
        }
    }

    pub(super) const fn stroked(self, colour: Colour, width: i32) -> Self {
        Self {
            stroke: Some((colour, width)),
            ..self
        }
    }

    pub(super) const fn dashed(self, dashes: &'static [i32]) -> Self {
        Self { dashes, ..self }
    }

    pub(super) const fn sized(self, size: i32) -> Self {
        Self { size, ..self }
    }

    const fn leftward(self) -> Self {
        Self {
            align: Align::Start,
            ..self
        }
    }

    const fn bold(self) -> Self {
        Self {
            is_bold: true,
            ..self
        }
    }
}

pub(super) const PAPER: Style = on(Layer::Paper, "paper").filled(WHITE);
pub(super) const CELL_LINES: Style = on(Layer::Grid, "cell-lines").stroked(GREY, 2);
pub(super) const REGION_LINES: Style = on(Layer::Grid, "region-lines").stroked(BLACK, 6);
pub(super) const CELL_NAME: Style = on(Layer::Label, "cell-name").filled(GREY).sized(20);
pub(super) const NOTE: Style = on(Layer::Digit, "note").filled(BLACK).sized(26).leftward();

pub(super) const GIVEN: Style = on(Layer::Digit, "given").filled(BLACK).sized(60).bold();
pub(super) const ENTRY: Style = on(Layer::Digit, "entry").filled(BLUE).sized(60);
pub(super) const GIVEN_MARK: Style = on(Layer::Digit, "given-candidate").filled(BLACK);
pub(super) const PENCIL_MARK: Style = on(Layer::Digit, "candidate").filled(BLUE);

pub(super) const SHADE: Style = on(Layer::Shade, "shade").filled(0xe8e8e8);
pub(super) const PARITY: Style = on(Layer::Shade, "parity").filled(PALE);
pub(super) const CAGE: Style = on(Layer::Mark, "outline").stroked(BLACK, 2).dashed(&[7, 7]);
pub(super) const DOTTED_CAGE: Style = on(Layer::Mark, "outline").stroked(BLACK, 3).dashed(&[0, 8]);
pub(super) const LABEL_BACK: Style = on(Layer::Mark, "label-back").filled(WHITE);
pub(super) const LABEL: Style = on(Layer::Label, "label").filled(BLACK).sized(24).leftward();
pub(super) const DIAGONAL: Style = on(Layer::Line, "line").stroked(0x5b9bd5, 3);

pub(super) const TUBE: Style = on(Layer::WideLine, "line").stroked(PALE, 28);
pub(super) const BULB: Style = on(Layer::WideLine, "bulb").filled(PALE);
pub(super) const HOLLOW_BULB: Style = on(Layer::Line, "bulb").filled(WHITE).stroked(PALE, 12);
pub(super) const LINE: Style = on(Layer::WideLine, "line");
pub(super) const SHAFT: Style = on(Layer::Line, "line").stroked(GREY, 4);
pub(super) const RING: Style = on(Layer::Line, "ring").stroked(GREY, 4);

pub(super) const WHITE_DOT: Style = on(Layer::Mark, "dot").filled(WHITE).stroked(BLACK, 3);
pub(super) const BLACK_DOT: Style = WHITE_DOT.filled(BLACK);
pub(super) const SIGN: Style = on(Layer::Label, "sign").stroked(BLACK, 4);
pub(super) const MARK_TEXT: Style = on(Layer::Label, "label").filled(BLACK).sized(22);
pub(super) const LIGHT_MARK_TEXT: Style = MARK_TEXT.filled(WHITE);
pub(super) const LETTER: Style = MARK_TEXT.sized(32).bold();
pub(super) const CLUE: Style = on(Layer::Label, "clue").filled(BLACK).sized(42);
pub(super) const CLUE_FRAME: Style = on(Layer::Mark, "clue-frame").stroked(GREY, 3);

pub(super) const STEP_AREA: Style = on(Layer::Paper, "step-area").filled(0xfff6cc);
pub(super) const STEP_CONSTRAINT: Style = on(Layer::Paper, "step-constraint").filled(0xffe9b8);
pub(super) const STEP_PATTERN: Style = on(Layer::Highlight, "step-pattern")
    .filled(0xcfe3ff)
    .stroked(BLUE, 1);
pub(super) const STEP_PLACEMENT: Style = on(Layer::Highlight, "step-placement")
    .filled(0xbfeec2)
    .stroked(0x1b7a2b, 4);
pub(super) const STEP_ELIMINATION: Style = on(Layer::Digit, "step-elimination").stroked(RED, 3);
pub(super) const STRONG_LINK: Style = on(Layer::Digit, "step-link strong").stroked(0xd95f02, 3);
pub(super) const WEAK_LINK: Style = on(Layer::Digit, "step-link weak")
    .stroked(0xd95f02, 2)
    .dashed(&[6, 7]);
