//! Taking turns with the other programs that use the same folder.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

/// A lock on a file, held on an empty `.lock` file beside it until this is dropped. The system
/// frees it if the program dies.
#[derive(Debug)]
pub(super) struct Lock(Option<File>);

impl Lock {
    /// `None` while another program holds [`Lock::exclusive`].
    pub(super) fn shared(path: &Path) -> Option<Self> {
        Self::take(path, File::try_lock_shared)
    }

    /// `None` while another program holds either kind of lock.
    pub(super) fn exclusive(path: &Path) -> Option<Self> {
        Self::take(path, File::try_lock)
    }

    fn take(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Option<Self> {
        let path = path.with_extension("lock");
        // Where the disk allows no lock, going unguarded is better than not saving.
        let file = File::open(&path).or_else(|_| File::create(&path)).ok();
        match file.as_ref().map(lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self(file)),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave it locked while a child process that is starting shares it.
        let _ = self.0.as_ref().map(File::unlock);
    }
}

/// Calls `attempt` again and again for as long as its result `is_locked`, for about `timeout`.
pub(super) fn retry<T>(
    timeout: Duration,
    mut attempt: impl FnMut() -> T,
    is_locked: impl Fn(&T) -> bool,
) -> T {
    const PAUSE: Duration = Duration::from_millis(5);
    let mut left = timeout;
    loop {
        let result = attempt();
        if left.is_zero() || !is_locked(&result) {
            return result;
        }
        std::thread::sleep(PAUSE);
        left = left.saturating_sub(PAUSE);
    }
}
