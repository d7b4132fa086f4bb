//! The number types that planes are written in.

/// A type for observations: `f32`, `f64`, `u8`, `i8`, `bool`, and `half::f16` with the feature
/// `half_2`.
///
/// Every plane holds 0 or 1, except the two counters of chess. [`Chess`](crate::Chess) says what
/// each type makes of those.
pub trait Element: Sealed {}

pub trait Sealed: Copy + Send + Sync + 'static {
    const ZERO: Self;
    const ONE: Self;
    /// The bits of each byte, the lowest first.
    const BYTES: &'static [[Self; 8]; 256];

    /// A counter, given both for the types that hold fractions and for those that do not.
    fn counter(scaled: f32, whole: usize) -> Self;

    #[inline]
    fn flag(is_set: bool) -> Self {
        if is_set { Self::ONE } else { Self::ZERO }
    }
}

const fn bytes<T: Copy>(zero: T, one: T) -> [[T; 8]; 256] {
    let (mut table, mut entry) = ([[zero; 8]; 256], 0);
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 != 0 {
            table[byte][bit] = one;
        }
        entry += 1;
    }
    table
}

macro_rules! element {
    ($type:ty, $zero:expr, $one:expr, |$scaled:pat_param, $whole:pat_param| $counter:expr) => {
        impl Element for $type {}

        impl Sealed for $type {
            const ZERO: Self = $zero;
            const ONE: Self = $one;
            const BYTES: &'static [[Self; 8]; 256] = &bytes($zero, $one);

            #[inline]
            fn counter($scaled: f32, $whole: usize) -> Self {
                $counter
            }
        }
    };
}

element!(bool, false, true, |scaled, _| scaled > 0.0);
element!(u8, 0, 1, |_, whole| whole.try_into().unwrap_or(u8::MAX));
element!(i8, 0, 1, |_, whole| whole.try_into().unwrap_or(i8::MAX));
element!(f32, 0.0, 1.0, |scaled, _| scaled);
element!(f64, 0.0, 1.0, |scaled, _| scaled.into());
#[cfg(feature = "half_2")]
element!(half::f16, half::f16::ZERO, half::f16::ONE, |scaled, _| {
    half::f16::from_f32(scaled.min(half::f16::MAX.to_f32()))
});
