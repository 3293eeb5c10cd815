# Written by generate.py. Do not edit.
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ConstraintKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CONSTRAINT_KIND_UNSPECIFIED: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ALL_DIFFERENT: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_DIAGONALS: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_WINDOKU: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_DISJOINT_GROUPS: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ANTI_KNIGHT: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ANTI_KING: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_NON_CONSECUTIVE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_CAGE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SUM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_THERMO: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ARROW: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_WHITE_DOT: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_BLACK_DOT: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ALL_DOTS_GIVEN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ALL_XV_GIVEN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_WHISPER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_RENBAN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_PALINDROME: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_BETWEEN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_REGION_SUM_LINE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SANDWICH: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_QUADRUPLE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ODD: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_EVEN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_TABLE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_RISING_DIAGONAL: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_FALLING_DIAGONAL: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ALL_WHITE_DOTS_GIVEN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ALL_BLACK_DOTS_GIVEN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_CAGE_WITHOUT_SUM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_LITTLE_KILLER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_X: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_V: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_GREATER_THAN: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_MINIMUM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_MAXIMUM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_DIFFERENCE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_RATIO: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_CLONE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SAME_VALUES: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_CONTAIN_AT_LEAST: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_PILL_ARROW: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SLOW_THERMO: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_NABNER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_MODULAR: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ENTROPIC: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_LOCKOUT: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_DOUBLE_ARROW: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ZIPPER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_EQUAL_SUMS: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_WEIGHTED_SUM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SUM_LINE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SUM_LOOP: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SKYSCRAPER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_HIDDEN_SKYSCRAPER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_X_SUM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_NUMBERED_ROOM: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ROW_INDEXER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_COLUMN_INDEXER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_BOX_INDEXER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_VALUE_INDEXING: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_LUNCHBOX: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_RELLIK_CAGE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_EQUALITY_CAGE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_CONTAIN_EXACTLY: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_LOOK_AND_SAY: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_COUNTING_CIRCLES: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_COUNT_DISTINCT: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SAME_DIGITS: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_GLOBAL_ENTROPY: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_GLOBAL_MOD: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_DUTCH_FLATMATES: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ANTI_TAXICAB: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_PAIR_TABLE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ALL_PAIRS_TABLE: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_REGEX: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_AUTOMATON: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_FULL_RANK: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_FULL_RANK_WITH_TIES: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_NO_RANK_TIES: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_ONE_OF: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_AND: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_OR: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_DOPPELGANGER: _ClassVar[ConstraintKind]
    CONSTRAINT_KIND_SAME_DIGITS_IN_HOUSES: _ClassVar[ConstraintKind]

class Mode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MODE_UNSPECIFIED: _ClassVar[Mode]
    MODE_CHECK_UNIQUE: _ClassVar[Mode]
    MODE_ANY: _ClassVar[Mode]
    MODE_COUNT: _ClassVar[Mode]

class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OUTCOME_UNSPECIFIED: _ClassVar[Outcome]
    OUTCOME_UNIQUE: _ClassVar[Outcome]
    OUTCOME_MULTIPLE: _ClassVar[Outcome]
    OUTCOME_SOLVABLE: _ClassVar[Outcome]
    OUTCOME_UNSOLVABLE: _ClassVar[Outcome]
    OUTCOME_CONFLICT: _ClassVar[Outcome]
    OUTCOME_MALFORMED: _ClassVar[Outcome]
    OUTCOME_GAVE_UP: _ClassVar[Outcome]

class Verdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VERDICT_UNSPECIFIED: _ClassVar[Verdict]
    VERDICT_MALFORMED: _ClassVar[Verdict]
    VERDICT_PUZZLE_HAS_NO_SOLUTION: _ClassVar[Verdict]
    VERDICT_GIVEN_CHANGED: _ClassVar[Verdict]
    VERDICT_RULE_BROKEN: _ClassVar[Verdict]
    VERDICT_DEAD_END: _ClassVar[Verdict]
    VERDICT_ON_TRACK: _ClassVar[Verdict]
    VERDICT_COMPLETE: _ClassVar[Verdict]
    VERDICT_GAVE_UP: _ClassVar[Verdict]

class Scale(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCALE_UNSPECIFIED: _ClassVar[Scale]
    SCALE_EXPLAINER: _ClassVar[Scale]
    SCALE_GENERAL: _ClassVar[Scale]

class Level(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LEVEL_UNSPECIFIED: _ClassVar[Level]
    LEVEL_EASY: _ClassVar[Level]
    LEVEL_MEDIUM: _ClassVar[Level]
    LEVEL_HARD: _ClassVar[Level]
    LEVEL_DIABOLICAL: _ClassVar[Level]
    LEVEL_EXTREME: _ClassVar[Level]

class Technique(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TECHNIQUE_UNSPECIFIED: _ClassVar[Technique]
    TECHNIQUE_FULL_HOUSE: _ClassVar[Technique]
    TECHNIQUE_HIDDEN_SINGLE: _ClassVar[Technique]
    TECHNIQUE_DIRECT_POINTING: _ClassVar[Technique]
    TECHNIQUE_DIRECT_HIDDEN_PAIR: _ClassVar[Technique]
    TECHNIQUE_NAKED_SINGLE: _ClassVar[Technique]
    TECHNIQUE_DIRECT_HIDDEN_TRIPLE: _ClassVar[Technique]
    TECHNIQUE_POINTING: _ClassVar[Technique]
    TECHNIQUE_CLAIMING: _ClassVar[Technique]
    TECHNIQUE_NAKED_PAIR: _ClassVar[Technique]
    TECHNIQUE_X_WING: _ClassVar[Technique]
    TECHNIQUE_HIDDEN_PAIR: _ClassVar[Technique]
    TECHNIQUE_NAKED_TRIPLE: _ClassVar[Technique]
    TECHNIQUE_SWORDFISH: _ClassVar[Technique]
    TECHNIQUE_HIDDEN_TRIPLE: _ClassVar[Technique]
    TECHNIQUE_REMOTE_PAIR: _ClassVar[Technique]
    TECHNIQUE_SKYSCRAPER: _ClassVar[Technique]
    TECHNIQUE_TWO_STRING_KITE: _ClassVar[Technique]
    TECHNIQUE_XY_WING: _ClassVar[Technique]
    TECHNIQUE_XYZ_WING: _ClassVar[Technique]
    TECHNIQUE_W_WING: _ClassVar[Technique]
    TECHNIQUE_EMPTY_RECTANGLE: _ClassVar[Technique]
    TECHNIQUE_FINNED_X_WING: _ClassVar[Technique]
    TECHNIQUE_SASHIMI_X_WING: _ClassVar[Technique]
    TECHNIQUE_SIMPLE_COLOURING: _ClassVar[Technique]
    TECHNIQUE_UNIQUE_RECTANGLE: _ClassVar[Technique]
    TECHNIQUE_UNIQUE_LOOP: _ClassVar[Technique]
    TECHNIQUE_HIDDEN_RECTANGLE: _ClassVar[Technique]
    TECHNIQUE_NAKED_QUAD: _ClassVar[Technique]
    TECHNIQUE_JELLYFISH: _ClassVar[Technique]
    TECHNIQUE_HIDDEN_QUAD: _ClassVar[Technique]
    TECHNIQUE_BUG: _ClassVar[Technique]
    TECHNIQUE_FINNED_SWORDFISH: _ClassVar[Technique]
    TECHNIQUE_SASHIMI_SWORDFISH: _ClassVar[Technique]
    TECHNIQUE_XY_CHAIN: _ClassVar[Technique]
    TECHNIQUE_FINNED_JELLYFISH: _ClassVar[Technique]
    TECHNIQUE_SASHIMI_JELLYFISH: _ClassVar[Technique]
    TECHNIQUE_ALIGNED_PAIR_EXCLUSION: _ClassVar[Technique]
    TECHNIQUE_ALS_XZ: _ClassVar[Technique]
    TECHNIQUE_X_CYCLE: _ClassVar[Technique]
    TECHNIQUE_Y_CYCLE: _ClassVar[Technique]
    TECHNIQUE_X_CHAIN: _ClassVar[Technique]
    TECHNIQUE_CONTINUOUS_LOOP: _ClassVar[Technique]
    TECHNIQUE_FORCING_CHAIN: _ClassVar[Technique]
    TECHNIQUE_ALIGNED_TRIPLET_EXCLUSION: _ClassVar[Technique]
    TECHNIQUE_NISHIO: _ClassVar[Technique]
    TECHNIQUE_CELL_FORCING_CHAIN: _ClassVar[Technique]
    TECHNIQUE_REGION_FORCING_CHAIN: _ClassVar[Technique]
    TECHNIQUE_DYNAMIC_FORCING_CHAIN: _ClassVar[Technique]
    TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS: _ClassVar[Technique]
    TECHNIQUE_NESTED_FORCING_CHAIN: _ClassVar[Technique]
    TECHNIQUE_MULTI_COLOURING: _ClassVar[Technique]
    TECHNIQUE_AVOIDABLE_RECTANGLE: _ClassVar[Technique]
    TECHNIQUE_SUE_DE_COQ: _ClassVar[Technique]
    TECHNIQUE_ALTERNATING_INFERENCE_CHAIN: _ClassVar[Technique]
    TECHNIQUE_GROUPED_CHAIN: _ClassVar[Technique]
    TECHNIQUE_FRANKEN_FISH: _ClassVar[Technique]
    TECHNIQUE_ALS_XY_WING: _ClassVar[Technique]
    TECHNIQUE_ALS_CHAIN: _ClassVar[Technique]
    TECHNIQUE_DEATH_BLOSSOM: _ClassVar[Technique]
    TECHNIQUE_LAST_CELL: _ClassVar[Technique]
    TECHNIQUE_SINGLE_COMBINATION: _ClassVar[Technique]
    TECHNIQUE_RULE_OF_45: _ClassVar[Technique]
    TECHNIQUE_REQUIRED_DIGIT: _ClassVar[Technique]
    TECHNIQUE_BOUNDS: _ClassVar[Technique]
    TECHNIQUE_CAGE_SPLITTING: _ClassVar[Technique]
    TECHNIQUE_HIDDEN_CAGE: _ClassVar[Technique]
    TECHNIQUE_INNIE_OUTIE_DIFFERENCE: _ClassVar[Technique]
    TECHNIQUE_CAGE_HOUSE_OVERLAP: _ClassVar[Technique]
    TECHNIQUE_HARD_COMBINATIONS: _ClassVar[Technique]
    TECHNIQUE_KILLER_PAIR: _ClassVar[Technique]
    TECHNIQUE_KILLER_TRIPLE: _ClassVar[Technique]
    TECHNIQUE_PARITY: _ClassVar[Technique]
    TECHNIQUE_CAGE_COMPARISON: _ClassVar[Technique]
    TECHNIQUE_CAGE_CHAIN: _ClassVar[Technique]
    TECHNIQUE_COMMON_PEERS: _ClassVar[Technique]
    TECHNIQUE_DOUBLE_POINTING: _ClassVar[Technique]
    TECHNIQUE_DOUBLE_CLAIMING: _ClassVar[Technique]
    TECHNIQUE_LAW_OF_LEFTOVERS: _ClassVar[Technique]
    TECHNIQUE_NO_WAY_TO_FILL: _ClassVar[Technique]
    TECHNIQUE_WHAT_IF: _ClassVar[Technique]
    TECHNIQUE_CAGE_COMBINATIONS: _ClassVar[Technique]

class LinkKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LINK_KIND_UNSPECIFIED: _ClassVar[LinkKind]
    LINK_KIND_STRONG: _ClassVar[LinkKind]
    LINK_KIND_WEAK: _ClassVar[LinkKind]
    LINK_KIND_NESTED: _ClassVar[LinkKind]

class Symmetry(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SYMMETRY_UNSPECIFIED: _ClassVar[Symmetry]
    SYMMETRY_NONE: _ClassVar[Symmetry]
    SYMMETRY_ROTATE_180: _ClassVar[Symmetry]
    SYMMETRY_ROTATE_90: _ClassVar[Symmetry]
    SYMMETRY_MIRROR: _ClassVar[Symmetry]
    SYMMETRY_FLIP: _ClassVar[Symmetry]
    SYMMETRY_DIAGONAL: _ClassVar[Symmetry]
    SYMMETRY_ANTI_DIAGONAL: _ClassVar[Symmetry]
    SYMMETRY_FULL: _ClassVar[Symmetry]

class Layout(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LAYOUT_UNSPECIFIED: _ClassVar[Layout]
    LAYOUT_KILLER: _ClassVar[Layout]
    LAYOUT_JIGSAW: _ClassVar[Layout]
    LAYOUT_THERMO: _ClassVar[Layout]
    LAYOUT_ARROW: _ClassVar[Layout]
    LAYOUT_KROPKI: _ClassVar[Layout]
    LAYOUT_XV: _ClassVar[Layout]
    LAYOUT_GREATER_THAN: _ClassVar[Layout]
    LAYOUT_SANDWICH: _ClassVar[Layout]
    LAYOUT_SKYSCRAPER: _ClassVar[Layout]
    LAYOUT_WHISPER: _ClassVar[Layout]
    LAYOUT_RENBAN: _ClassVar[Layout]
    LAYOUT_ODD_EVEN: _ClassVar[Layout]
CONSTRAINT_KIND_UNSPECIFIED: ConstraintKind
CONSTRAINT_KIND_ALL_DIFFERENT: ConstraintKind
CONSTRAINT_KIND_DIAGONALS: ConstraintKind
CONSTRAINT_KIND_WINDOKU: ConstraintKind
CONSTRAINT_KIND_DISJOINT_GROUPS: ConstraintKind
CONSTRAINT_KIND_ANTI_KNIGHT: ConstraintKind
CONSTRAINT_KIND_ANTI_KING: ConstraintKind
CONSTRAINT_KIND_NON_CONSECUTIVE: ConstraintKind
CONSTRAINT_KIND_CAGE: ConstraintKind
CONSTRAINT_KIND_SUM: ConstraintKind
CONSTRAINT_KIND_THERMO: ConstraintKind
CONSTRAINT_KIND_ARROW: ConstraintKind
CONSTRAINT_KIND_WHITE_DOT: ConstraintKind
CONSTRAINT_KIND_BLACK_DOT: ConstraintKind
CONSTRAINT_KIND_ALL_DOTS_GIVEN: ConstraintKind
CONSTRAINT_KIND_ALL_XV_GIVEN: ConstraintKind
CONSTRAINT_KIND_WHISPER: ConstraintKind
CONSTRAINT_KIND_RENBAN: ConstraintKind
CONSTRAINT_KIND_PALINDROME: ConstraintKind
CONSTRAINT_KIND_BETWEEN: ConstraintKind
CONSTRAINT_KIND_REGION_SUM_LINE: ConstraintKind
CONSTRAINT_KIND_SANDWICH: ConstraintKind
CONSTRAINT_KIND_QUADRUPLE: ConstraintKind
CONSTRAINT_KIND_ODD: ConstraintKind
CONSTRAINT_KIND_EVEN: ConstraintKind
CONSTRAINT_KIND_TABLE: ConstraintKind
CONSTRAINT_KIND_RISING_DIAGONAL: ConstraintKind
CONSTRAINT_KIND_FALLING_DIAGONAL: ConstraintKind
CONSTRAINT_KIND_ALL_WHITE_DOTS_GIVEN: ConstraintKind
CONSTRAINT_KIND_ALL_BLACK_DOTS_GIVEN: ConstraintKind
CONSTRAINT_KIND_CAGE_WITHOUT_SUM: ConstraintKind
CONSTRAINT_KIND_LITTLE_KILLER: ConstraintKind
CONSTRAINT_KIND_X: ConstraintKind
CONSTRAINT_KIND_V: ConstraintKind
CONSTRAINT_KIND_GREATER_THAN: ConstraintKind
CONSTRAINT_KIND_MINIMUM: ConstraintKind
CONSTRAINT_KIND_MAXIMUM: ConstraintKind
CONSTRAINT_KIND_DIFFERENCE: ConstraintKind
CONSTRAINT_KIND_RATIO: ConstraintKind
CONSTRAINT_KIND_CLONE: ConstraintKind
CONSTRAINT_KIND_SAME_VALUES: ConstraintKind
CONSTRAINT_KIND_CONTAIN_AT_LEAST: ConstraintKind
CONSTRAINT_KIND_PILL_ARROW: ConstraintKind
CONSTRAINT_KIND_SLOW_THERMO: ConstraintKind
CONSTRAINT_KIND_NABNER: ConstraintKind
CONSTRAINT_KIND_MODULAR: ConstraintKind
CONSTRAINT_KIND_ENTROPIC: ConstraintKind
CONSTRAINT_KIND_LOCKOUT: ConstraintKind
CONSTRAINT_KIND_DOUBLE_ARROW: ConstraintKind
CONSTRAINT_KIND_ZIPPER: ConstraintKind
CONSTRAINT_KIND_EQUAL_SUMS: ConstraintKind
CONSTRAINT_KIND_WEIGHTED_SUM: ConstraintKind
CONSTRAINT_KIND_SUM_LINE: ConstraintKind
CONSTRAINT_KIND_SUM_LOOP: ConstraintKind
CONSTRAINT_KIND_SKYSCRAPER: ConstraintKind
CONSTRAINT_KIND_HIDDEN_SKYSCRAPER: ConstraintKind
CONSTRAINT_KIND_X_SUM: ConstraintKind
CONSTRAINT_KIND_NUMBERED_ROOM: ConstraintKind
CONSTRAINT_KIND_ROW_INDEXER: ConstraintKind
CONSTRAINT_KIND_COLUMN_INDEXER: ConstraintKind
CONSTRAINT_KIND_BOX_INDEXER: ConstraintKind
CONSTRAINT_KIND_VALUE_INDEXING: ConstraintKind
CONSTRAINT_KIND_LUNCHBOX: ConstraintKind
CONSTRAINT_KIND_RELLIK_CAGE: ConstraintKind
CONSTRAINT_KIND_EQUALITY_CAGE: ConstraintKind
CONSTRAINT_KIND_CONTAIN_EXACTLY: ConstraintKind
CONSTRAINT_KIND_LOOK_AND_SAY: ConstraintKind
CONSTRAINT_KIND_COUNTING_CIRCLES: ConstraintKind
CONSTRAINT_KIND_COUNT_DISTINCT: ConstraintKind
CONSTRAINT_KIND_SAME_DIGITS: ConstraintKind
CONSTRAINT_KIND_GLOBAL_ENTROPY: ConstraintKind
CONSTRAINT_KIND_GLOBAL_MOD: ConstraintKind
CONSTRAINT_KIND_DUTCH_FLATMATES: ConstraintKind
CONSTRAINT_KIND_ANTI_TAXICAB: ConstraintKind
CONSTRAINT_KIND_PAIR_TABLE: ConstraintKind
CONSTRAINT_KIND_ALL_PAIRS_TABLE: ConstraintKind
CONSTRAINT_KIND_REGEX: ConstraintKind
CONSTRAINT_KIND_AUTOMATON: ConstraintKind
CONSTRAINT_KIND_FULL_RANK: ConstraintKind
CONSTRAINT_KIND_FULL_RANK_WITH_TIES: ConstraintKind
CONSTRAINT_KIND_NO_RANK_TIES: ConstraintKind
CONSTRAINT_KIND_ONE_OF: ConstraintKind
CONSTRAINT_KIND_AND: ConstraintKind
CONSTRAINT_KIND_OR: ConstraintKind
CONSTRAINT_KIND_DOPPELGANGER: ConstraintKind
CONSTRAINT_KIND_SAME_DIGITS_IN_HOUSES: ConstraintKind
MODE_UNSPECIFIED: Mode
MODE_CHECK_UNIQUE: Mode
MODE_ANY: Mode
MODE_COUNT: Mode
OUTCOME_UNSPECIFIED: Outcome
OUTCOME_UNIQUE: Outcome
OUTCOME_MULTIPLE: Outcome
OUTCOME_SOLVABLE: Outcome
OUTCOME_UNSOLVABLE: Outcome
OUTCOME_CONFLICT: Outcome
OUTCOME_MALFORMED: Outcome
OUTCOME_GAVE_UP: Outcome
VERDICT_UNSPECIFIED: Verdict
VERDICT_MALFORMED: Verdict
VERDICT_PUZZLE_HAS_NO_SOLUTION: Verdict
VERDICT_GIVEN_CHANGED: Verdict
VERDICT_RULE_BROKEN: Verdict
VERDICT_DEAD_END: Verdict
VERDICT_ON_TRACK: Verdict
VERDICT_COMPLETE: Verdict
VERDICT_GAVE_UP: Verdict
SCALE_UNSPECIFIED: Scale
SCALE_EXPLAINER: Scale
SCALE_GENERAL: Scale
LEVEL_UNSPECIFIED: Level
LEVEL_EASY: Level
LEVEL_MEDIUM: Level
LEVEL_HARD: Level
LEVEL_DIABOLICAL: Level
LEVEL_EXTREME: Level
TECHNIQUE_UNSPECIFIED: Technique
TECHNIQUE_FULL_HOUSE: Technique
TECHNIQUE_HIDDEN_SINGLE: Technique
TECHNIQUE_DIRECT_POINTING: Technique
TECHNIQUE_DIRECT_HIDDEN_PAIR: Technique
TECHNIQUE_NAKED_SINGLE: Technique
TECHNIQUE_DIRECT_HIDDEN_TRIPLE: Technique
TECHNIQUE_POINTING: Technique
TECHNIQUE_CLAIMING: Technique
TECHNIQUE_NAKED_PAIR: Technique
TECHNIQUE_X_WING: Technique
TECHNIQUE_HIDDEN_PAIR: Technique
TECHNIQUE_NAKED_TRIPLE: Technique
TECHNIQUE_SWORDFISH: Technique
TECHNIQUE_HIDDEN_TRIPLE: Technique
TECHNIQUE_REMOTE_PAIR: Technique
TECHNIQUE_SKYSCRAPER: Technique
TECHNIQUE_TWO_STRING_KITE: Technique
TECHNIQUE_XY_WING: Technique
TECHNIQUE_XYZ_WING: Technique
TECHNIQUE_W_WING: Technique
TECHNIQUE_EMPTY_RECTANGLE: Technique
TECHNIQUE_FINNED_X_WING: Technique
TECHNIQUE_SASHIMI_X_WING: Technique
TECHNIQUE_SIMPLE_COLOURING: Technique
TECHNIQUE_UNIQUE_RECTANGLE: Technique
TECHNIQUE_UNIQUE_LOOP: Technique
TECHNIQUE_HIDDEN_RECTANGLE: Technique
TECHNIQUE_NAKED_QUAD: Technique
TECHNIQUE_JELLYFISH: Technique
TECHNIQUE_HIDDEN_QUAD: Technique
TECHNIQUE_BUG: Technique
TECHNIQUE_FINNED_SWORDFISH: Technique
TECHNIQUE_SASHIMI_SWORDFISH: Technique
TECHNIQUE_XY_CHAIN: Technique
TECHNIQUE_FINNED_JELLYFISH: Technique
TECHNIQUE_SASHIMI_JELLYFISH: Technique
TECHNIQUE_ALIGNED_PAIR_EXCLUSION: Technique
TECHNIQUE_ALS_XZ: Technique
TECHNIQUE_X_CYCLE: Technique
TECHNIQUE_Y_CYCLE: Technique
TECHNIQUE_X_CHAIN: Technique
TECHNIQUE_CONTINUOUS_LOOP: Technique
TECHNIQUE_FORCING_CHAIN: Technique
TECHNIQUE_ALIGNED_TRIPLET_EXCLUSION: Technique
TECHNIQUE_NISHIO: Technique
TECHNIQUE_CELL_FORCING_CHAIN: Technique
TECHNIQUE_REGION_FORCING_CHAIN: Technique
TECHNIQUE_DYNAMIC_FORCING_CHAIN: Technique
TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS: Technique
TECHNIQUE_NESTED_FORCING_CHAIN: Technique
TECHNIQUE_MULTI_COLOURING: Technique
TECHNIQUE_AVOIDABLE_RECTANGLE: Technique
TECHNIQUE_SUE_DE_COQ: Technique
TECHNIQUE_ALTERNATING_INFERENCE_CHAIN: Technique
TECHNIQUE_GROUPED_CHAIN: Technique
TECHNIQUE_FRANKEN_FISH: Technique
TECHNIQUE_ALS_XY_WING: Technique
TECHNIQUE_ALS_CHAIN: Technique
TECHNIQUE_DEATH_BLOSSOM: Technique
TECHNIQUE_LAST_CELL: Technique
TECHNIQUE_SINGLE_COMBINATION: Technique
TECHNIQUE_RULE_OF_45: Technique
TECHNIQUE_REQUIRED_DIGIT: Technique
TECHNIQUE_BOUNDS: Technique
TECHNIQUE_CAGE_SPLITTING: Technique
TECHNIQUE_HIDDEN_CAGE: Technique
TECHNIQUE_INNIE_OUTIE_DIFFERENCE: Technique
TECHNIQUE_CAGE_HOUSE_OVERLAP: Technique
TECHNIQUE_HARD_COMBINATIONS: Technique
TECHNIQUE_KILLER_PAIR: Technique
TECHNIQUE_KILLER_TRIPLE: Technique
TECHNIQUE_PARITY: Technique
TECHNIQUE_CAGE_COMPARISON: Technique
TECHNIQUE_CAGE_CHAIN: Technique
TECHNIQUE_COMMON_PEERS: Technique
TECHNIQUE_DOUBLE_POINTING: Technique
TECHNIQUE_DOUBLE_CLAIMING: Technique
TECHNIQUE_LAW_OF_LEFTOVERS: Technique
TECHNIQUE_NO_WAY_TO_FILL: Technique
TECHNIQUE_WHAT_IF: Technique
TECHNIQUE_CAGE_COMBINATIONS: Technique
LINK_KIND_UNSPECIFIED: LinkKind
LINK_KIND_STRONG: LinkKind
LINK_KIND_WEAK: LinkKind
LINK_KIND_NESTED: LinkKind
SYMMETRY_UNSPECIFIED: Symmetry
SYMMETRY_NONE: Symmetry
SYMMETRY_ROTATE_180: Symmetry
SYMMETRY_ROTATE_90: Symmetry
SYMMETRY_MIRROR: Symmetry
SYMMETRY_FLIP: Symmetry
SYMMETRY_DIAGONAL: Symmetry
SYMMETRY_ANTI_DIAGONAL: Symmetry
SYMMETRY_FULL: Symmetry
LAYOUT_UNSPECIFIED: Layout
LAYOUT_KILLER: Layout
LAYOUT_JIGSAW: Layout
LAYOUT_THERMO: Layout
LAYOUT_ARROW: Layout
LAYOUT_KROPKI: Layout
LAYOUT_XV: Layout
LAYOUT_GREATER_THAN: Layout
LAYOUT_SANDWICH: Layout
LAYOUT_SKYSCRAPER: Layout
LAYOUT_WHISPER: Layout
LAYOUT_RENBAN: Layout
LAYOUT_ODD_EVEN: Layout

class Board(_message.Message):
    __slots__ = ("cells", "id", "candidates", "variant", "extra_cells")
    CELLS_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    EXTRA_CELLS_FIELD_NUMBER: _ClassVar[int]
    cells: str
    id: str
    candidates: str
    variant: Variant
    extra_cells: str
    def __init__(self, cells: _Optional[str] = ..., id: _Optional[str] = ..., candidates: _Optional[str] = ..., variant: _Optional[_Union[Variant, _Mapping]] = ..., extra_cells: _Optional[str] = ...) -> None: ...

class Variant(_message.Message):
    __slots__ = ("cells", "candidates", "size", "box_height", "box_width", "regions", "constraints", "grids", "shape")
    CELLS_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    BOX_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    BOX_WIDTH_FIELD_NUMBER: _ClassVar[int]
    REGIONS_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    GRIDS_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    cells: str
    candidates: str
    size: int
    box_height: int
    box_width: int
    regions: str
    constraints: _containers.RepeatedCompositeFieldContainer[Constraint]
    grids: _containers.RepeatedCompositeFieldContainer[Cell]
    shape: Shape
    def __init__(self, cells: _Optional[str] = ..., candidates: _Optional[str] = ..., size: _Optional[int] = ..., box_height: _Optional[int] = ..., box_width: _Optional[int] = ..., regions: _Optional[str] = ..., constraints: _Optional[_Iterable[_Union[Constraint, _Mapping]]] = ..., grids: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., shape: _Optional[_Union[Shape, _Mapping]] = ...) -> None: ...

class Shape(_message.Message):
    __slots__ = ("rows", "columns", "from_zero", "no_houses", "extra_cells")
    ROWS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    FROM_ZERO_FIELD_NUMBER: _ClassVar[int]
    NO_HOUSES_FIELD_NUMBER: _ClassVar[int]
    EXTRA_CELLS_FIELD_NUMBER: _ClassVar[int]
    rows: int
    columns: int
    from_zero: bool
    no_houses: bool
    extra_cells: int
    def __init__(self, rows: _Optional[int] = ..., columns: _Optional[int] = ..., from_zero: _Optional[bool] = ..., no_houses: _Optional[bool] = ..., extra_cells: _Optional[int] = ...) -> None: ...

class Constraint(_message.Message):
    __slots__ = ("kind", "cells", "value", "digits", "lengths", "weights", "pattern", "machine", "constraints")
    KIND_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    LENGTHS_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    MACHINE_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    kind: ConstraintKind
    cells: _containers.RepeatedCompositeFieldContainer[Cell]
    value: int
    digits: _containers.RepeatedScalarFieldContainer[int]
    lengths: _containers.RepeatedScalarFieldContainer[int]
    weights: _containers.RepeatedScalarFieldContainer[int]
    pattern: str
    machine: Machine
    constraints: _containers.RepeatedCompositeFieldContainer[Constraint]
    def __init__(self, kind: _Optional[_Union[ConstraintKind, str]] = ..., cells: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., value: _Optional[int] = ..., digits: _Optional[_Iterable[int]] = ..., lengths: _Optional[_Iterable[int]] = ..., weights: _Optional[_Iterable[int]] = ..., pattern: _Optional[str] = ..., machine: _Optional[_Union[Machine, _Mapping]] = ..., constraints: _Optional[_Iterable[_Union[Constraint, _Mapping]]] = ...) -> None: ...

class Machine(_message.Message):
    __slots__ = ("starts", "accepting", "transitions", "breaks")
    STARTS_FIELD_NUMBER: _ClassVar[int]
    ACCEPTING_FIELD_NUMBER: _ClassVar[int]
    TRANSITIONS_FIELD_NUMBER: _ClassVar[int]
    BREAKS_FIELD_NUMBER: _ClassVar[int]
    starts: _containers.RepeatedScalarFieldContainer[int]
    accepting: _containers.RepeatedScalarFieldContainer[int]
    transitions: _containers.RepeatedScalarFieldContainer[int]
    breaks: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, starts: _Optional[_Iterable[int]] = ..., accepting: _Optional[_Iterable[int]] = ..., transitions: _Optional[_Iterable[int]] = ..., breaks: _Optional[_Iterable[int]] = ...) -> None: ...

class Cell(_message.Message):
    __slots__ = ("row", "column")
    ROW_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    row: int
    column: int
    def __init__(self, row: _Optional[int] = ..., column: _Optional[int] = ...) -> None: ...

class Placement(_message.Message):
    __slots__ = ("cell", "digit")
    CELL_FIELD_NUMBER: _ClassVar[int]
    DIGIT_FIELD_NUMBER: _ClassVar[int]
    cell: Cell
    digit: int
    def __init__(self, cell: _Optional[_Union[Cell, _Mapping]] = ..., digit: _Optional[int] = ...) -> None: ...

class SolveOptions(_message.Message):
    __slots__ = ("mode", "count_limit", "work_limit", "time_limit_ms")
    MODE_FIELD_NUMBER: _ClassVar[int]
    COUNT_LIMIT_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TIME_LIMIT_MS_FIELD_NUMBER: _ClassVar[int]
    mode: Mode
    count_limit: int
    work_limit: int
    time_limit_ms: int
    def __init__(self, mode: _Optional[_Union[Mode, str]] = ..., count_limit: _Optional[int] = ..., work_limit: _Optional[int] = ..., time_limit_ms: _Optional[int] = ...) -> None: ...

class SolveRequest(_message.Message):
    __slots__ = ("board", "options")
    BOARD_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    board: Board
    options: SolveOptions
    def __init__(self, board: _Optional[_Union[Board, _Mapping]] = ..., options: _Optional[_Union[SolveOptions, _Mapping]] = ...) -> None: ...

class SolveResponse(_message.Message):
    __slots__ = ("index", "id", "outcome", "solution", "other_solution", "solution_count", "count_is_exact", "detail", "conflicts")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    SOLUTION_FIELD_NUMBER: _ClassVar[int]
    OTHER_SOLUTION_FIELD_NUMBER: _ClassVar[int]
    SOLUTION_COUNT_FIELD_NUMBER: _ClassVar[int]
    COUNT_IS_EXACT_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    CONFLICTS_FIELD_NUMBER: _ClassVar[int]
    index: int
    id: str
    outcome: Outcome
    solution: Board
    other_solution: Board
    solution_count: int
    count_is_exact: bool
    detail: str
    conflicts: _containers.RepeatedCompositeFieldContainer[Cell]
    def __init__(self, index: _Optional[int] = ..., id: _Optional[str] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., solution: _Optional[_Union[Board, _Mapping]] = ..., other_solution: _Optional[_Union[Board, _Mapping]] = ..., solution_count: _Optional[int] = ..., count_is_exact: _Optional[bool] = ..., detail: _Optional[str] = ..., conflicts: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ...) -> None: ...

class SolveBatchRequest(_message.Message):
    __slots__ = ("boards", "options")
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    boards: _containers.RepeatedCompositeFieldContainer[Board]
    options: SolveOptions
    def __init__(self, boards: _Optional[_Iterable[_Union[Board, _Mapping]]] = ..., options: _Optional[_Union[SolveOptions, _Mapping]] = ...) -> None: ...

class SolveBatchResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[SolveResponse]
    def __init__(self, results: _Optional[_Iterable[_Union[SolveResponse, _Mapping]]] = ...) -> None: ...

class SolveStreamRequest(_message.Message):
    __slots__ = ("boards", "options")
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    boards: _containers.RepeatedCompositeFieldContainer[Board]
    options: SolveOptions
    def __init__(self, boards: _Optional[_Iterable[_Union[Board, _Mapping]]] = ..., options: _Optional[_Union[SolveOptions, _Mapping]] = ...) -> None: ...

class SolveStreamResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[SolveResponse]
    def __init__(self, results: _Optional[_Iterable[_Union[SolveResponse, _Mapping]]] = ...) -> None: ...

class SolvePackedRequest(_message.Message):
    __slots__ = ("cells", "options")
    CELLS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    cells: bytes
    options: SolveOptions
    def __init__(self, cells: _Optional[bytes] = ..., options: _Optional[_Union[SolveOptions, _Mapping]] = ...) -> None: ...

class SolvePackedResponse(_message.Message):
    __slots__ = ("first_index", "outcomes", "solutions", "solution_counts")
    FIRST_INDEX_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    SOLUTIONS_FIELD_NUMBER: _ClassVar[int]
    SOLUTION_COUNTS_FIELD_NUMBER: _ClassVar[int]
    first_index: int
    outcomes: bytes
    solutions: bytes
    solution_counts: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, first_index: _Optional[int] = ..., outcomes: _Optional[bytes] = ..., solutions: _Optional[bytes] = ..., solution_counts: _Optional[_Iterable[int]] = ...) -> None: ...

class ExplainRequest(_message.Message):
    __slots__ = ("board", "work_limit", "time_limit_ms", "true_candidates_only")
    BOARD_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TIME_LIMIT_MS_FIELD_NUMBER: _ClassVar[int]
    TRUE_CANDIDATES_ONLY_FIELD_NUMBER: _ClassVar[int]
    board: Board
    work_limit: int
    time_limit_ms: int
    true_candidates_only: bool
    def __init__(self, board: _Optional[_Union[Board, _Mapping]] = ..., work_limit: _Optional[int] = ..., time_limit_ms: _Optional[int] = ..., true_candidates_only: _Optional[bool] = ...) -> None: ...

class Correction(_message.Message):
    __slots__ = ("cell", "digits")
    CELL_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    cell: Cell
    digits: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, cell: _Optional[_Union[Cell, _Mapping]] = ..., digits: _Optional[_Iterable[int]] = ...) -> None: ...

class ExplainResponse(_message.Message):
    __slots__ = ("outcome", "contradiction", "corrections", "forced", "suggested_givens", "redundant_givens", "detail", "contradicting_constraints", "true_candidates", "is_partial", "constraint_corrections")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    CONTRADICTION_FIELD_NUMBER: _ClassVar[int]
    CORRECTIONS_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    SUGGESTED_GIVENS_FIELD_NUMBER: _ClassVar[int]
    REDUNDANT_GIVENS_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    CONTRADICTING_CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    TRUE_CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    IS_PARTIAL_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINT_CORRECTIONS_FIELD_NUMBER: _ClassVar[int]
    outcome: Outcome
    contradiction: _containers.RepeatedCompositeFieldContainer[Cell]
    corrections: _containers.RepeatedCompositeFieldContainer[Correction]
    forced: _containers.RepeatedCompositeFieldContainer[Placement]
    suggested_givens: _containers.RepeatedCompositeFieldContainer[Placement]
    redundant_givens: _containers.RepeatedCompositeFieldContainer[Cell]
    detail: str
    contradicting_constraints: _containers.RepeatedScalarFieldContainer[int]
    true_candidates: str
    is_partial: bool
    constraint_corrections: _containers.RepeatedCompositeFieldContainer[ConstraintCorrection]
    def __init__(self, outcome: _Optional[_Union[Outcome, str]] = ..., contradiction: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., corrections: _Optional[_Iterable[_Union[Correction, _Mapping]]] = ..., forced: _Optional[_Iterable[_Union[Placement, _Mapping]]] = ..., suggested_givens: _Optional[_Iterable[_Union[Placement, _Mapping]]] = ..., redundant_givens: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., detail: _Optional[str] = ..., contradicting_constraints: _Optional[_Iterable[int]] = ..., true_candidates: _Optional[str] = ..., is_partial: _Optional[bool] = ..., constraint_corrections: _Optional[_Iterable[_Union[ConstraintCorrection, _Mapping]]] = ...) -> None: ...

class ConstraintCorrection(_message.Message):
    __slots__ = ("constraint", "values")
    CONSTRAINT_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    constraint: int
    values: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, constraint: _Optional[int] = ..., values: _Optional[_Iterable[int]] = ...) -> None: ...

class EnumerateSolutionsRequest(_message.Message):
    __slots__ = ("board", "limit", "work_limit")
    BOARD_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    board: Board
    limit: int
    work_limit: int
    def __init__(self, board: _Optional[_Union[Board, _Mapping]] = ..., limit: _Optional[int] = ..., work_limit: _Optional[int] = ...) -> None: ...

class EnumerateSolutionsResponse(_message.Message):
    __slots__ = ("solutions", "outcome", "complete", "detail")
    SOLUTIONS_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    solutions: _containers.RepeatedCompositeFieldContainer[Board]
    outcome: Outcome
    complete: bool
    detail: str
    def __init__(self, solutions: _Optional[_Iterable[_Union[Board, _Mapping]]] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., complete: _Optional[bool] = ..., detail: _Optional[str] = ...) -> None: ...

class Attempt(_message.Message):
    __slots__ = ("puzzle", "attempt", "text")
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    puzzle: Board
    attempt: Board
    text: str
    def __init__(self, puzzle: _Optional[_Union[Board, _Mapping]] = ..., attempt: _Optional[_Union[Board, _Mapping]] = ..., text: _Optional[str] = ...) -> None: ...

class CheckAttemptsRequest(_message.Message):
    __slots__ = ("attempts", "work_limit", "time_limit_ms")
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TIME_LIMIT_MS_FIELD_NUMBER: _ClassVar[int]
    attempts: _containers.RepeatedCompositeFieldContainer[Attempt]
    work_limit: int
    time_limit_ms: int
    def __init__(self, attempts: _Optional[_Iterable[_Union[Attempt, _Mapping]]] = ..., work_limit: _Optional[int] = ..., time_limit_ms: _Optional[int] = ...) -> None: ...

class AttemptResult(_message.Message):
    __slots__ = ("verdict", "cells", "detail", "found", "score")
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    FOUND_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    verdict: Verdict
    cells: _containers.RepeatedCompositeFieldContainer[Cell]
    detail: str
    found: Board
    score: float
    def __init__(self, verdict: _Optional[_Union[Verdict, str]] = ..., cells: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., detail: _Optional[str] = ..., found: _Optional[_Union[Board, _Mapping]] = ..., score: _Optional[float] = ...) -> None: ...

class CheckAttemptsResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[AttemptResult]
    def __init__(self, results: _Optional[_Iterable[_Union[AttemptResult, _Mapping]]] = ...) -> None: ...

class RateRequest(_message.Message):
    __slots__ = ("boards", "work_limit")
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    boards: _containers.RepeatedCompositeFieldContainer[Board]
    work_limit: int
    def __init__(self, boards: _Optional[_Iterable[_Union[Board, _Mapping]]] = ..., work_limit: _Optional[int] = ...) -> None: ...

class RateResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[RateResult]
    def __init__(self, results: _Optional[_Iterable[_Union[RateResult, _Mapping]]] = ...) -> None: ...

class RateResult(_message.Message):
    __slots__ = ("index", "id", "outcome", "rating", "detail")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    index: int
    id: str
    outcome: Outcome
    rating: Rating
    detail: str
    def __init__(self, index: _Optional[int] = ..., id: _Optional[str] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., rating: _Optional[_Union[Rating, _Mapping]] = ..., detail: _Optional[str] = ...) -> None: ...

class Rating(_message.Message):
    __slots__ = ("value", "pearl", "diamond", "level", "hardest", "is_lower_bound", "scale")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    PEARL_FIELD_NUMBER: _ClassVar[int]
    DIAMOND_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    HARDEST_FIELD_NUMBER: _ClassVar[int]
    IS_LOWER_BOUND_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    value: float
    pearl: float
    diamond: float
    level: Level
    hardest: Technique
    is_lower_bound: bool
    scale: Scale
    def __init__(self, value: _Optional[float] = ..., pearl: _Optional[float] = ..., diamond: _Optional[float] = ..., level: _Optional[_Union[Level, str]] = ..., hardest: _Optional[_Union[Technique, str]] = ..., is_lower_bound: _Optional[bool] = ..., scale: _Optional[_Union[Scale, str]] = ...) -> None: ...

class HintRequest(_message.Message):
    __slots__ = ("puzzle", "attempt", "to_end", "work_limit", "language")
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    TO_END_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    puzzle: Board
    attempt: Board
    to_end: bool
    work_limit: int
    language: str
    def __init__(self, puzzle: _Optional[_Union[Board, _Mapping]] = ..., attempt: _Optional[_Union[Board, _Mapping]] = ..., to_end: _Optional[bool] = ..., work_limit: _Optional[int] = ..., language: _Optional[str] = ...) -> None: ...

class HintResponse(_message.Message):
    __slots__ = ("outcome", "verdict", "cells", "steps", "candidates", "detail", "language")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    outcome: Outcome
    verdict: Verdict
    cells: _containers.RepeatedCompositeFieldContainer[Cell]
    steps: _containers.RepeatedCompositeFieldContainer[Step]
    candidates: str
    detail: str
    language: str
    def __init__(self, outcome: _Optional[_Union[Outcome, str]] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., cells: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., steps: _Optional[_Iterable[_Union[Step, _Mapping]]] = ..., candidates: _Optional[str] = ..., detail: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("technique", "placements", "eliminations", "pattern", "area", "links", "nudge", "explanation", "constraints", "title", "definition")
    TECHNIQUE_FIELD_NUMBER: _ClassVar[int]
    PLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    ELIMINATIONS_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    AREA_FIELD_NUMBER: _ClassVar[int]
    LINKS_FIELD_NUMBER: _ClassVar[int]
    NUDGE_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    DEFINITION_FIELD_NUMBER: _ClassVar[int]
    technique: Technique
    placements: _containers.RepeatedCompositeFieldContainer[Placement]
    eliminations: _containers.RepeatedCompositeFieldContainer[Placement]
    pattern: _containers.RepeatedCompositeFieldContainer[Placement]
    area: _containers.RepeatedCompositeFieldContainer[Cell]
    links: _containers.RepeatedCompositeFieldContainer[Link]
    nudge: str
    explanation: str
    constraints: _containers.RepeatedScalarFieldContainer[int]
    title: str
    definition: str
    def __init__(self, technique: _Optional[_Union[Technique, str]] = ..., placements: _Optional[_Iterable[_Union[Placement, _Mapping]]] = ..., eliminations: _Optional[_Iterable[_Union[Placement, _Mapping]]] = ..., pattern: _Optional[_Iterable[_Union[Placement, _Mapping]]] = ..., area: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., links: _Optional[_Iterable[_Union[Link, _Mapping]]] = ..., nudge: _Optional[str] = ..., explanation: _Optional[str] = ..., constraints: _Optional[_Iterable[int]] = ..., title: _Optional[str] = ..., definition: _Optional[str] = ...) -> None: ...

class Link(_message.Message):
    __slots__ = ("source", "target", "kind", "branch")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    BRANCH_FIELD_NUMBER: _ClassVar[int]
    source: Placement
    target: Placement
    kind: LinkKind
    branch: int
    def __init__(self, source: _Optional[_Union[Placement, _Mapping]] = ..., target: _Optional[_Union[Placement, _Mapping]] = ..., kind: _Optional[_Union[LinkKind, str]] = ..., branch: _Optional[int] = ...) -> None: ...

class GenerateRequest(_message.Message):
    __slots__ = ("seed", "count", "first_index", "level", "min_rating", "max_rating", "technique", "symmetry", "min_givens", "max_givens", "rate", "version", "work_limit", "variant", "layout", "pattern", "max_technique")
    SEED_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    FIRST_INDEX_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    MIN_RATING_FIELD_NUMBER: _ClassVar[int]
    MAX_RATING_FIELD_NUMBER: _ClassVar[int]
    TECHNIQUE_FIELD_NUMBER: _ClassVar[int]
    SYMMETRY_FIELD_NUMBER: _ClassVar[int]
    MIN_GIVENS_FIELD_NUMBER: _ClassVar[int]
    MAX_GIVENS_FIELD_NUMBER: _ClassVar[int]
    RATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    MAX_TECHNIQUE_FIELD_NUMBER: _ClassVar[int]
    seed: str
    count: int
    first_index: int
    level: Level
    min_rating: float
    max_rating: float
    technique: Technique
    symmetry: Symmetry
    min_givens: int
    max_givens: int
    rate: bool
    version: int
    work_limit: int
    variant: Variant
    layout: Layout
    pattern: str
    max_technique: Technique
    def __init__(self, seed: _Optional[str] = ..., count: _Optional[int] = ..., first_index: _Optional[int] = ..., level: _Optional[_Union[Level, str]] = ..., min_rating: _Optional[float] = ..., max_rating: _Optional[float] = ..., technique: _Optional[_Union[Technique, str]] = ..., symmetry: _Optional[_Union[Symmetry, str]] = ..., min_givens: _Optional[int] = ..., max_givens: _Optional[int] = ..., rate: _Optional[bool] = ..., version: _Optional[int] = ..., work_limit: _Optional[int] = ..., variant: _Optional[_Union[Variant, _Mapping]] = ..., layout: _Optional[_Union[Layout, str]] = ..., pattern: _Optional[str] = ..., max_technique: _Optional[_Union[Technique, str]] = ...) -> None: ...

class GenerateResponse(_message.Message):
    __slots__ = ("seed", "puzzles")
    SEED_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    seed: str
    puzzles: _containers.RepeatedCompositeFieldContainer[GeneratedPuzzle]
    def __init__(self, seed: _Optional[str] = ..., puzzles: _Optional[_Iterable[_Union[GeneratedPuzzle, _Mapping]]] = ...) -> None: ...

class GeneratedPuzzle(_message.Message):
    __slots__ = ("index", "puzzle", "solution", "rating")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    SOLUTION_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    index: int
    puzzle: Board
    solution: Board
    rating: Rating
    def __init__(self, index: _Optional[int] = ..., puzzle: _Optional[_Union[Board, _Mapping]] = ..., solution: _Optional[_Union[Board, _Mapping]] = ..., rating: _Optional[_Union[Rating, _Mapping]] = ...) -> None: ...

class MinimizeRequest(_message.Message):
    __slots__ = ("boards", "symmetry", "work_limit", "time_limit_ms")
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    SYMMETRY_FIELD_NUMBER: _ClassVar[int]
    WORK_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TIME_LIMIT_MS_FIELD_NUMBER: _ClassVar[int]
    boards: _containers.RepeatedCompositeFieldContainer[Board]
    symmetry: Symmetry
    work_limit: int
    time_limit_ms: int
    def __init__(self, boards: _Optional[_Iterable[_Union[Board, _Mapping]]] = ..., symmetry: _Optional[_Union[Symmetry, str]] = ..., work_limit: _Optional[int] = ..., time_limit_ms: _Optional[int] = ...) -> None: ...

class MinimizeResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[MinimizeResult]
    def __init__(self, results: _Optional[_Iterable[_Union[MinimizeResult, _Mapping]]] = ...) -> None: ...

class MinimizeResult(_message.Message):
    __slots__ = ("index", "id", "outcome", "puzzle", "detail")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    index: int
    id: str
    outcome: Outcome
    puzzle: Board
    detail: str
    def __init__(self, index: _Optional[int] = ..., id: _Optional[str] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., puzzle: _Optional[_Union[Board, _Mapping]] = ..., detail: _Optional[str] = ...) -> None: ...

class CanonicalizeRequest(_message.Message):
    __slots__ = ("boards",)
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    boards: _containers.RepeatedCompositeFieldContainer[Board]
    def __init__(self, boards: _Optional[_Iterable[_Union[Board, _Mapping]]] = ...) -> None: ...

class CanonicalizeResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[CanonicalizeResult]
    def __init__(self, results: _Optional[_Iterable[_Union[CanonicalizeResult, _Mapping]]] = ...) -> None: ...

class CanonicalizeResult(_message.Message):
    __slots__ = ("index", "id", "outcome", "canonical", "transformation", "detail")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    CANONICAL_FIELD_NUMBER: _ClassVar[int]
    TRANSFORMATION_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    index: int
    id: str
    outcome: Outcome
    canonical: Board
    transformation: Transformation
    detail: str
    def __init__(self, index: _Optional[int] = ..., id: _Optional[str] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., canonical: _Optional[_Union[Board, _Mapping]] = ..., transformation: _Optional[_Union[Transformation, _Mapping]] = ..., detail: _Optional[str] = ...) -> None: ...

class Transformation(_message.Message):
    __slots__ = ("transposed", "rows", "columns", "digits")
    TRANSPOSED_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    transposed: bool
    rows: _containers.RepeatedScalarFieldContainer[int]
    columns: _containers.RepeatedScalarFieldContainer[int]
    digits: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, transposed: _Optional[bool] = ..., rows: _Optional[_Iterable[int]] = ..., columns: _Optional[_Iterable[int]] = ..., digits: _Optional[_Iterable[int]] = ...) -> None: ...

class DrawRequest(_message.Message):
    __slots__ = ("puzzle", "attempt", "step")
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    puzzle: Board
    attempt: Board
    step: Step
    def __init__(self, puzzle: _Optional[_Union[Board, _Mapping]] = ..., attempt: _Optional[_Union[Board, _Mapping]] = ..., step: _Optional[_Union[Step, _Mapping]] = ...) -> None: ...

class DrawResponse(_message.Message):
    __slots__ = ("svg",)
    SVG_FIELD_NUMBER: _ClassVar[int]
    svg: str
    def __init__(self, svg: _Optional[str] = ...) -> None: ...
