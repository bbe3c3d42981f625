//! What the system asks of a game in a terminal: to end, or to stop for a while.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP};
use signal_hook::flag::register;

use super::keys::Order;

#[derive(Default)]
pub(super) struct Signals {
    quit: Arc<AtomicBool>,
    suspend: Arc<AtomicBool>,
    resumed: Arc<AtomicBool>,
}

impl Signals {
    pub fn watch() -> io::Result<Self> {
        let signals = Self::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            register(signal, signals.quit.clone())?;
        }
        #[cfg(unix)]
        {
            register(SIGHUP, signals.quit.clone())?;
            register(SIGTSTP, signals.suspend.clone())?;
            register(SIGCONT, signals.resumed.clone())?;
        }
        Ok(signals)
    }

    pub fn order(&self) -> Option<Order> {
        if self.quit.load(Ordering::Relaxed) {
            return Some(Order::Quit);
        }
        self.suspend.swap(false, Ordering::Relaxed).then_some(Order::Suspend)
    }

    /// Whether the process has been stopped, and woken again, since this was last asked.
    pub fn has_resumed(&self) -> bool {
        self.resumed.swap(false, Ordering::Relaxed)
    }

    /// Stops the process until the shell wakes it.
    pub fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
        self.resumed.store(true, Ordering::Relaxed);
        Ok(())
    }
}
