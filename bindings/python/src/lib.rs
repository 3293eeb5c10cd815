//! The module `sudokud_engine`. `sudokud.Solver` gives it the requests that a client would send.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use pyo3::exceptions::{PyException, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use sudokud::calls::{self, Responses};

pyo3::create_exception!(
    sudokud_engine,
    Failure,
    PyException,
    "Its arguments are the message and the reason."
);

/// Workers that threads may share. They exist only while there is work.
#[pyclass(frozen, module = "sudokud_engine")]
struct Engine(calls::Engine);

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (workers=None))]
    fn new(workers: Option<NonZeroUsize>) -> Self {
        Self(calls::Engine::with_threads(workers))
    }

    /// The most searches that run at once.
    #[getter]
    fn workers(&self) -> usize {
        self.0.workers()
    }

    /// Calls a method of the schema with an encoded request.
    fn call(&self, py: Python<'_>, method: &str, request: PyBackedBytes) -> Call {
        // A copy, so that no worker holds a Python object when the interpreter ends.
        py.detach(|| Call(Mutex::new(self.0.call(method, request.to_vec().into()))))
    }
}

/// One call. Its work ends when it is closed or dropped.
#[pyclass(frozen, module = "sudokud_engine")]
struct Call(Mutex<Responses>);

#[pymethods]
impl Call {
    /// The next encoded response, or None after the last. It waits without the GIL, and raises
    /// TimeoutError if there is none within `seconds`. It may then be asked again.
    fn next<'py>(&self, py: Python<'py>, seconds: f64) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let patience = Duration::try_from_secs_f64(seconds)
            .map_err(|it| PyValueError::new_err(it.to_string()))?;
        let next = py.detach(|| {
            let mut responses = self.responses();
            wait(patience, |cx| responses.poll_next_unpin(cx))
        });
        match next {
            Poll::Pending => Err(PyTimeoutError::new_err(())),
            Poll::Ready(None) => Ok(None),
            Poll::Ready(Some(Ok(response))) => Ok(Some(PyBytes::new(py, &response))),
            Poll::Ready(Some(Err(failure))) => {
                let (_, reason, _) = failure.classify();
                Err(Failure::new_err((failure.to_string(), reason)))
            }
        }
    }

    /// Ends the work. There are then no more responses.
    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.responses() = stream::empty().boxed());
    }
}

impl Call {
    fn responses(&self) -> MutexGuard<'_, Responses> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Polls on this thread until there is a result or `patience` has passed. A runtime's timer would
/// need a thread, which a forked process would lack.
fn wait<T>(patience: Duration, mut poll: impl FnMut(&mut Context<'_>) -> Poll<T>) -> Poll<T> {
    struct Unpark(Thread);

    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }

    let (waker, start) = (
        Waker::from(Arc::new(Unpark(thread::current()))),
        Instant::now(),
    );
    loop {
        let result = poll(&mut Context::from_waker(&waker));
        match patience.checked_sub(start.elapsed()) {
            Some(left) if result.is_pending() => thread::park_timeout(left),
            _ => return result,
        }
    }
}

/// The engine of sudokud, on protobuf bytes. Programs use `sudokud.Solver`.
#[pymodule]
fn sudokud_engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("Failure", module.py().get_type::<Failure>())?;
    module.add_class::<Engine>()?;
    module.add_class::<Call>()
}
