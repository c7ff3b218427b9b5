//! Orders the uses of one allocation across streams and the host.
//!
//! The borrow checker orders the *calls*; this makes the GPU keep that order. An allocation remembers
//! the last read and the last write of every stream. A read waits for the writes of other streams, and a
//! write for their reads too. On one stream there is nothing to wait for, so no driver call is added.

use std::fmt;
use std::sync::Arc;

use cuda_sys::Driver;
use parking_lot::{Mutex, MutexGuard};
use smallvec::SmallVec;

use crate::{Error, Event, Result, Stream};

/// Past this many remembered uses, idle streams are looked for, so that passing streams are let go.
const MANY_USES: usize = 16;
/// How many uses get an event after the last time that one was needed. Then the memory has settled on a stream.
const USES_WITH_EVENTS: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Read,
    Write,
}

/// Where memory lies, which decides who can reach it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// Within reach of its own context, and of peer copies.
    Device,
    /// Within reach of its own context, and of any context's copies.
    Managed,
    /// Within reach of every context.
    Pinned,
}

/// Permission to read or to write a buffer in one [`Stream::submit`]. Made by a view's `access`.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub(crate) tracker: &'a Tracker,
    pub(crate) mode: Mode,
}

pub(crate) struct Tracker {
    /// The stream that the memory was made on, in the context that owns it.
    pub home: Stream,
    pub place: Place,
    /// The home stream's ticket for the making of the memory, if that was queued there.
    birth: u64,
    history: Mutex<History>,
}

#[derive(Default)]
struct History {
    /// Whether the birth is the only use. It is listed when a second comes, so that making memory costs little.
    newborn: bool,
    uses: SmallVec<[Use; 2]>,
    /// Without an event of its own, a use can be waited for only together with all later work on its
    /// stream, which would serialise double buffering. Once that has happened, this many more get one.
    events_wanted: u8,
}

#[derive(Clone)]
struct Use {
    stream: Stream,
    mode: Mode,
    ticket: u64,
    event: Option<Arc<Event>>,
    /// Ids of the streams that are already ordered behind this use.
    followers: Vec<u64>,
}

/// Queues `enqueue`'s work on `stream` behind all conflicting uses, and remembers it as a use.
#[inline]
pub(crate) fn track<R>(
    stream: &Stream,
    accesses: &[Access<'_>],
    enqueue: impl FnOnce(&Driver) -> Result<R>,
) -> Result<R> {
    stream.context().with_current(|driver| {
        let mut wants_event = false;
        for access in accesses {
            let mut history = access.tracker.history();
            history.order(stream, access.mode)?;
            wants_event |= history.events_wanted > 0;
            history.events_wanted = history.events_wanted.saturating_sub(1);
        }
        // Also after an error or a panic, since part of the work may have been queued.
        scopeguard::defer! {
            let ticket = stream.take_ticket();
            // Without the event, waiting for this use is only coarser.
            let event = wants_event.then(|| Event::record(stream, false).ok().map(Arc::new)).flatten();
            for access in accesses {
                access.tracker.history.lock().remember(stream, access.mode, ticket, event.clone());
            }
        }
        enqueue(driver)
    })
}

impl Access<'_> {
    #[inline]
    pub(crate) fn ensure_reachable_from(&self, stream: &Stream) -> Result<()> {
        let (owner, user) = (self.tracker.home.context(), stream.context());
        if self.tracker.place == Place::Pinned || owner == user {
            return Ok(());
        }
        Err(Error::WrongDevice { memory: owner.device().ordinal(), stream: user.device().ordinal() })
    }
}

impl Tracker {
    /// For memory that nothing is using.
    #[inline]
    pub fn new(home: Stream) -> Self {
        Self { home, place: Place::Device, birth: 0, history: Mutex::default() }
    }

    /// Counts all that is queued on the home stream as a write. It must be the first use.
    #[inline]
    pub fn follow_home(&mut self) {
        self.take_identity();
        self.history.get_mut().newborn = true;
    }

    #[inline]
    pub fn take_identity(&mut self) {
        self.birth = self.home.take_ticket();
    }

    /// Never the same for two that have taken one.
    pub fn identity(&self) -> (u64, u64) {
        (self.home.id(), self.birth)
    }

    #[inline]
    fn history(&self) -> MutexGuard<'_, History> {
        let mut history = self.history.lock();
        if std::mem::take(&mut history.newborn) {
            history.remember(&self.home, Mode::Write, self.birth, None);
        }
        history
    }

    /// Orders the home stream behind every use.
    pub fn gather_at_home(&mut self) -> Result<()> {
        self.history.get_mut().order(&self.home, Mode::Write)
    }

    /// Orders a stream of the owning context behind every use, and returns it. It is the newest to have
    /// used the memory, which has usually waited for the others already.
    #[inline]
    pub fn gather(&mut self) -> Result<cuda_sys::CUstream> {
        let history = self.history.get_mut();
        if history.newborn {
            return Ok(self.home.as_raw());
        }
        let mut streams = history.uses.iter().rev().map(|earlier| &earlier.stream);
        match streams.find(|stream| stream.context() == self.home.context()) {
            Some(stream) if history.uses.len() == 1 => Ok(stream.as_raw()),
            newest => {
                let stream = newest.unwrap_or(&self.home).clone();
                history.order(&stream, Mode::Write)?;
                Ok(stream.as_raw())
            }
        }
    }

    /// Blocks until the host may use the memory in this mode.
    pub fn wait_on_host(&self, mode: Mode) -> Result<()> {
        self.home.context().ensure_usable()?;
        let mut history = self.history();
        let pending: SmallVec<[Use; 2]> =
            history.uses.iter().filter(|earlier| earlier.blocks(mode)).cloned().collect();
        if pending.iter().any(|earlier| earlier.ticket < earlier.stream.last_ticket()) {
            history.events_wanted = USES_WITH_EVENTS;
        }
        drop(history);
        for earlier in pending {
            match &earlier.event {
                _ if !earlier.blocks(mode) => {}
                Some(event) => event.synchronize()?,
                None => earlier.stream.synchronize()?,
            }
            earlier.stream.note_finished(earlier.ticket);
        }
        Ok(())
    }
}

impl History {
    #[inline]
    fn order(&mut self, stream: &Stream, mode: Mode) -> Result<()> {
        for earlier in &mut self.uses {
            if earlier.stream != *stream && earlier.blocks(mode) && !earlier.followers.contains(&stream.id())
            {
                earlier.lead(stream)?;
                self.events_wanted = USES_WITH_EVENTS;
            }
        }
        Ok(())
    }

    #[inline]
    fn remember(&mut self, stream: &Stream, mode: Mode, ticket: u64, event: Option<Arc<Event>>) {
        match self.uses.iter_mut().find(|known| known.stream.id() == stream.id() && known.mode == mode) {
            // Threads that share a stream may arrive out of order, and the later ticket covers both.
            Some(known) if known.ticket > ticket => {}
            Some(known) => {
                (known.ticket, known.event) = (ticket, event);
                known.followers.clear();
            }
            None => {
                if !self.uses.is_empty() {
                    self.forget_finished();
                }
                self.uses.push(Use { stream: stream.clone(), mode, ticket, event, followers: Vec::new() });
            }
        }
    }

    fn forget_finished(&mut self) {
        let ask_driver = self.uses.len() >= MANY_USES;
        self.uses
            .retain(|known| known.blocks(Mode::Write) && !(ask_driver && known.stream.is_idle() == Ok(true)));
    }
}

impl Use {
    /// Whether a new use in `mode` must come after this one.
    #[inline]
    fn blocks(&self, mode: Mode) -> bool {
        (self.mode == Mode::Write || mode == Mode::Write) && !self.stream.has_finished(self.ticket)
    }

    /// Orders `follower` behind this use.
    #[cold]
    fn lead(&mut self, follower: &Stream) -> Result<()> {
        let event = match &self.event {
            Some(event) => event,
            None => self.event.insert(Arc::new(Event::record(&self.stream, false)?)),
        };
        follower.wait(event)?;
        // Forgetting a follower costs it one more wait.
        if self.followers.len() == MANY_USES {
            self.followers.clear();
        }
        self.followers.push(follower.id());
        Ok(())
    }
}

impl fmt::Debug for Access<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Access").field(&self.mode).finish()
    }
}
