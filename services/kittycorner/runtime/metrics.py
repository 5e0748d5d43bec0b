"""Every Prometheus metric. Dashboards and alerts rely on these names."""

from prometheus_client import Counter, Gauge, Histogram

_DELAYS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

MOVE_SECONDS = Histogram("kittycorner_move_seconds", "From a move's arrival until it is stored.", buckets=_DELAYS)
SUBSCRIPTION_LAG = Histogram(
    "kittycorner_follower_lag_seconds",
    "From a commit until a subscriber has acted on it.",
    ["follower"],
    buckets=_DELAYS,
)
TIMER_LATENESS = Histogram("kittycorner_timer_lateness_seconds", "How late a reminder was sent.", buckets=_DELAYS)
TIMERS_OVERDUE = Gauge(
    "kittycorner_timers_overdue_seconds", "How long the most overdue turn has waited for its reminder."
)
CLOCK_SKEW = Gauge("kittycorner_clock_skew_seconds", "How far ahead of our time another clock is.", ["against"])
READY = Gauge("kittycorner_ready", "Whether this gateway finds some copy of a service ready.", ["needs"])
DEAD_LETTERS = Counter("kittycorner_set_aside", "Messages that broke their handler.", ["follower"])
SOCKETS = Gauge("kittycorner_sockets", "Live sockets on this gateway.")
OUTAGES = Counter("kittycorner_outages", "Requests that this gateway answered with a 503.")
COMPUTER_WAIT = Histogram(
    "kittycorner_computer_wait_seconds", "How long a question waited for a worker.", ["kind"], buckets=_DELAYS
)
COMPUTER_THINKING = Histogram(
    "kittycorner_computer_thinking_seconds", "How long a worker took over a question.", ["kind"], buckets=_DELAYS
)
COMPUTER_QUEUE = Gauge("kittycorner_computer_queue", "Questions that are waiting for a worker.", ["kind"])
COMPUTER_READY = Gauge("kittycorner_computer_workers_ready", "Workers that have loaded the search.")
COMPUTER_CRASHES = Counter("kittycorner_computer_crashes", "Workers that died or hung, and were replaced.")
