//! SIMD, prefetching and huge pages, where the machine has them. Results are the same without.

/// Proof that the processor has AVX2 and the instructions for bits.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Avx2> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("popcnt") && has!("bmi1") && has!("bmi2")).then_some(Avx2(()))
    }

    /// Runs `work`, compiled with those instructions. That holds only for what is inlined into it.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` has seen that the processor has the four features.
        unsafe { run(work) }
    }
}

/// Runs `work`, compiled with AVX2 and the instructions for bits if the processor has them.
#[inline(always)]
pub fn with_simd<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Avx2::detect() {
        return avx2.run(work);
    }
    work()
}

/// A vector in huge pages of memory, where the system gives them on request. Reading a
/// large table at random is quicker in those.
pub fn huge_page_vec<T>(len: usize, value: impl FnMut() -> T) -> Vec<T> {
    let mut values: Vec<T> = Vec::with_capacity(len);
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = values.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(PAGE);
        let bytes = (len * size_of::<T>()).saturating_sub(skipped) / PAGE * PAGE;
        if bytes > 0 {
            // SAFETY: the range lies within the vector, and this advice changes no contents.
            unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    values.resize_with(len, value);
    values
}

/// Starts to bring a value into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
