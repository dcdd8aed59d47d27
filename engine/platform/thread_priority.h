#pragma once

namespace tutti::engine {

/// Asks that the calling thread run at once when it wakes, in return for short turns. No other thread is
/// lowered, so nothing can starve. Threads that it starts do not inherit this.
void wake_promptly();

/// From now on this process gets mostly the processor time that others leave. Call it before any thread
/// starts.
void give_way();

} // namespace tutti::engine
