//! Response bytes that wait inside an HTTP library, and report how many are still unsent.

use bytes::{Buf, Bytes};
use tokio::sync::watch;

pub(super) struct Queued {
    data: Bytes,
    unsent: watch::Sender<usize>,
}

impl Queued {
    pub(super) fn new(data: Bytes, unsent: &watch::Sender<usize>) -> Self {
        unsent.send_modify(|unsent| *unsent += data.len());
        let unsent = unsent.clone();
        Self { data, unsent }
    }
}

impl Buf for Queued {
    fn remaining(&self) -> usize {
        self.data.len()
    }

    fn chunk(&self) -> &[u8] {
        &self.data
    }

    fn advance(&mut self, count: usize) {
        if count > 0 {
            self.data.advance(count);
            self.unsent.send_modify(|unsent| *unsent -= count);
        }
    }
}

impl Drop for Queued {
    fn drop(&mut self) {
        self.advance(self.remaining());
    }
}
