//! The names by which players know deductions.

/// A deduction as players know it, in any turn or mirror image. Its name comes from
/// [`Say`](crate::text::Say), and with its [`Form`] from [`Text::pattern`](crate::text::Text::pattern).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// A number touches just as many covered cells as it says.
    AllMines,
    /// A number already has its mines.
    AllSafe,
    /// A number's mine lies in two cells of its neighbour, which needs no other.
    OneOne,
    /// Two shared cells hold only one mine, so the larger number fills its other cells.
    OneTwo,
    /// Along a wall, the mines face the 1s.
    OneTwoOne,
    /// Along a wall, the mines face the 2s.
    OneTwoTwoOne,
    /// A 1-1 that reaches through a gap in a wall.
    Hole,
    /// Two numbers share three cells or more.
    Triangle,
    /// A 1-3-1 or a 2-2-2 round a corner.
    Corner,
    /// Any other that takes three numbers or more.
    Chain,
    /// Any that takes the total of mines.
    Count,
}

/// Whether a [`Pattern`] shows in the numbers as they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Form {
    /// It does.
    Plain,
    /// It appears only once known mines are subtracted: 2-3-2 is a reduced 1-2-1.
    Reduced,
}

impl Pattern {
    /// Every pattern, in the order to learn them.
    pub const ALL: &[Self] = &[
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Chain,
        Self::Count,
    ];

    /// The word for it in files, in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::AllMines => "all-mines",
            Self::AllSafe => "all-safe",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    /// The pattern with this [`Pattern::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|pattern| pattern.id() == id)
    }

    /// Every form of every pattern, in the order to learn them.
    pub(crate) fn kinds() -> impl Iterator<Item = (Self, Form)> {
        Self::ALL
            .iter()
            .flat_map(|&pattern| pattern.forms().iter().map(move |&form| (pattern, form)))
    }

    /// The forms that it takes. One number, or the total, reads the same whatever mines are known.
    pub const fn forms(self) -> &'static [Form] {
        match self {
            Self::AllMines | Self::AllSafe | Self::Count => &[Form::Plain],
            _ => &[Form::Plain, Form::Reduced],
        }
    }
}
