#![allow(unsafe_code)]

/// Proof that this CPU has AVX2, BMI1, BMI2, LZCNT and POPCNT.
///
/// Tuned code takes one as an argument, so it cannot be reached on a CPU without them.
///
/// ```
/// # use board_core::Avx2;
/// let sets = [0b1011_u64; 100];
/// let count = || sets.iter().map(|set| set.count_ones()).sum::<u32>();
/// let total = match Avx2::detect() {
///     Some(cpu) => cpu.run(count),
///     None => count(),
/// };
/// assert_eq!(total, 300);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// Asks the CPU, once. Without the `std` feature, only the compile target is asked.
    #[inline(always)]
    pub fn detect() -> Option<Avx2> {
        let promised = cfg!(all(
            target_arch = "x86_64",
            target_feature = "avx2",
            target_feature = "bmi1",
            target_feature = "bmi2",
            target_feature = "lzcnt",
            target_feature = "popcnt"
        ));
        (promised || detected()).then_some(Avx2(()))
    }

    /// Calls `work` in a function that is compiled with these instructions.
    ///
    /// Only code inlined into that function gets them, so mark `work` and what it calls
    /// `#[inline(always)]`. Anything else is still correct, but may be much slower.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn tuned<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` exists, so `detect` found every one of these features.
            unsafe { tuned(work) }
        }
        #[cfg(not(target_arch = "x86_64"))]
        work()
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline(always)]
fn detected() -> bool {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    use std::is_x86_feature_detected as has;

    const UNASKED: u8 = 0;
    const PRESENT: u8 = 1;
    const ABSENT: u8 = 2;
    // One load on the hot path, where asking std takes five.
    static ANSWER: AtomicU8 = AtomicU8::new(UNASKED);

    #[cold]
    fn ask() -> bool {
        let all = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
        ANSWER.store(if all { PRESENT } else { ABSENT }, Relaxed);
        all
    }

    let answer = ANSWER.load(Relaxed);
    answer == PRESENT || (answer == UNASKED && ask())
}

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
#[inline(always)]
fn detected() -> bool {
    false
}
