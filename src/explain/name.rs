//! The techniques, as a type that programs can match on.

macro_rules! techniques {
    ($($about:literal: $($name:ident)+;)+) => {
        /// A way to reason. It parses from and displays as a name such as `x-wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, strum::IntoStaticStr, strum::VariantNames)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Technique { $($(#[doc = $about] $name,)+)+ }

        impl Technique {
            /// Every technique, by family.
            pub const ALL: &[Self] = &[$($(Self::$name,)+)+];
        }
    };
}

techniques! {
    "A cell or a house has one choice left.":
        LastDigit HiddenSingle NakedSingle;
    "A digit's places in one house rule it out elsewhere.":
        Pointing Claiming DirectPointing DirectClaiming CommonPeer;
    "Some cells of a house share as many digits.":
        NakedPair NakedTriple NakedQuad HiddenPair HiddenTriple HiddenQuad DirectHiddenPair
        DirectHiddenTriple;
    "A fish: a digit's places in some lines lie in as many others.":
        XWing Swordfish Jellyfish FinnedXWing SashimiXWing FinnedSwordfish SashimiSwordfish
        FinnedJellyfish SashimiJellyfish;
    "The links of one digit.":
        Skyscraper TwoStringKite TurbotFish GroupedTurbotFish EmptyRectangle ThreeStrongLinks
        FourStrongLinks SimpleColouring XChain XCycle;
    "A wing: one of a few cells must hold a digit.":
        XyWing XyzWing WWing WxyzWing VwxyzWing UvwxyzWing TuvwxyzWing;
    "It counts on the puzzle having one solution.":
        UniqueRectangle HiddenRectangle UniqueLoop BivalueUniversalGrave;
    "Sets of cells with a digit or two to spare.":
        SueDeCoq AlsXz AlsXyWing AlsChain AlignedPairExclusion AlignedTripletExclusion;
    "A chain of strong and weak links.":
        RemotePairs XyChain YCycle MixedChain MixedCycle AlternatingInferenceChain
        GroupedAlternatingInferenceChain;
    "It follows a supposition to its end.":
        Contradiction Nishio CellForcingChains HouseForcingChains DynamicForcingChains
        DynamicForcingChainsPlus NestedForcingChains;
    "What a cage's sum allows.":
        CageRemainder CageCombination CageCandidates CagePointing CageClaiming CageSplitting
        KillerPair HiddenKillerPair;
    "What a house's total leaves.":
        Innies Outies InnieMinusOutie HouseTotal HouseProduct;
    "What a line, a dot or another clue allows.":
        ClueDigit ClueLimits ClueCandidates CluePointing CluesTogether ClashingSets;
}

impl Technique {
    /// The one whose name has this code in `explain.json`. With any other, the build fails.
    pub(super) const fn with_code(code: &str) -> Self {
        let names = <Self as strum::VariantNames>::VARIANTS;
        let mut index = 0;
        while !is_spelt(names[index].as_bytes(), code.as_bytes()) {
            index += 1;
            assert!(index < names.len(), "add this technique to src/explain/name.rs");
        }
        Self::ALL[index]
    }
}

const fn is_spelt(name: &[u8], code: &[u8]) -> bool {
    match (name, code) {
        ([b'-', name @ ..], [b'_', code @ ..]) => is_spelt(name, code),
        ([one, name @ ..], [other, code @ ..]) => *one == *other && is_spelt(name, code),
        _ => name.is_empty() && code.is_empty(),
    }
}
