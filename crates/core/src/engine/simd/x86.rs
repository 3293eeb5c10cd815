//! What the x86 backends share: each operator is one intrinsic.

/// Implements the operators of [`Vector`](super::Vector) for a newtype around an x86 register.
macro_rules! operators {
    ($vector:ident: $and:ident, $or:ident, $xor:ident, $add:ident, $sub:ident, $shl:ident, $shr:ident) => {
        operators!(@binary $vector, BitAnd::bitand, $and);
        operators!(@binary $vector, BitOr::bitor, $or);
        operators!(@binary $vector, BitXor::bitxor, $xor);
        operators!(@binary $vector, Add::add, $add);
        operators!(@binary $vector, Sub::sub, $sub);
        operators!(@shift $vector, Shl::shl, $shl);
        operators!(@shift $vector, Shr::shr, $shr);

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.splat(u32::MAX)
            }
        }
    };
    (@binary $vector:ident, $operator:ident::$method:ident, $intrinsic:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` exists, so the CPU has the instruction.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
    (@method $method:ident, $intrinsic:ident) => {
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: `self` exists, so the CPU has the instruction.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    };
    (@shift $vector:ident, $operator:ident::$method:ident, $intrinsic:ident) => {
        impl std::ops::$operator<u32> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                // SAFETY: `self` exists, so the CPU has the instruction.
                Self(unsafe { $intrinsic(self.0, self.splat(bits).0) })
            }
        }
    };
}
