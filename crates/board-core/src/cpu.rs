#![allow(unsafe_code)]

/// Whether the compile target promises these features or, with `std`, the CPU reports them.
macro_rules! has_all {
    ($($feature:tt),*) => {{
        let found = cfg!(all(target_arch = "x86_64", $(target_feature = $feature),*));
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        let found = found || {
            static ANSWER: answer::Answer = answer::Answer::new();
            ANSWER.get_or_ask(|| $(std::is_x86_feature_detected!($feature))&&*)
        };
        found
    }};
}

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
        has_all!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt").then_some(Avx2(()))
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

/// Proof that this CPU has all that [`Avx2`] proves, and AVX-512 F, VL, BW, DQ and BITALG.
///
/// That is Intel from Ice Lake and AMD from Zen 4. BITALG leaves out the older CPUs that slow
/// their clock for wide vectors.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    /// As [`Avx2::detect`].
    #[inline(always)]
    pub fn detect() -> Option<Avx512> {
        let found = has_all!("avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512bitalg");
        Avx2::detect().filter(|_| found).map(Avx512)
    }

    /// As [`Avx2::run`]. Code that is written for AVX2 gains too, from twice the registers.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512dq,avx512bitalg")]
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

impl From<Avx512> for Avx2 {
    #[inline(always)]
    fn from(cpu: Avx512) -> Avx2 {
        cpu.0
    }
}

/// Asks the CPU to bring `value` into its cache, without waiting for it. Only x86-64 is asked.
#[doc(hidden)]
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T) {
    const LINE: usize = 64;
    let (first, len) = (core::ptr::from_ref(value).cast::<i8>(), size_of_val(value));
    for offset in (0..len.div_ceil(LINE)).map(|line| line * LINE) {
        let _address = first.wrapping_add(offset);
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        // SAFETY: the target has SSE, and a prefetch reads nothing that the program can see.
        unsafe {
            core::arch::x86_64::_mm_prefetch(_address, core::arch::x86_64::_MM_HINT_T0);
        }
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod answer {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

    const UNASKED: u8 = 0;
    const PRESENT: u8 = 1;
    const ABSENT: u8 = 2;

    /// One load on the hot path, where asking std takes one for each feature.
    pub(super) struct Answer(AtomicU8);

    impl Answer {
        pub(super) const fn new() -> Answer {
            Answer(AtomicU8::new(UNASKED))
        }

        #[inline(always)]
        pub(super) fn get_or_ask(&self, question: impl FnOnce() -> bool) -> bool {
            let answer = self.0.load(Relaxed);
            answer == PRESENT || (answer == UNASKED && self.ask(question))
        }

        #[cold]
        fn ask(&self, question: impl FnOnce() -> bool) -> bool {
            let found = question();
            self.0.store(if found { PRESENT } else { ABSENT }, Relaxed);
            found
        }
    }
}
