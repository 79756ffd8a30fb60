//! Counting against limits: how often something is done, and how many are held at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::address::Address;

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A token bucket that holds `count` tokens, and fills from empty in one `period`.
#[derive(Clone, Copy)]
pub struct Bucket {
    count: u32,
    period: Duration,
    /// All its state, as in the generic cell rate algorithm.
    full_at: Instant,
}

impl Bucket {
    pub fn new(count: u32, period: Duration, now: Instant) -> Bucket {
        Bucket { count, period, full_at: now }
    }

    pub fn take(&mut self, now: Instant) -> bool {
        let Some(cost) = self.period.checked_div(self.count) else { return false };
        let full_at = self.full_at.max(now) + cost;
        let has_token = full_at <= now + self.period;
        if has_token {
            self.full_at = full_at;
        }
        has_token
    }
}

/// A bucket for each address.
pub struct RateLimit {
    full: Bucket,
    buckets: Mutex<HashMap<Address, Bucket>>,
}

impl RateLimit {
    pub fn new(count: u32, period: Duration) -> RateLimit {
        RateLimit { full: Bucket::new(count, period, Instant::now()), buckets: Mutex::default() }
    }

    pub fn take(&self, address: Address) -> bool {
        lock(&self.buckets).entry(address).or_insert(self.full).take(Instant::now())
    }

    /// Forgets the addresses whose buckets are full again.
    pub fn prune(&self) {
        let now = Instant::now();
        lock(&self.buckets).retain(|_, bucket| bucket.full_at > now);
    }
}

/// So many places in all, and so many for one address.
pub struct Slots {
    most: u32,
    most_each: u32,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    all: u32,
    each: HashMap<Address, u32>,
}

/// A place, until it is dropped.
pub struct Slot {
    taken: Arc<Mutex<Taken>>,
    address: Option<Address>,
}

impl Slots {
    pub fn new(most: u32, most_each: u32) -> Slots {
        Slots { most, most_each, taken: Arc::default() }
    }

    /// With no address, only the total counts.
    pub fn take(&self, address: Option<Address>) -> Option<Slot> {
        let mut taken = lock(&self.taken);
        let own = address.map(|address| taken.each.get(&address).copied().unwrap_or(0));
        if taken.all >= self.most || own.is_some_and(|own| own >= self.most_each) {
            return None;
        }
        taken.all += 1;
        if let Some(address) = address {
            *taken.each.entry(address).or_default() += 1;
        }
        Some(Slot { taken: Arc::clone(&self.taken), address })
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.taken).all == 0
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        taken.all -= 1;
        if let Some(address) = self.address
            && let Some(own @ 2..) = taken.each.remove(&address)
        {
            taken.each.insert(address, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn a_bucket_allows_a_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut bucket = Bucket::new(4, Duration::from_secs(8), start);
        let mut taken_at =
            |seconds| (0..10).filter(|_| bucket.take(start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 1, 2, 6, 100].map(&mut taken_at), [4, 0, 1, 2, 4]);
        assert!(!Bucket::new(0, Duration::from_secs(1), start).take(start));
    }

    #[test]
    fn a_slot_is_free_again_when_it_is_dropped() {
        let [a, b] = [1, 2].map(|last| Some(Address::from(IpAddr::from([192, 0, 2, last]))));
        let slots = Slots::new(3, 2);
        let held = [slots.take(a), slots.take(a), slots.take(a), slots.take(b), slots.take(None)];
        assert_eq!(held.each_ref().map(Option::is_some), [true, true, false, true, false]);
        drop(held);
        assert!(slots.is_empty() && lock(&slots.taken).each.is_empty());
    }
}
