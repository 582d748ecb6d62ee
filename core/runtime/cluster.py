"""Spread work over a Ray cluster with Ray Data, and give the results as one process would."""

import logging
import os
import pickle
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from collegium.errors import CollegiumError, InputError
from collegium.notices import Notice, listener, warn
from collegium.runtime.progress import announce

LOCAL = "local"
RESULTS_AT_ONCE = 1_000
T = TypeVar("T")
R = TypeVar("R")
# Ray reads these when it is imported, and its processes inherit them.
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Despite its name it holds on Linux too: a new cluster listens on loopback, and Ray does not look for
    # the machine's address by a route to 8.8.8.8.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}
# A cluster that Collegium starts must never ask a cloud's metadata service where it runs.
_LOCAL_OPTIONS = {
    # Ray asks about any TPU that it finds, so it is told that there are no accelerators.
    "num_gpus": 0,
    "resources": {"TPU": 0},
    # The dashboard's process asks, and Ray starts it even with the dashboard and usage statistics off.
    # But Ray tries the port first, and goes on without that process if the port cannot be bound.
    "include_dashboard": False,
    "dashboard_port": -1,
}
_joining = threading.Lock()


def spread(cluster: str, work: Callable[[T], Iterable[R]], items: Sequence[T]) -> Iterator[R]:
    """Yield all that `work` yields for each item, in order, and pass on its warnings and errors.

    `cluster` is "local" or the address of a running one.
    """
    with _joining:
        data = _join(cluster)
    # As bytes, since Arrow's columns would change or refuse many of Python's values.
    rows = data.from_items([{"item": pickle.dumps(item)} for item in items], override_num_blocks=len(items))
    for row in rows.flat_map(partial(_perform, work)).iter_rows():
        results, warnings, error = pickle.loads(row["parcel"])
        for warning in warnings:
            warn(warning)
        yield from results
        if error:
            raise error


def _perform(work: Callable[[Any], Iterable[object]], row: dict[str, bytes]) -> Iterator[dict[str, bytes]]:
    """Do the work on a worker. The results go in parcels, so that a large file is never held whole."""
    warnings: list[str] = []
    listener.set(warnings.append)
    results: list[object] = []

    def parcel(error: CollegiumError | None = None) -> dict[str, bytes]:
        packed = pickle.dumps((results, warnings, error))
        results.clear()
        warnings.clear()
        return {"parcel": packed}

    try:
        for result in work(pickle.loads(row["item"])):
            results.append(result)
            if len(results) == RESULTS_AT_ONCE:
                yield parcel()
    except CollegiumError as error:
        yield parcel(error)
    else:
        yield parcel()


def _join(cluster: str) -> Any:
    """Connect, and return the module `ray.data`. Ray stops a local cluster when this process ends."""
    os.environ.update(_ENVIRONMENT)
    if cluster == LOCAL:  # or any user of this machine could run code as this one
        os.environ.setdefault("RAY_AUTH_MODE", "token")
        os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex())
    try:
        import ray.data
    except ImportError:
        raise InputError(Notice("runtime.no_ray")) from None
    if not ray.is_initialized():
        _start(ray, cluster)
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)  # its failures reach us as exceptions
    return ray.data


def _start(ray: Any, cluster: str) -> None:
    announce(Notice("runtime.starting_ray" if cluster == LOCAL else "runtime.joining_ray"))
    options = _LOCAL_OPTIONS if cluster == LOCAL else {}
    try:
        # Ray would log the dashboard's port as an error. Real failures reach us as exceptions.
        ray.init(cluster, logging_level=logging.CRITICAL, log_to_driver=False, **options)
    except (ConnectionError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
        raise InputError(Notice("runtime.ray_unusable", address=cluster, cause=error)) from error
