#include "engine/platform/unseen_driver.h"

namespace tutti::engine {

const char* unseen_video_driver() {
    return "offscreen";
}

} // namespace tutti::engine
