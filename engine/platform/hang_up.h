#pragma once

namespace tutti::engine {

/// From now on, closing the program's terminal asks it to quit, as `kill` does, so that it can save first.
/// Under `nohup` it goes on as before.
void quit_on_hang_up();

} // namespace tutti::engine
