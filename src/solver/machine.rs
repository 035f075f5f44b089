//! What the search uses of a larger machine: threads and wide vectors. Without the `native`
//! feature, as in the browser, it has one thread and the vectors that it was compiled for.

#[cfg(feature = "native")]
use rayon::prelude::*;

/// Runs a function as compiled for the widest vectors that the processor has. That reaches only
/// the code which is inlined into it.
#[inline(always)]
pub fn with_widest_vectors<R>(run: impl FnOnce() -> R) -> R {
    #[cfg(feature = "native")]
    return pulp::Arch::new().dispatch(run);
    #[cfg(not(feature = "native"))]
    run()
}

/// Does a job for each index, beginning them in order. `is_shared` lets other threads join in.
pub fn try_in_order<E: Send>(
    indexes: std::ops::Range<usize>,
    is_shared: bool,
    job: impl Fn(usize) -> Result<(), E> + Sync + Send,
) -> Result<(), E> {
    #[cfg(feature = "native")]
    if is_shared && indexes.len() > 1 && rayon::current_num_threads() > 1 {
        // Whichever task is next to run takes the lowest index that is left.
        let next = std::sync::atomic::AtomicUsize::new(indexes.start);
        let take = |_| job(next.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
        return indexes.into_par_iter().with_max_len(1).try_for_each(take);
    }
    let _ = is_shared;
    indexes.into_iter().try_for_each(job)
}

/// Does a job for each item, on any thread.
pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "native")]
    return items.par_iter().with_max_len(1).map(job).collect();
    #[cfg(not(feature = "native"))]
    items.iter().map(job).collect()
}
