#pragma once

namespace tutti::engine {

/// Asks that the calling thread run at once when it wakes, in return for short turns. No thread's share of
/// the processors changes, so nothing can starve. Threads that it starts do not inherit this.
void wake_promptly();

} // namespace tutti::engine
