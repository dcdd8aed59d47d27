#include "engine/platform/thread_priority.h"

namespace tutti::engine {

void wake_promptly() {}

void give_way() {}

} // namespace tutti::engine
