//! The kinds of fault, without their particulars.

/// Why one move is worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is put in words by the text `reason.<name>`")]
pub enum Reason {
    TopsOut,
    CoversHole,
    MissesPerfect,
    MissesSpin,
    BlocksSlot,
    BreaksChain,
    BuriesHole,
    MissesClear,
    TooHigh,
    WastesPiece,
    Rough,
    Awkward,
}

impl Reason {
    /// Every reason, in the order in which they are looked for.
    pub const ALL: [Self; 12] = {
        use Reason::*;
        [
            TopsOut,
            CoversHole,
            MissesPerfect,
            MissesSpin,
            BlocksSlot,
            BreaksChain,
            BuriesHole,
            MissesClear,
            TooHigh,
            WastesPiece,
            Rough,
            Awkward,
        ]
    };

    /// Its public name.
    pub fn name(self) -> &'static str {
        [
            "topsOut",
            "coversHole",
            "missesPerfect",
            "missesSpin",
            "blocksSlot",
            "breaksChain",
            "buriesHole",
            "missesClear",
            "tooHigh",
            "wastesPiece",
            "rough",
            "awkward",
        ][self as usize]
    }
}
